// The frame of this folder's screens: a heading with a way out, over one or more sheets.

import { html } from "lit-html";
import { DAILY_LEVEL } from "../generated/protocol/daily.js";
import { characterName } from "../opponents/names.js";
import { t } from "../ui/i18n.js";
import { iconButton } from "../ui/icons.js";
import { today } from "./today.js";
import "./page.css";

/** @param {string} date */
export const notTodayNote = (date) => (date === today() ? "" : html`<p><strong>${t("daily.not-today")}</strong></p>`);

/**
 * @param {object} parts
 * @param {"home" | "result" | "challenge"} parts.name
 * @param {string} parts.title
 * @param {() => void} parts.close
 * @param {unknown} parts.sheets
 * @param {unknown} parts.notices
 */
export const page = ({ name, title, close, sheets, notices }) =>
  html`<main class="daily felt" data-daily=${name} data-enter=${name} data-guard="strict">
    <div class="daily-head"><h1>${title}</h1>${iconButton("close", t("app.close"), close)}</div>
    <div class="daily-sheets">${sheets}</div>
    ${notices}
  </main>`;

/**
 * Two sides' scores, large.
 * @param {readonly number[]} scores
 */
export const scorePair = (scores) =>
  html`<ul class="daily-scores">${scores.map(
    (score, side) =>
      html`<li><strong data-score=${side}>${score}</strong><span><span class="token" data-side=${side}></span> ${side ? characterName(DAILY_LEVEL) : t("seat.you")}</span></li>`,
  )}</ul>`;
