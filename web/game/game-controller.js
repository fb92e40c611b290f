// Runs a game on this device: sends the player's moves to Python, saves each reply before the table shows it, and
// keeps the computers moving.

import { openDeals } from "../panels/deals.js";
import { tellParent } from "../runtime/embed.js";
import { Refusal } from "../runtime/engine.js";
import { isChoosingCards } from "../table/scene.js";
import { waitForPlayer } from "./automatic-moves.js";
import { createTakeBack } from "./take-back.js";

/** @import { Coach } from "../coach/index.js" */
/** @import { Finished, Reply } from "../generated/protocol/game.js" */
/** @import { Preferences } from "../panels/preferences.js" */
/** @import { Engine } from "../runtime/engine.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Move, Scene } from "../table/scene.js" */
/** @import { CardTable } from "../table/table.js" */

/** @typedef {Move | {kind: "forced" | "hinted" | "undo"}} Step anything that changes the saved game */

// Holds the id of a game that had a hint while it wasn't waiting at this table. It is stored, since the page may close
// first, or another tab may have the game.
const HINT_DUE = "hint-due";
// Holds the id of the last game that an embedding site was told of, so that a reload doesn't tell it again.
const RESULT_SENT = "result-sent";

/**
 * @param {object} parts
 * @param {Engine} parts.engine
 * @param {Store} parts.store
 * @param {CardTable} parts.cardTable
 * @param {Coach} parts.coach
 * @param {Preferences} parts.preferences
 * @param {() => void} parts.leave goes to the start screen
 * @param {(error: unknown) => void} parts.onFailure
 */
