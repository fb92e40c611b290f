// Board position in words: how far each side is from par, and whether to play on or play off.

import "words:par";
import { html, nothing } from "lit-html";
import { t } from "../ui/i18n.js";
import "./par-note.css";

/** @param {number} holes */
const wayOf = (holes) => (holes > 0 ? "ahead" : holes < 0 ? "behind" : "level");

/** @type {(who: "own" | "own-with-hand" | "other", holes: number) => unknown} */
const side = (who, holes) =>
  html`<div data-par=${wayOf(holes)}><dt>${t(`par.${who}`)}</dt><dd>${t(`par.${wayOf(holes)}`, { count: Math.abs(holes) })}</dd></div>`;

/** @param {import("../generated/protocol/advice.js").Advice} advice */
export function parNote({ par, kind }) {
  if (!par) return nothing;
  return html`<div class="par-note" data-coach="par" data-stance=${par.stance}>
    <dl>${side(kind === "play" ? "own-with-hand" : "own", par.own)}${side("other", par.other)}</dl>
    ${par.stance && html`<p><strong>${t(`par.stance.${par.stance}`)}</strong> ${t(`par.means.${par.stance}`)}</p>`}
  </div>`;
}
