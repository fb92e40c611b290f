// The daily deal's first screen: the day's deal, the streak, the calendar and the milestones.

import { html } from "lit-html";
import { cardBack } from "../ui/card.js";
import { formatNumber, t } from "../ui/i18n.js";
import { calendarSheet } from "./calendar.js";
import { fullDate } from "./dates.js";
import { markRing } from "./mark.js";
import { milestonesSheet } from "./milestones.js";
import { notTodayNote, scorePair } from "./page.js";
import "./home.css";

/** @import { Calendar, Milestones } from "../generated/protocol/daily.js" */
/** @import { Actions } from "./calendar.js" */

const CARDS_DEALT = 6;

/** @param {Calendar} calendar */
const opening = ({ opening: { scores, isOwnCrib } }) =>
  html`<div class="daily-cards" aria-hidden="true">${Array.from({ length: CARDS_DEALT }, cardBack)}</div>
    ${scorePair(scores)}
    <p><strong>${t(isOwnCrib ? "daily.own-crib" : "daily.their-crib")}</strong> ${t("daily.about")}</p>`;

/** @param {Calendar} calendar */
const figures = (calendar) =>
  html`<dl class="daily-figures">${
    /** @type {const} */ (["streak", "longestStreak", "played"]).map(
      (name) =>
        html`<div><dt>${t(`daily.figure.${name}`)}</dt><dd data-figure=${name}>${formatNumber(calendar[name])}</dd></div>`,
    )
  }</dl>`;

/** @type {(calendar: Calendar, milestones: Milestones | null, actions: Actions) => unknown} */
export function homeSheets(calendar, milestones, actions) {
  const { date, state, result } = calendar.featured;
  const label = result ? "daily.see-result" : state === "begun" ? "daily.go-on" : "daily.play";
  return html`<section class="sheet daily-lead" aria-labelledby="daily-date">
      <h2 id="daily-date">${fullDate(date)}</h2>${notTodayNote(date)}
      ${result ? html`${markRing(result.mark)}<p>${t("daily.each-day")}</p>` : opening(calendar)}
      <button class="button primary" data-action="start" @click=${() => actions.openDeal(date)}>${t(label)}</button>
      ${figures(calendar)}
    </section>
    ${calendarSheet(calendar, actions)}${milestonesSheet(milestones)}`;
}
