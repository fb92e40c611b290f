// One sentence for each event, shared by the pop-up, the log and the screen reader.

import { cardName, formatList, formatNumber, t } from "../ui/i18n.js";
import { about, isYou, seatName, sideName } from "./names.js";

/** @import { Scene } from "./scene.js" */
/** @import { Combination, Count, GameEvent, Result, Scored, Table, Tip, View } from "../generated/protocol/game.js" */
/** @import { KeyPart } from "../ui/i18n.js" */

/** @param {readonly string[]} cards */
const spokenCards = (cards) => formatList(cards.map(cardName));

/**
 * @param {Table} table
 * @param {Scored} award
 */
function awardSentence(table, { seat, points, reason, combinations }) {
  /** @param {Combination} found */
  const part = ({ kind, points }) => {
    const what = t(kind === "flush" || kind === "nobs" ? `combination.${kind}` : `peg.${kind}`);
    return combinations.length > 1 ? t("peg.part", { what, points }) : what;
  };
  const isItemised = reason === "heels" || (reason === "play" && combinations.length > 0);
  return about(table, seat, "event.scored", {
    points,
    reason: isItemised ? formatList(combinations.map(part)) : t(`reason.${reason}`),
  });
}

/**
 * How a claim compared with the true count.
 * @param {Count} count
 */
export function verdict({ claimed, short, excess, called }) {
  if (claimed === null) return "";
  if (short) return t("verdict.short", { claimed, count: short });
  if (excess) return t("verdict.over", { claimed, count: excess });
  return t(called ? "verdict.false-call" : "verdict.right", { claimed });
}

/**
 * A count as it is said aloud: "fifteen 2 and a run of 3 is 5".
 * @param {Count} count
 */
function countAloud({ lines, source }) {
  if (!lines.length) return t(source === "play" ? "count.nothing" : "count.nineteen");
  const parts = lines.map((line) => t(`tally.${line.kind}`, { running: line.running, size: line.cards.length }));
  return t("count.tally", { parts: formatList(parts) });
}

/**
 * @param {Table} table
 * @param {GameEvent} event
 * @param {View} [view] after the event
 * @returns {string} empty if there is nothing to say
 */
export function sentence(table, event, view) {
  switch (event.kind) {
    case "cut":
      return event.dealer === null ? t("event.cut-again") : about(table, event.dealer, "event.cut");
    case "deal-began":
      return about(table, event.dealer, "event.deal", { number: event.number });
    case "starter-turned":
      return t("event.starter", { card: cardName(event.card) });
    case "played":
      return about(table, event.seat, "event.played", { card: cardName(event.card), total: view?.count ?? 0 });
    case "said-go":
      return about(table, event.seat, "event.go");
    case "shown":
      return t("event.shown", {
        whose: about(table, event.seat, `whose.${event.source}`),
        cards: spokenCards(event.cards),
      });
    case "claimed":
      return about(table, event.seat, "event.claimed", { points: event.points });
    case "called":
      return event.points ? about(table, event.seat, "event.called", { points: event.points }) : "";
    case "counted":
      return [countAloud(event), view?.shortFlush ? t("count.short-flush") : "", verdict(event)]
        .filter(Boolean)
        .join(" ");
    case "handed-over":
      return event.forced
        ? about(table, event.seat, "event.forced")
        : about(table, event.seat, "event.handed-over", { choice: t(`choice.${event.choice}`) });
    case "scored":
      return awardSentence(table, event);
    default:
      return "";
  }
}

/**
 * @param {Table} table
 * @param {readonly number[]} figures by side
 */
export const bySide = (table, figures) =>
  formatList(figures.map((score, side) => t("state.score", { name: sideName(table, side), score })));

/**
 * @param {Table} table
 * @param {number} side
 * @param {KeyPart<"", ".you"> & KeyPart<"", ".them"> & KeyPart<"", ".other">} key
 */
function aboutSide(table, side, key) {
  const role = table.sides[side]?.role;
  const who = role === "us" || isYou(table.players, side) ? "you" : role === "them" ? "them" : "other";
  return t(`${key}.${who}`, { name: sideName(table, side) });
}

/**
 * The values for a message about the match. The spread is the first side's.
 * @param {Table} table
 */
export function matchFigures({ match: { format, game, points, won, spread } }) {
  /** @param {number[]} figures */
  const joined = (figures) => figures.map((figure) => formatNumber(figure)).join("–");
  const signed = formatNumber(spread[0] ?? 0, { signDisplay: "exceptZero" });
  return { format: t(`match.${format}`), game, points: joined(points), won: joined(won), spread: signed };
}

/**
 * The headline, then any skunks and the end of the match.
 * @param {Table} table
 * @param {Result} result
 */
export function resultSentences(table, { winner, skunk }) {
  const { format, over, winner: matchWinner } = table.match;
  const skunks = skunk.flatMap((depth, side) => (depth ? [aboutSide(table, side, `result.skunk-${depth}`)] : []));
  const match = matchWinner === null ? t("result.match-drawn") : aboutSide(table, matchWinner, "result.match");
  // A club card that is level on points goes to the games won and then to the spread, so it gives all three.
  const ending = format === "club" ? [match, t("result.club-card", matchFigures(table))] : [match];
  return [aboutSide(table, winner, "result.win"), ...skunks, ...(over && format !== "single" ? ending : [])];
}

/** @param {Tip} tip */
export function tipText({ kind, cards = [], other = [], points = 0, total = 0, opening }, name = cardName) {
  const text = t(`lesson.${kind}`, {
    cards: formatList(cards.map(name)),
    other: formatList(other.map(name)),
    points,
    total,
  });
  return opening ? `${t("lesson.opening")} ${text}` : text;
}

/**
 * What the player is asked to do.
 * @param {Scene} scene
 */
export function instruction({ table, prompt, calling }) {
  switch (prompt?.kind) {
    case "throw":
      return about(table, prompt.seat, "ask.throw", { count: prompt.count ?? 0 });
    case "play":
      return about(table, prompt.seat, "ask.play");
    case "claim":
      return about(table, prompt.seat, `ask.claim-${prompt.source ?? "hand"}`);
    case "call":
      return calling
        ? t("ask.call-amount")
        : about(table, prompt.seat, "ask.call", { points: prompt.claim?.points ?? 0 });
    case "cover":
      return t("ask.cover", { name: seatName(table.players, prompt.seat) });
    case "lesson-over":
      return t("lesson.done");
    default:
      return prompt?.result ? resultSentences(table, prompt.result).join(" ") : "";
  }
}

/** @param {View} view */
export const handSentence = ({ hand }) => (hand.length ? t("state.hand", { cards: spokenCards(hand) }) : "");

/**
 * The whole position, for someone who can't see it.
 * @param {Scene} scene
 */
export function stateSentences(scene) {
  const { table, view } = scene;
  const pile = view.pile.map((laid) => laid.card);
  return [
    t("state.scores", { scores: bySide(table, view.scores) }),
    view.deal ? sentence(table, { kind: "deal-began", number: view.deal, dealer: view.dealer }) : "",
    view.starter ? sentence(table, { kind: "starter-turned", card: view.starter }) : "",
    pile.length ? t("state.pile", { cards: spokenCards(pile), total: view.count }) : "",
    view.shown ? sentence(table, { kind: "shown", ...view.shown }) : handSentence(view),
    view.counted ? sentence(table, { kind: "counted", ...view.counted }, view) : "",
    instruction(scene),
  ].filter(Boolean);
}
