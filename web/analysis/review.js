// The review: a game replayed on the analysis board, with its graph and pages beside it.

import { html, nothing } from "lit-html";
import { dropDown, progressBar, thinking, tickBox } from "../coach/parts.js";
import { studyGame } from "../coach/statistics-cache.js";
import { openChallenge, openComparison } from "../daily/entry.js";
import { seatName } from "../table/names.js";
import { t } from "../ui/i18n.js";
import { createPositionPanel } from "./position-panel.js";
import { openPosition } from "./position-screen.js";
import { refusalNote } from "./refusals.js";
import { dealPage } from "./review-deals.js";
import { decisionList } from "./review-decisions.js";
import { createFairDeals } from "./review-fair-deals.js";
import { gameGraph, graphNotes } from "./review-graph.js";
import { headline, luckAgainstSkill } from "./review-overview.js";
import { createRetries } from "./review-retries.js";
import { openBoardScreen } from "./screen.js";
import "./review.css";

/** @import { GameLine } from "../generated/protocol/analysis.js" */
/** @import { Review } from "../generated/protocol/review.js" */
/** @import { Services } from "./types.js" */

const TABS = /** @type {const} */ (["overview", "move", "decisions", "deals"]);
const COSTLIEST_SHOWN = 2;

/**
 * @param {Services} services
 * @param {string} save
 */
