/**
 * @typedef {object} Coach
 * @property {(options: {save: string, onUsed(): void, onChoose(cards: string[]): void}) => void} showHint
 * @property {(options: {save: string, cards: string[], onUsed(): void}) => Promise<boolean>} approveThrow
 * @property {(save: string) => void} openReview
 * @property {() => void} openStatistics
 * @property {() => void} openPractice
 * @property {() => void} gameStored
 */

/**
 * @param {{engine: unknown, store: unknown}} _services
 * @returns {Coach}
 */
export function createCoach(_services) {
  return {
    showHint() {},
    approveThrow: async () => true,
    openReview() {},
    openStatistics() {},
    openPractice() {},
    gameStored() {},
  };
}
