// The page's query parameters. Unknown values are ignored.

/** @import { LinkedDeals } from "../table/types.js" */

const LONGEST_SEED = 2000;

/** The start screen's games, as Python names them. */
export const GAMES = /** @type {Record<string, {variant: string, target: number, seats: number}>} */ ({
  "six-card": { variant: "six-card", target: 121, seats: 2 },
  "six-card-61": { variant: "six-card", target: 61, seats: 2 },
  "five-card": { variant: "five-card", target: 61, seats: 2 },
  "three-player": { variant: "three-player", target: 121, seats: 3 },
  "four-player": { variant: "four-player", target: 121, seats: 4 },
});

/** @param {URLSearchParams} query */
export function readLink(query) {
  const ofVariant = Object.entries(GAMES).filter(([, game]) => game.variant === query.get("variant"));
  const game = ofVariant.find(([, { target }]) => String(target) === query.get("target")) ?? ofVariant[0];
  const seed = query.get("seed") ?? "";
  /** @param {string} name */
  const seatNumber = (name) => (/^[0-3]$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined);
  return {
    settings: { lang: query.get("lang"), pace: query.get("pace"), level: query.get("level"), game: game?.[0] ?? null },
    deals:
      seed && seed.length <= LONGEST_SEED ? { seed, seat: seatNumber("seat"), dealer: seatNumber("dealer") } : null,
  };
}

/** @typedef {ReturnType<typeof readLink>} Link */

/**
 * Whether a link asks for nothing but the game that is already being played.
 * @param {Link} link
 * @param {LinkedDeals | null} playing
 */
export function isLinkTo({ settings, deals }, playing) {
  if (!deals) return true;
  const game = GAMES[settings.game ?? ""];
  return (
    deals.seed === playing?.seed &&
    (deals.seat ?? 0) === (playing.seat ?? 0) &&
    (!game || (game.variant === playing.variant && game.target === playing.target))
  );
}

/** @param {LinkedDeals} deals */
export function addressOf(deals) {
  const address = new URL(location.href);
  address.hash = "";
  address.search = new URLSearchParams(Object.entries(deals).map(([key, value]) => [key, String(value)])).toString();
  return address.href;
}

/**
 * Drop a parameter that the player has overruled, so that a reload doesn't bring it back.
 * @param {string} name
 */
export function forgetParameter(name) {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  try {
    history.replaceState(null, "", address);
  } catch {
    // Some sandboxed frames may not change their address; the parameter then returns with a reload.
  }
}
