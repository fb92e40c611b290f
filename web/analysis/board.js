// The table with a line of steps to go through. A move that the main line didn't make begins a side line.

import { html, nothing } from "lit-html";
import { rough, signed } from "../coach/format.js";
import { drawMoving } from "../table/motion.js";
import { sideOf } from "../table/names.js";
import { createTable } from "../table/table.js";
import { sentence } from "../table/words.js";
import { announce, forgetAnnouncements } from "../ui/announcer.js";
import { t } from "../ui/i18n.js";
import { areSame, createEvaluations } from "./evaluations.js";

/** @import { Line, Step } from "../generated/protocol/analysis.js" */
/** @import { Table } from "../generated/protocol/game.js" */
/** @import { Services } from "./types.js" */

/**
 * A question that the owner of the board puts at a step. While there is one, the evaluation isn't shown.
 * @typedef {{text: string, answer(cards: string[]): void}} Question
 */
/** @typedef {ReturnType<typeof createBoard>} Board */

const CARD_MOVE_MS = 220;

/** @param {Table} table */
function withOpponentNamed(table) {
  const isAgainstOne = table.players.length === 2 && table.players.some(({ role }) => role === "you");
  const players = table.players.map((player) =>
    player.role === "player" ? { ...player, name: player.name || t("analysis.opponent") } : player,
  );
  return isAgainstOne ? { ...table, players } : table;
}

/**
 * @param {Services} services
 * @param {object} owner
 * @param {() => void} owner.draw
 * @param {() => void} owner.onStep
 * @param {(step: Step) => Question | null} owner.questionAt asked only about the main line
 * @param {boolean} owner.isRecord the main line is a game's, so no move can add to it
 */
