// The page's query parameters. Unknown values are ignored.

import { GAMES, LEVELS, LONGEST_SEED } from "../generated/protocol/game.js";

/** @import { Link } from "../generated/protocol/game.js" */

/** The parameters that choose a setting, where they aren't named after it. */
const PARAMETERS = /** @type {Record<string, string[]>} */ ({ game: ["variant"], level: ["opponent", "level"] });

/** The opponents' English names, in the order of `LEVELS`. */
const OPPONENTS = ["puddle", "turnip", "acorn", "paprika", "midnight"];

/** @param {URLSearchParams} query */
function levelIn(query) {
  const wanted = query.get("opponent")?.toLowerCase();
  return LEVELS.find((level, rank) => wanted === level || wanted === OPPONENTS[rank]) ?? query.get("level");
}

/** @param {URLSearchParams} query */
export function readLink(query) {
  const ofVariant = GAMES.filter(({ variant }) => variant === query.get("variant"));
  const game = ofVariant.find(({ target }) => String(target) === query.get("target")) ?? ofVariant[0];
  const seed = query.get("seed") ?? "";
  /** @param {string} name */
  const seatNumber = (name) => (/^\d$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined);
  /** @type {Link} */
  const deals = {
    seed,
    variant: game?.variant,
    target: game?.target,
    seat: seatNumber("seat"),
    dealer: seatNumber("dealer"),
  };
  return {
    settings: {
      lang: query.get("lang"),
      pace: query.get("pace"),
      theme: query.get("theme"),
      level: levelIn(query),
      game: game?.name ?? null,
    },
    deals: seed && seed.length <= LONGEST_SEED ? deals : null,
  };
}

/** @param {Link | {position?: string, daily?: string}} parameters */
export function addressOf(parameters) {
  const address = new URL(location.href);
  address.hash = "";
  address.search = new URLSearchParams(
    Object.entries(parameters).map(([key, value]) => [key, String(value)]),
  ).toString();
  return address.href;
}

/** @param {(address: URL) => void} change */
function changeAddress(change) {
  const address = new URL(location.href);
  change(address);
  try {
    if (address.href !== location.href) history.replaceState(null, "", address);
  } catch {
    // Some sandboxed frames may not change their address; a reload then opens the first one again.
  }
}

/** @type {(name: string, value: string) => void} */
export const setParameter = (name, value) => changeAddress(({ searchParams }) => searchParams.set(name, value));

/**
 * Drop a parameter that has been used or overruled, so that a reload doesn't bring it back.
 * @param {string} name
 */
export const forgetParameter = (name) =>
  changeAddress(({ searchParams }) => searchParams.has(name) && searchParams.delete(name));

export const forgetFragment = () => changeAddress((address) => (address.hash = ""));

/** @param {string} setting one that the player has now chosen for themselves */
export function forgetSetting(setting) {
  for (const name of PARAMETERS[setting] ?? [setting]) forgetParameter(name);
}

// A chat program may take the punctuation after a link as part of it, or escape the fragment's "=".
changeAddress((address) => {
  if (/^#(challenge|join)%3D/i.test(address.hash))
    address.hash = address.hash.replace(/%(3D|26|25|2B)/gi, decodeURIComponent);
  if (!address.hash) address.search = address.search.replace(/(?:[.,;:!?)\]]|%22|%27|%3E|%E3%80%8[12])+$/, "");
});
