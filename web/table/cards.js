// The cards on the felt: other seats, the deck, the crib, the middle and the player's hand.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardBack, cardChips, cardFace } from "../ui/card.js";
import { cardName, t } from "../ui/i18n.js";
import { about, seatName, sideOf } from "./names.js";
import "./cards.css";

/** @import { Controls } from "./controls.js" */
/** @import { Scene } from "./types.js" */

/** @param {number} side */
export const token = (side) => html`<span class="token" data-side=${side}></span>`;

/** @type {(count: number, place: string, from: string) => unknown} */
const backs = (count, place, from) =>
  Array.from(
    { length: count },
    (_, index) =>
      html`<span class="slot"><span class="mover" data-key="${place}/${index}" data-from=${from}>${cardBack()}</span></span>`,
  );

/** @type {(scene: Scene, card: string, from: string) => unknown} */
const faceUp = ({ lit }, card, from) =>
  html`<span class="mover" data-key=${card} data-from=${from} ?data-lit=${lit.includes(card)}>${cardFace(card)}</span>`;

/** @param {Scene} scene */
export function otherSeats({ table, view, near }) {
  const seats = table.players.map((_, step) => (near + step) % table.players.length).slice(1);
  return html`<div class="seats">
    ${seats.map((seat) => {
      const held = view.shown ? 0 : (view.held[seat] ?? 0);
      return html`<div class="seat" data-seat=${seat}>
        <span class="fan" data-key="seat-${seat}" role="img" aria-label=${t("seat.holds", { count: held })}>${backs(held, `seat-${seat}`, "deck")}</span>
        <span class="caption">${token(sideOf(table, seat))}<bdi>${seatName(table.players, seat)}</bdi></span>
        ${view.gone.includes(seat) ? html`<span class="go">${t("table.go")}</span>` : nothing}
      </div>`;
    })}
  </div>`;
}

/** @param {Scene} scene */
export function deck(scene) {
  const starter = scene.view.shown ? null : scene.view.starter;
  return html`<div class="deck">
    <span class="stack" data-key="deck">${cardBack()}${starter ? faceUp(scene, starter, "deck") : nothing}</span>
    <span class="caption">${starter ? t("table.starter") : nothing}</span>
  </div>`;
}

/** @param {Scene} scene */
export function crib({ table, view, near }) {
  if (!view.deal || view.phase === "discard") return nothing;
  const size = view.shown?.source === "crib" ? 0 : view.cribSize;
  return html`<div class="crib" data-side=${sideOf(table, view.dealer)}>
    <span class="stack" data-key="crib">${backs(size, "crib", `seat-${near}`)}</span>
    <span class="caption">${about(table, view.dealer, "whose.crib")}</span>
  </div>`;
}

/**
 * While the throws are made, the crib takes the middle of the table.
 * @param {Scene} scene
 */
function openCrib({ table, view, near }) {
  const side = sideOf(table, view.dealer);
  // The newest cards came from the seat whose hand has just shrunk.
  const thrower = view.held.lastIndexOf(Math.min(...view.held));
  return html`<div class="open-crib" data-side=${side} data-crib=${view.dealer}>
    <span class="stack">${backs(view.cribSize, "crib", `seat-${thrower}`)}</span>
    <p>
      <strong>${token(side)} ${about(table, view.dealer, "whose.crib")}</strong>
      ${view.seat === null ? nothing : t(side === sideOf(table, near) ? "table.crib-for" : "table.crib-against")}
    </p>
  </div>`;
}

/** @param {Scene} scene */
const cut = (scene) =>
  html`<div class="cut">
    ${scene.cut.map(
      ({ seat, card }) =>
        html`<div>${faceUp(scene, card, "deck")}<bdi class="caption">${seatName(scene.table.players, seat)}</bdi></div>`,
    )}
  </div>`;

/** @param {Scene} scene */
function pile(scene) {
  const { table, view, near } = scene;
  return html`<div class="spent">
      ${view.spent.length ? html`<span class="unseen">${t("table.spent")}</span>${cardChips(view.spent)}` : nothing}
    </div>
    <div class="pile" role="group" aria-label=${t("table.pile")}>
      ${repeat(
        view.pile,
        ({ card }) => card,
        ({ seat, card }) =>
          html`<span class="slot" data-side=${sideOf(table, seat)} ?data-near=${seat === near}>${faceUp(scene, card, `seat-${seat}`)}</span>`,
      )}
    </div>
    <p class="running-count">${t("table.count")} <strong data-count>${view.count}</strong></p>`;
}

/**
 * @param {Scene} scene
 * @param {NonNullable<Scene["view"]["shown"]>} shown
 */
function laidOut(scene, { seat, source, cards }) {
  const { table, view } = scene;
  return html`<div class="laid-out" ?data-perfect=${view.counted?.perfect}>
    <div class="shown" data-shown=${source}>
      <h2 class="caption">${token(sideOf(table, seat))} ${about(table, seat, `whose.${source}`)}</h2>
      <div class="pile">
        ${cards.map((card) => html`<span class="slot">${faceUp(scene, card, source === "crib" ? "crib" : `seat-${seat}`)}</span>`)}
      </div>
    </div>
    <div class="starter">
      <span class="caption">${t("table.starter")}</span>${view.starter ? faceUp(scene, view.starter, "deck") : nothing}
    </div>
  </div>`;
}

/** @param {Scene} scene */
export function middle(scene) {
  const { view } = scene;
  if (!view.deal) return cut(scene);
  if (view.shown) return laidOut(scene, view.shown);
  return view.phase === "discard" ? openCrib(scene) : pile(scene);
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
export function hand({ view, prompt, picked, near }, controls) {
  if (view.seat === null) {
    return html`<div class="hand" data-key="seat-${near}">${backs(view.held[near] ?? 0, `seat-${near}`, "deck")}</div>`;
  }
  const isThrow = prompt?.kind === "throw";
  /** @param {string} card */
  const button = (card) => {
    const fits = view.playable.includes(card);
    const isPlayable = prompt?.kind === "play" && fits;
    return html`<button type="button" class="slot" data-card=${card} aria-label=${cardName(card)}
      aria-pressed=${isThrow ? picked.includes(card) : nothing} aria-disabled=${isThrow || isPlayable ? nothing : "true"}
      ?data-playable=${isPlayable} ?data-too-high=${!fits} ?data-advised=${prompt?.tip?.cards?.includes(card)}
      @click=${() => controls.touch(card)}>
      <span class="mover" data-key=${card} data-from="deck">${cardFace(card)}</span>
    </button>`;
  };
  // A played card leaves its gap, so that no other card slides under the finger.
  const slot = (/** @type {string} */ card) =>
    view.hand.includes(card) ? button(card) : html`<span class="slot"></span>`;
  return html`<div class="hand" data-hand data-key="seat-${near}" role="group" aria-label=${t("hand.label")}>
    ${repeat(view.kept, (card) => card, slot)}
  </div>`;
}