export function createBoard({ engine, preferences }, { draw, onStep, questionAt, isRecord }) {
  const state = {
    main: /** @type {Line | null} */ (null),
    line: /** @type {Line | null} */ (null),
    index: 0,
    /** The step of the main line at which the side line left it. */
    leftAt: 0,
    /** The choice that is being looked at; null for the best. */
    selected: /** @type {string[] | null} */ (null),
    isMoving: false,
    refusal: /** @type {unknown} */ (null),
  };
  const step = () => state.line?.steps[state.index];
  const isOnSideLine = () => state.line !== state.main;
  const evaluations = createEvaluations(engine, showEvaluation, refuse);
  const table = createTable({
    settings: preferences.get,
    onChange: followPickedCards,
    onMove(made) {
      if (made.kind === "throw" || made.kind === "play") void move(made.kind === "throw" ? made.cards : [made.card]);
    },
    parts: { message, side: () => nothing, actions: () => nothing },
  });
  let hasRaisedCards = false;

  function question() {
    const now = step();
    return now && !isOnSideLine() ? questionAt(now) : null;
  }

  function message() {
    const [scene, now, asked] = [table.scene(), step(), question()];
    if (!scene || scene.view !== now?.view) return nothing;
    if (asked) return html`<p class="popup" data-analysis="question">${asked.text}</p>`;
    const news = now.news.findLast(({ kind }) => kind === "scored" || kind === "said-go");
    if (news && now.prompt.kind !== "throw") {
      const side = news.kind === "scored" ? sideOf(scene.table, news.seat) : nothing;
      return html`<p class="popup" data-popup=${news.kind} data-side=${side}>${sentence(scene.table, news)}</p>`;
    }
    const { kind } = now.prompt;
    if (kind === "throw" || kind === "play") return html`<p class="question">${t(`analysis.ask.${kind}`)}</p>`;
    const isWaiting = now.position && !now.made;
    return isWaiting
      ? html`<p class="question">${t(`analysis.ask.${now.view.starter ? "other" : "starter"}`)}</p>`
      : nothing;
  }

  /** @param {unknown} refusal */
  function refuse(refusal) {
    state.refusal = refusal;
    void table.show({ waiting: true });
  }

  function askPython() {
    const [position, match] = [step()?.position, state.main?.match ?? null];
    evaluations.want(position ? { position, match, cards: state.selected } : null);
  }

  /** Writes each card's worth on it, or raises the throw that is being looked at. */
  function showEvaluation() {
    const [{ evaluation, option } = {}, scene] = [evaluations.latest() ?? undefined, table.scene()];
    const advice = evaluation?.advice;
    if (!advice || !option || !scene || scene.view !== step()?.view || question()) return draw();
    if (advice.kind === "play") {
      const labels = advice.options.map(({ cards, win, net }) => [
        cards[0],
        win === null ? signed(net) : rough(win, "win"),
      ]);
      return void table.show({ labels: Object.fromEntries(labels) });
    }
    const picked = hasRaisedCards ? undefined : option.cards;
    hasRaisedCards = true;
    void table.show({ picked });
  }

  function followPickedCards() {
    const { picked = [], prompt } = table.scene() ?? {};
    hasRaisedCards ||= picked.length > 0;
    if (picked.length === prompt?.count && !areSame(picked, state.selected)) {
      state.selected = picked;
      askPython();
    }
    draw();
  }

  /** @param {number} index */
  function go(index) {
    const [{ line }, now] = [state, state.line?.steps[index]];
    if (!line || !now) return;
    const named = withOpponentNamed(line.table);
    Object.assign(state, { index, refusal: null });
    state.selected = question() ? null : now.made;
    hasRaisedCards = false;
    forgetAnnouncements();
    announce(now.news.map((event) => sentence(named, event, now.view)).join(" "));
    const show = () => table.show({ reset: true, table: named, view: now.view, prompt: now.prompt, waiting: true });
    drawMoving(table.element, show, preferences.get().pace === "instant" ? 0 : CARD_MOVE_MS);
    askPython();
    onStep();
    showEvaluation();
  }

  /** @param {string[]} cards none for a go */
  async function move(cards) {
    const [now, { line, main, index }, asked] = [step(), state, question()];
    if (!now?.position || !line || !main || state.isMoving) return;
    if (asked) return asked.answer(cards);
    if (areSame(cards, now.made) && line.steps[index + 1]) return go(index + 1);
    state.isMoving = true;
    draw();
    try {
      const reply = await engine.ask({ op: "analysis.move", position: now.position, cards });
      if (now !== step()) return;
      const asTyped = { ...line.asTyped, ...reply.asTyped };
      state.line = { ...reply, table: main.table, suitsAssumed: line.suitsAssumed || reply.suitsAssumed, asTyped };
      if (line === main && !isRecord && !now.made) state.main = state.line;
      else if (line === main) state.leftAt = index;
      go(reply.start);
    } catch (error) {
      refuse(error);
    } finally {
      state.isMoving = false;
      draw();
    }
  }

  /** @param {number} index */
  function goOnMainLine(index) {
    state.line = state.main;
    go(index);
  }

  return {
    state,
    table,
    step,
    go,
    move,
    question,
    isOnSideLine,
    goOnMainLine,
    latest: evaluations.latest,
    isBusy: () => state.isMoving || evaluations.isBusy(),

    /** The step on show, or on a side line, the one that it began at. */
    mainStep: () => state.main?.steps[isOnSideLine() ? state.leftAt : state.index],

    /** The position on show, or where nothing is to be chosen, the last one before it. */
    position: () =>
      state.line?.steps
        .slice(0, state.index + 1)
        .findLast(({ position }) => position)
        ?.position?.replace(/\b\w[CDHS]\b/g, (card) => state.line?.asTyped?.[card] ?? card) ?? null,

    /** @type {(line: Line, index?: number) => void} */
    load(line, index = line.start) {
      state.main = line;
      goOnMainLine(index);
    },

    /** The table takes no move until `go` is called. */
    freeze() {
      const scene = table.scene();
      if (scene) void table.show({ reset: true, table: scene.table, view: { ...scene.view }, prompt: null });
    },

    /** Puts a position on the table only to be looked at. `go` brings the line back. @param {Line} line */
    preview({ table: players, steps, start }) {
      const view = steps[start]?.view;
      if (view) void table.show({ reset: true, table: withOpponentNamed(players), view, prompt: null });
    },

    /** @param {string[]} cards */
    select(cards) {
      state.selected = cards;
      hasRaisedCards = false;
      askPython();
      showEvaluation();
    },
  };
}