export function createGameController({ engine, store, cardTable, coach, preferences, leave, onFailure }) {
  let save = "";
  /** @type {Promise<unknown>} the next move waits for this, since it changes the save */
  let savingHintMark = Promise.resolve();
  /** @type {Finished | null} */
  let unsentResult = null;
  const takeBack = createTakeBack(cardTable, (scene) => run(scene, { kind: "undo" }));

  /** @param {Step} step */
  function ask(step) {
    switch (step.kind) {
      case "throw":
        return engine.ask({ op: "game.throw", save, cards: step.cards });
      case "play":
        return engine.ask({ op: "game.play", save, card: step.card });
      case "claim":
      case "call":
        return engine.ask({ op: step.kind === "claim" ? "game.claim" : "game.call", save, points: step.points });
      case "cover": // Opening a game of two people puts the cover on.
        return engine.ask({ op: "game.open", save });
      case "next":
      case "leave":
        throw new TypeError(`"${step.kind}" is not a move in the game`);
      default:
        return engine.ask({ op: /** @type {const} */ (`game.${step.kind}`), save });
    }
  }

  /**
   * @param {Reply} reply
   * @returns {boolean} false if another tab has the game now
   */
  function storeReply(reply) {
    const { table, view, prompt } = reply.covered ?? reply;
    save = reply.save;
    return store.writeGame({ save, snapshot: { table, view, prompt } });
  }

  function sendResult() {
    if (unsentResult && unsentResult.message.id !== store.local.read(RESULT_SENT)) {
      store.local.write(RESULT_SENT, unsentResult.message.id);
      tellParent(unsentResult);
    }
    unsentResult = null;
  }

  /**
   * A game goes into the history as soon as it is won. An embedding site is told only when the player reaches the
   * result or leaves, so that it doesn't give the ending away.
   * @param {Reply} reply
   */
  async function record({ finished, table, prompt, frames }) {
    if (!finished) return;
    // A game from a position may have begun a hole from the end, so an embedding site isn't told of it.
    const message = table.fromPosition ? null : finished;
    if (!prompt.result || frames.length) unsentResult = message;
    if (await store.history.add({ id: table.id, save: finished.save })) {
      unsentResult = message;
      coach.gameStored();
    }
    if (prompt.result || !cardTable.scene()) sendResult();
  }

  /**
   * @param {Scene} scene
   * @param {Reply} first
   */
  async function showUntilPlayersTurn(scene, first) {
    for (let reply = first; scene === cardTable.scene() && storeReply(reply); ) {
      takeBack.onReply(reply);
      // The computer thinks while the last move is still being shown.
      const next = reply.prompt.kind === "computer" ? ask({ kind: "auto" }) : null;
      const [following] = await Promise.all([next, cardTable.show(reply), record(reply)]);
      if (!following) return awaitPlayer(scene);
      reply = following;
    }
  }

  /** @param {Scene} scene */
  async function awaitPlayer(scene) {
    if (scene !== cardTable.scene()) return;
    markIfHintIsDue();
    if (takeBack.onPlayersTurn(scene)) return;
    await waitForPlayer(cardTable, preferences.get(), (step) => run(scene, step));
  }

  /** @type {(scene: Scene, step: Step) => Promise<void>} */
  async function run(scene, step) {
    await savingHintMark;
    if (scene !== cardTable.scene()) return;
    try {
      const reply = await ask(step);
      // A failure later on is the computer's, which the player can't put right by choosing again.
      if (step.kind !== "undo") showUntilPlayersTurn(scene, reply).catch(onFailure);
      else if (scene === cardTable.scene()) play(reply);
    } catch (error) {
      if (!(error instanceof Refusal)) return onFailure(error);
      if (scene === cardTable.scene()) void cardTable.show({ refusal: error, waiting: true });
    }
  }

  /** @param {Reply} reply a game that was just opened or begun */
  function play(reply) {
    if (unsentResult?.message.id !== reply.table.id) sendResult();
    void cardTable.show({
      reset: true,
      table: reply.table,
      view: reply.frames[0]?.view ?? reply.view,
      log: reply.log ?? [],
    });
    const scene = cardTable.scene();
    if (scene) showUntilPlayersTurn(scene, reply).catch(onFailure);
  }

  /** @param {"game.next" | "game.swap"} op */
  function beginAnother(op) {
    const scene = cardTable.scene();
    const asked = engine.ask({ op, save, began: new Date().toISOString() });
    return asked.then((reply) => scene === cardTable.scene() && play(reply), onFailure);
  }

  function markIfHintIsDue() {
    if (store.local.read(HINT_DUE) !== cardTable.scene()?.table.id) return;
    store.local.write(HINT_DUE, null);
    markHinted();
  }

  function markHinted() {
    const [scene, before] = [cardTable.scene(), save];
    savingHintMark = ask({ kind: "hinted" }).then(
      (reply) => scene === cardTable.scene() && save === before && storeReply(reply),
      onFailure,
    );
  }

  /** @type {(scene: Scene, cards: string[]) => Promise<void>} */
  async function throwIfApproved(scene, cards) {
    const isApproved = await coach.approveThrow({ save, cards, onUsed: markHinted });
    await (isApproved ? run(scene, { kind: "throw", cards }) : awaitPlayer(scene));
  }

  /** @param {Move} move made at the table, which has stopped waiting */
  function onMove(move) {
    const scene = cardTable.scene();
    if (!scene) return;
    markIfHintIsDue();
    if (move.kind === "throw" && preferences.get().warn && !scene.table.lesson) void throwIfApproved(scene, move.cards);
    else if (move.kind === "leave") leave();
    else if (move.kind === "next") void beginAnother("game.next");
    else void run(scene, move);
  }

  /** @returns {Scene | null} the scene, if the table was waiting; it waits no longer */
  function stopWaiting() {
    const scene = cardTable.scene();
    if (!scene?.waiting) return null;
    void cardTable.show({ waiting: false });
    return scene;
  }

  /** @param {Move} move made away from the table, as in a hint */
  function moveFor(move) {
    const scene = stopWaiting();
    if (scene) void run(scene, move);
  }

  return {
    /**
     * For help that was taken away from the table. The game is marked when it next waits for the player.
     * @param {string} id the game's
     */
    countAsHint(id) {
      store.local.write(HINT_DUE, id);
      if (cardTable.scene()?.waiting) markIfHintIsDue();
    },

    isChoosingCards() {
      const scene = cardTable.scene();
      return !!scene && isChoosingCards(scene);
    },

    takeBack,
    onMove,
    play,
    record,
    sendResult,
    save: () => save,
    review: () => coach.openReview(save),

    hint() {
      const isThrow = cardTable.scene()?.prompt?.kind === "throw";
      /** @param {string[]} cards */
      const onChoose = (cards) => moveFor(isThrow ? { kind: "throw", cards } : { kind: "play", card: cards[0] ?? "" });
      coach.showHint({ save, onUsed: markHinted, onChoose });
    },

    showDeals() {
      const scene = cardTable.scene();
      if (scene) openDeals(scene, () => stopWaiting() && beginAnother("game.swap"));
    },
  };
}

/** @typedef {ReturnType<typeof createGameController>} GameController */