export function openReview(services, save) {
  const { engine } = services;
  /** @type {Review | null} */
  let review = null;
  /** @type {Map<number | undefined, GameLine>} the game as each seat saw it */
  const lines = new Map();
  /** @type {ReturnType<typeof createFairDeals>} */
  let fairDeals = () => nothing;
  let progress = { done: 0, total: 0 };
  /** @type {(typeof TABS)[number]} */
  let tab = "overview";
  let listsEveryone = false;
  let tasksRunning = 0;
  /** @type {unknown} */
  let failure = null;

  const screen = openBoardScreen(services, {
    name: "review",
    panel,
    isBusy: () => tasksRunning > 0,
    questionAt(step) {
      const question = retries.questionAt(step, review);
      return question && review && tab === "overview" ? { ...question, text: t("analysis.ask.replay") } : question;
    },
    onSetUp: () => openPosition(services, { position: board.position(), startsInSetUp: true }),
    onStep() {
      if (review && tab !== "deals") tab = "move";
    },
  });
  const { board, draw } = screen;
  const positionPanel = createPositionPanel(board, draw);
  const retries = createRetries({ engine, save, board, draw, run });

  /** @param {() => Promise<unknown>} task */
  async function run(task) {
    tasksRunning += 1;
    draw();
    try {
      await task();
    } catch (error) {
      failure = error;
    }
    tasksRunning -= 1;
    draw();
  }

  /**
   * Goes to the first step that has at least `at` events before it.
   * @param {number} at
   * @param {number} [seat] whose cards to show; by default the first person's
   */
  async function showAt(at, seat) {
    const line = lines.get(seat) ?? (await engine.ask({ op: "analysis.game", save, seat }));
    lines.set(seat, line).set(line.steps[0]?.view.seat ?? seat, line);
    const index = line.steps.findIndex((step) => step.at >= at);
    if (screen.isOpen()) board.load(line, index < 0 ? line.steps.length - 1 : index);
  }

  /** @type {(at: number, seat: number) => void} */
  function showMove(at, seat) {
    tab = "move";
    void run(() => showAt(at, seat));
  }

  /** @param {number} [seat] */
  async function lookFrom(seat) {
    const reply = await engine.ask({ op: "coach.review", save, seat });
    const page = tab;
    review = reply;
    await showAt(board.mainStep()?.at ?? 0, reply.seat);
    tab = page;
  }

  /** @type {import("./review-decisions.js").DecisionActions} */
  const actions = {
    isRevealed: retries.isRevealed,
    retry(decision) {
      if (!("chosen" in decision)) return retries.countAgain(decision);
      retries.hide(decision);
      showMove(decision.at, decision.seat);
    },
    show(decision) {
      retries.reveal(decision);
      showMove(decision.at, decision.seat);
    },
  };

  /** @param {Review} given */
  const mistakesIn = (given) => given.decisions.filter(({ seat, grade }) => seat === given.seat && grade !== "best");

  /** @param {Review} given */
  function overview(given) {
    const isChallenge = !!JSON.parse(save).table?.challenge;
    const worst = mistakesIn(given).slice(0, COSTLIEST_SHOWN);
    /** @type {[string, string][]} */
    const people = given.viewpoints.map((seat) => [String(seat), seatName(given.players, seat)]);
    const changeSeat = (/** @type {string} */ seat) => run(() => lookFrom(Number(seat)));
    return html`${headline(given)}
      ${people.length > 1 ? html`<div class="coach-fields">${dropDown("seat", people, String(given.seat), changeSeat)}</div>` : nothing}
      ${worst.length ? html`<h3>${t("coach.costliest")}</h3>${decisionList(given, worst, actions)}` : nothing}
      ${given.result === "unfinished" ? nothing : html`<div class="coach-actions"><button type="button" class="button" data-open="challenge" @click=${() => (isChallenge ? openComparison : openChallenge)(save)}>${t(isChallenge ? "result.compare" : "review.challenge")}</button></div>`}
      <div class="analysis-columns"><div>${luckAgainstSkill(given)}${graphNotes(given)}</div>${fairDeals(given)}</div>`;
  }

  /** @param {Review} given */
  function move(given) {
    const now = board.step()?.at ?? 0;
    const coming = mistakesIn(given).filter(
      ({ at, kind, grade }) => at > now && grade !== "close" && (kind === "throw" || kind === "play"),
    );
    const [next] = board.isOnSideLine() ? [] : coming.toSorted((one, other) => one.at - other.at);
    return html`${retries.panel(given) ?? html`${retries.praise()}${positionPanel("game")}`}
      ${next ? html`<div class="coach-actions"><button type="button" class="button" data-coach="next" @click=${() => showMove(next.at, next.seat)}>${t("analysis.next-mistake")}</button></div>` : nothing}`;
  }

  /** @param {Review} given */
  function decisions(given) {
    const listed = given.decisions.filter(({ seat }) => listsEveryone || seat === given.seat);
    const toggle = (/** @type {boolean} */ checked) => {
      listsEveryone = checked;
      draw();
    };
    return html`<p>${t(listed.length ? `coach.decisions.${given.unit}` : "coach.decisions.none")}</p>
      ${given.judged.length > 1 ? tickBox("everyone", listsEveryone, toggle) : nothing}
      ${decisionList(given, listed, actions)}`;
  }

  /** @param {Review} given */
  function deals(given) {
    const steps = board.state.main?.steps ?? [];
    const number = board.mainStep()?.view.deal ?? 1;
    const made = given.decisions.filter(({ deal, grade }) => deal === number && grade !== "best");
    /** @param {number} wanted */
    const turnTo = (wanted) => board.goOnMainLine(steps.findIndex(({ view }) => view.deal === wanted));
    return html`${dealPage(given, number, turnTo)}
      ${made.length ? html`<h3>${t("coach.deals.better")}</h3>${decisionList(given, made, actions)}` : nothing}`;
  }

  /** @param {(typeof TABS)[number]} name */
  function tabButton(name) {
    function choose() {
      tab = name;
      draw();
    }
    const label = t(name === "move" ? "analysis.tab.move" : `coach.tab.${name}`);
    return html`<button type="button" data-coach-tab=${name} aria-pressed=${name === tab} @click=${choose}>${label}</button>`;
  }

  function panel() {
    if (failure) return refusalNote(failure);
    if (!review) return progress.total ? progressBar("coach.review.progress", progress) : thinking();
    const { seat } = review;
    const at = board.mainStep()?.at ?? 0;
    return html`${gameGraph(review, at, (wanted) => showMove(wanted, seat))}
      <div class="coach-switch review-tabs">${TABS.map(tabButton)}</div>
      ${{ overview, move, decisions, deals }[tab](review)}`;
  }

  void run(async () => {
    await showAt(0);
    fairDeals = createFairDeals(lines.get(undefined)?.fairDeals ?? null, draw);
    for await (progress of studyGame({ ...services, settings: services.preferences.get }, { save })) {
      if (!screen.isOpen()) return;
      draw();
    }
    await lookFrom();
  });
}
