// Challenges: making a link from a finished game, opening one, and comparing the two games at the end.

import "words:daily";
import { html, nothing } from "lit-html";
import { resultText } from "../coach/format.js";
import { studyGame } from "../coach/statistics-cache.js";
import { LONGEST_NAME } from "../generated/protocol/game.js";
import { addressOf } from "../panels/link.js";
import { openDialog } from "../ui/dialog.js";
import { explain, t } from "../ui/i18n.js";
import { errorRate, nameOf } from "./challenge-words.js";
import { CHALLENGE_PREFIX } from "./entry.js";
import { createShareBox } from "./share.js";
import "./challenge.css";

/** @import { ChallengeReply, Comparison, Played } from "../generated/protocol/daily.js" */
/** @import { Services } from "./types.js" */

export { openReceived } from "./challenge-received.js";

/**
 * A dialog that first has Python evaluate the player's decisions, which the error rate needs.
 * @param {Services} services
 * @param {{name: "challenge" | "comparison", save: string, load(): Promise<unknown>, body(): unknown}} parts
 */
function openAfterStudy({ engine, store, preferences }, { name, save, load, body }) {
  /** @type {{done: number, total: number} | null} */
  let progress = { done: 0, total: 1 };
  /** @type {unknown} */
  let failure = null;
  let isOpen = true;
  const working = () =>
    html`<label class="challenge-working">${t("daily.working")}<progress max=${progress?.total || 1} value=${progress?.done ?? 0}></progress></label>`;
  const dialog = openDialog({
    name,
    title: () => t(`challenge.title.${name}`),
    body: () =>
      html`<div class="challenge">${failure ? html`<p role="alert">${explain(failure)}</p>` : progress ? working() : body()}</div>`,
    onClose: () => (isOpen = false),
  });

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    await work().catch((error) => (failure = error));
    dialog.redraw();
  }

  void attempt(async () => {
    for await (progress of studyGame({ engine, store, settings: preferences.get }, { save, own: true })) {
      if (!isOpen) return;
      dialog.redraw();
    }
    await load();
    progress = null;
  });
  return { ...dialog, attempt };
}

/** @param {string} name */
const isShowing = (name) => !!document.querySelector(`[data-dialog=${name}]`);

/** @type {(services: Services, save: string) => void} */
export function openSending(services, save) {
  if (isShowing("challenge")) return;
  const { engine, preferences } = services;
  /** @type {ChallengeReply} */
  let made;

  async function load() {
    made = await engine.ask({ op: "daily.challenge", save, name: preferences.get().playerName });
  }

  /** @param {{target: HTMLInputElement}} event */
  function rename({ target }) {
    preferences.set({ playerName: target.value });
    void dialog.attempt(load);
  }

  function body() {
    const link = addressOf({}) + CHALLENGE_PREFIX + made.code;
    return html`<p>${t("challenge.about")}</p>
      <p class="challenge-own"><strong>${resultText(made.sender)}</strong> <span>${t("challenge.error-rate")}: <strong>${errorRate(made.sender)}</strong></span></p>
      <label class="field">${t("challenge.your-name")}
        <input type="text" name="name" maxlength=${LONGEST_NAME} autocomplete="nickname" .value=${preferences.get().playerName} @input=${rename} />
      </label>
      ${shareBox(link, t("challenge.link"))}`;
  }

  const dialog = openAfterStudy(services, { name: "challenge", save, load, body });
  const shareBox = createShareBox(dialog.redraw, { isMain: true });
}

/** The score is kept on one line. @param {Played} played */
const resultInACell = (played) =>
  resultText(played)
    .split(/(\d+(?:–\d+)+,?)/)
    .map((part, index) => (index % 2 ? html`<span class="challenge-score">${part}</span>` : part));

/** @param {Comparison} comparison */
function sideBySide({ own, sender, betterResult, betterPlay }) {
  /** @type {(label: string, cell: (played: Played) => unknown, better?: Comparison["betterPlay"]) => unknown} */
  const row = (label, cell, better) =>
    html`<tr><th scope="row">${label}</th>${
      /** @type {const} */ ([
        ["own", own],
        ["sender", sender],
      ]).map(
        ([who, played]) =>
          html`<td data-who=${who} ?data-better=${better === who}>${cell(played)}${
            better === who ? html` <span role="img" aria-label=${t("challenge.better")}>✓</span>` : nothing
          }</td>`,
      )
    }</tr>`;
  const hadHelp = betterPlay && betterPlay !== "level" && { own, sender }[betterPlay].wasHelped;
  return html`<p class="challenge-verdict" role="status">${betterPlay && t(hadHelp ? `challenge.verdict.${betterPlay}-helped` : `challenge.verdict.${betterPlay}`)}</p>
    <table class="data comparison">
      <thead><tr><td></td><th scope="col">${t("seat.you")}</th><th scope="col"><bdi>${nameOf(sender)}</bdi></th></tr></thead>
      <tbody>
        ${row(t("challenge.result"), resultInACell, betterResult)}
        ${row(t("challenge.error-rate"), errorRate, betterPlay)}
        ${row(t("challenge.help"), ({ wasHelped }) => t(wasHelped ? "challenge.helped" : "challenge.unhelped"))}
      </tbody>
    </table>
    <p class="muted">${t("challenge.error-rate-note")}</p>`;
}

/** @type {(services: Services, save: string) => void} */
export function openComparison(services, save) {
  if (isShowing("comparison")) return;
  /** @type {Comparison} */
  let comparison;

  async function load() {
    comparison = await services.engine.ask({ op: "daily.compare", save });
  }

  function reply() {
    dialog.close();
    openSending(services, save);
  }

  const body = () =>
    html`${sideBySide(comparison)}<button class="button" data-open="challenge" @click=${reply}>${t("challenge.pass-on")}</button>`;
  const dialog = openAfterStudy(services, { name: "comparison", save, load, body });
}
