// A finished daily deal: its mark, the text to share, and each decision with the coach's reason.

import { html, nothing } from "lit-html";
import { withCards } from "../coach/format.js";
import { gradeBadge } from "../coach/parts.js";
import { reasonText } from "../coach/reason-text.js";
import { cardChips } from "../ui/card.js";
import { t } from "../ui/i18n.js";
import { fullDate } from "./dates.js";
import { markRing, sharedResult } from "./mark.js";
import { notTodayNote, scorePair } from "./page.js";
import "./result.css";

/** @import { DayResult, DealReply, MarkedDecision } from "../generated/protocol/daily.js" */

/** @param {MarkedDecision} decision */
function decisionRow({ kind, hand, count, chosen, best, grade, loss, reason }) {
  const badge =
    grade === "handed-over" ? html`<span class="coach-badge">${t("daily.handed-over")}</span>` : gradeBadge(grade);
  const isBest = grade === "best" || String(chosen) === String(best);
  return html`<li data-decision=${grade}>
    <div class="decision-head">
      <h3>${t(kind === "throw" ? "daily.throw" : count ? "daily.play-at" : "daily.lead", { count })}</h3>
      ${badge}${loss ? html`<strong>−${loss}</strong>` : nothing}
    </div>
    <p>${cardChips(hand)}</p>
    <p>${withCards(grade === "handed-over" ? "daily.chosen-for-you" : `daily.chose.${kind}`, { chosen })}
      ${isBest ? nothing : withCards("daily.best-was", { best })}</p>
    <p class="daily-small">${reasonText(reason, kind)}</p>
  </li>`;
}

/**
 * @param {object} parts
 * @param {string} parts.date
 * @param {DealReply} parts.deal
 * @param {DayResult} parts.result
 * @param {number} parts.streak
 * @param {(text: string, label: string) => unknown} parts.shareBox
 * @param {{showHome(): void, tryAgain(): void}} parts.actions
 */
export function resultSheets({ date, deal, result, streak, shareBox, actions }) {
  const { isPractice } = deal.day;
  return html`<section class="sheet daily-lead" aria-labelledby="daily-date">
      <h2 id="daily-date">${fullDate(date)}</h2>${notTodayNote(date)}
      ${markRing(result.mark)}
      <p>${t(isPractice ? "daily.practice" : "daily.marked-on")}</p>
      ${isPractice ? nothing : shareBox(sharedResult(date, result, streak), t("daily.share"))}
      <button class="button primary" data-action="continue" @click=${actions.showHome}>${t("daily.to-calendar")}</button>
      <button class="button" data-action="again" @click=${actions.tryAgain}>${t("daily.again")}</button>
    </section>
    <section class="sheet decisions" aria-labelledby="daily-decisions">
      <h2 id="daily-decisions">${t("daily.decisions")}</h2>
      <ol>${deal.decisions?.map(decisionRow)}</ol>
      <h3>${t("daily.final-score")}</h3>
      ${scorePair(deal.table.view.scores)}
    </section>`;
}
