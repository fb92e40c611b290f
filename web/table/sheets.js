// What takes the hand's place: a count, the number pad, or the result.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cardChips } from "../ui/card.js";
import { explain, formatNumber, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { token } from "./cards.js";
import { sideName } from "./names.js";
import { instruction, resultSentences, verdict } from "./words.js";
import "./sheets.css";

/** @import { Controls } from "./controls.js" */
/** @import { Count, Line, Result, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Count} count
 * @param {Controls} controls
 */
export function countSheet({ view, linesRead, lit }, count, controls) {
  const isRead = linesRead > count.lines.length;
  /** @type {(line: Line, index: number) => unknown} */
  const row = (line, index) =>
    html`<li ?data-unread=${index >= linesRead} ?data-missed=${line.missed} ?data-lit=${lit === line.cards}
      @pointerenter=${() => controls.light(line.cards)}>
      <span class="name">${line.missed ? html`<span class="missed" role="img" aria-label=${t("count.missed")}>!</span> ` : nothing}${t(`combination.${line.kind}`)}</span>
      ${cardChips(line.cards)}
      <span class="muted">+${line.points}</span><strong>${line.running}</strong>
    </li>`;
  const notes = [
    count.lines.length ? "" : t(count.source === "play" ? "count.nothing" : "count.nineteen"),
    view.shortFlush ? t("count.short-flush") : "",
    count.perfect ? t("count.perfect") : "",
    verdict(count),
  ];
  return html`<section class="sheet count" data-lines=${count.lines.length} aria-label=${t("count.label")}>
    ${count.lines.length ? html`<ol @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && controls.light([])}>${count.lines.map(row)}</ol>` : nothing}
    <div class="sum" ?data-unread=${!isRead}>
      <p>${count.short ? html`<span class="missed" aria-hidden="true">!</span> ` : nothing}${notes.filter(Boolean).join(" ") || t("count.total")}</p>
      <strong data-total>${count.total}</strong>
    </div>
  </section>`;
}

/**
 * @param {Scene} scene
 * @param {Controls} controls
 */
export function pad(scene, controls) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    controls.submitEntry();
  };
  /** @param {{target: HTMLInputElement}} event */
  const type = ({ target }) => controls.setEntry(target.value);
  return html`<form class="sheet pad" @submit=${submit}>
    <label>
      <span class=${scene.refusal ? "refusal" : ""}>${scene.refusal ? explain(scene.refusal) : instruction(scene)}</span>
      <input type="text" name="points" inputmode="none" autocomplete="off" aria-invalid=${!!scene.refusal}
        .value=${live(scene.entry)} @input=${type} />
    </label>
    <div class="keys">
      ${[..."1234567890"].map(
        (digit) =>
          html`<button type="button" class="button" data-digit=${digit} @click=${() => controls.typeDigit(digit)}>${digit}</button>`,
      )}
      <button type="button" class="button erase" aria-label=${t("pad.erase")} @click=${controls.erase}>${icon("erase")}</button>
    </div>
  </form>`;
}

/**
 * @param {Scene} scene
 * @param {Result} result
 * @param {Controls} controls
 */
export function resultSheet({ table }, result, controls) {
  const [headline, ...details] = resultSentences(table, result);
  const depth = Math.max(...result.skunk);
  return html`<section class="sheet result" data-winner=${result.winner} aria-labelledby="headline">
    <div class="row">
      <h2 id="headline">${headline}</h2>
      ${depth ? html`<span class="stamp" data-skunk=${depth}>${t(`result.stamp-${depth}`)}</span>` : nothing}
    </div>
    <ul class="final">
      ${result.scores.map(
        (score, side) =>
          html`<li><strong>${formatNumber(score)}</strong><span>${token(side)} <bdi>${sideName(table, side)}</bdi></span></li>`,
      )}
    </ul>
    ${details.length ? html`<p>${details.join(" ")}</p>` : nothing}
    <div class="row choices">
      <button class="button" data-open="review" @click=${controls.review}>${t("result.review")}</button>
      <button class="button" data-open="deals" @click=${controls.showDeals}>${t("menu.deals")}</button>
      <button class="button" data-open="start" @click=${controls.leave}>${t("menu.new-game")}</button>
    </div>
  </section>`;
}
