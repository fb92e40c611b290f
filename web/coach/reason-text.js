// Words a reason from Python (cribbage/coach/reasons.py) in the player's language.

import "words:reasons";
import { currentLanguage, rankLabel, t } from "../ui/i18n.js";
import { decimal, rough, withCards } from "./format.js";

/** @import { Reason } from "../generated/protocol/reason.js" */

/** Such as "6, 9 or king". @param {string} ranks */
function anyOf(ranks) {
  const names = [...ranks].map((rank) =>
    rank === "A" || rank === "J" || rank === "Q" || rank === "K" ? t(`reason.rank.${rank}`) : rankLabel(rank),
  );
  return new Intl.ListFormat(currentLanguage(), { type: "disjunction" }).format(names);
}

/** @param {Reason} reason */
function idea({ kind, best, other, cards = [], ranks = "", margin = 0, chance = 0, otherChance = 0, ...facts }) {
  const { points = 0, total = 0, needed = 0, times = 0, otherTimes = 0, outOf = 0 } = facts;
  const wholeNumbers = { points, total, needed, times, otherTimes, outOf, count: times };
  const chances = { chance: rough(chance, "win"), otherChance: rough(otherChance, "win") };
  const values = { ...wholeNumbers, ...chances, gain: decimal(margin), ranks: anyOf(ranks) };
  return withCards(`reason.${kind}`, { best, other, cards }, values);
}

/**
 * A few sentences, with the cards drawn in them.
 * @param {Reason} reason
 * @param {"throw" | "play"} choice what kind of choice it is about
 */
export function reasonText(reason, choice) {
  const { aim, also, pegs, givesUp, best, other, asGood = [] } = reason;
  const points = choice === "throw" ? decimal(givesUp ?? 0) : (givesUp ?? 0);
  const sentences = [
    asGood[0] &&
      withCards(asGood.length > 1 ? "reason.several-as-good" : "reason.as-good", { best, other, cards: asGood[0] }),
    pegs && withCards("reason.pegs", { best }, { points: pegs }),
    aim && t(`reason.aim.${aim}`),
    idea(reason),
    also && idea(also),
    givesUp && withCards(`reason.gives-up.${choice}`, { other }, { points }),
  ];
  const space = currentLanguage() === "ja" ? "" : " ";
  return sentences.filter(Boolean).flatMap((sentence, index) => (index ? [space, sentence] : [sentence]));
}
