// The usual table, for a friend's game. Replies can come at any moment, so they are shown one after another.

import { html, nothing } from "lit-html";
import { openChallenge } from "../daily/entry.js";
import { keepPickedCards } from "../game/picked-cards.js";
import { Refusal } from "../runtime/failure.js";
import { createTable } from "../table/table.js";
import { announce } from "../ui/announcer.js";
import { confirmFirst, isDialogOpen } from "../ui/dialog.js";
import { explain, t } from "../ui/i18n.js";
import { iconButton } from "../ui/icons.js";
import { openCheckedDeals, openPhrases } from "./dialogs.js";
import { aboutFriend, connectionTrouble } from "./words.js";

/** @import { Action, FriendTable, Phrase } from "../generated/protocol/friend.js" */
/** @import { Move } from "../table/scene.js" */
/** @import { FriendGame } from "./friend-game.js" */
/** @import { Services } from "./types.js" */

// Milliseconds. The first two are at the normal pace.
const BEFORE_FORCED_CARD = 350;
const BEFORE_MOVING_ON = 2200;
const PHRASE_TIME = 6000;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {FriendGame} game
 * @param {Services} services
 * @param {Record<"leave" | "openRelays" | "openList", () => void>} on
 */
export function createFriendTable(game, services, on) {
  const { preferences, onFailure } = services;
  /** @type {{screen: FriendTable, answersMove: boolean}[]} */
  const queue = [];
  /** @type {FriendTable | null} */
  let shown = null;
  let [isShowing, isMoving, isClosed] = [false, false, false];
  /** @type {{text: () => string, side: number, timer: ReturnType<typeof setTimeout>} | null} */
  let bubble = null;
  /** @type {import("../ui/dialog.js").Dialog | null} */
  let dealsDialog = null;
  const name = () => game.stored().summary.name;

  /** @type {NonNullable<import("../table/scene.js").TableOptions["buttons"]>} */
  const buttons = { menu: openMenu, deals: openDeals, newGame: on.leave };
  const table = createTable({
    settings: preferences.get,
    onMove,
    onChange() {
      services.draw();
      keepPickedCards(services.store, table);
    },
    buttons,
    parts: { notices, message, actions, tool: () => iconButton("say", t("friend.say"), () => openPhrases(say)) },
  });

  /** @param {Move} move made at the table, which has stopped waiting */
  function onMove(move) {
    isMoving = true;
    game.act(/** @type {Action} */ (move)).catch((error) => {
      if (!(error instanceof Refusal)) return onFailure(error);
      isMoving = false;
      // A move that came too late needs no explaining: what overtook it is on its way to the table.
      if (!isShowing && error.kind !== "out-of-turn") void table.show({ refusal: error });
      if (!isShowing) void awaitPlayer();
    });
  }

  /** @param {Action} action one that may be taken out of turn */
  const act = (action) =>
    game
      .act(action)
      .catch((error) => (error instanceof Refusal ? showBubble(() => explain(error), 0) : onFailure(error)));

  /** @type {(text: () => string, side: number) => void} */
  function showBubble(text, side) {
    clearTimeout(bubble?.timer);
    const timer = setTimeout(() => {
      bubble = null;
      table.redraw();
    }, PHRASE_TIME);
    bubble = { text, side, timer };
    announce(text());
    table.redraw();
  }

  /** @param {Phrase} phrase */
  function say(phrase) {
    showBubble(() => t("friend.you-say", { phrase: t(`friend.phrase.${phrase}`) }), 0);
    void act({ kind: "say", phrase });
  }

  function showNewPhrase() {
    const phrase = shown?.phrases.at(-1);
    const mark = `${shown?.table.id}:${shown?.phrases.length}`;
    if (!phrase || mark === game.stored().heard || document.hidden) return;
    game.noteHeard(mark);
    showBubble(() => aboutFriend("friend.says", name(), { phrase: t(`friend.phrase.${phrase}`) }), 1);
  }

  /** @type {(screen: FriendTable, answersMove: boolean) => Promise<unknown>} */
  async function show(screen, answersMove) {
    const [before, scene] = [shown, table.scene()];
    const players = screen.table.players.map((player, seat) =>
      seat ? { ...player, name: player.name || t("friend.unnamed") } : player,
    );
    const next = { ...screen, table: { ...screen.table, players } };
    const { record, frames, prompt } = next;
    buttons.review = record ? () => services.coach.openReview(record) : undefined;
    buttons.challenge = record && screen.resigned === null ? () => openChallenge(record) : undefined;
    shown = next;
    if (answersMove) isMoving = false;
    const isSameQuestion = scene && !answersMove && !next.reset && isSame(before?.prompt, prompt);
    if (isSameQuestion && !frames.length) return table.show({ table: next.table, log: next.log });
    // The friend's throw mustn't disturb a player who is choosing their own.
    if (isSameQuestion && prompt.kind === "throw" && before?.view.deal === next.view.deal) {
      return table.show({ view: next.view, picked: scene.picked, waiting: scene.waiting });
    }
    await table.show({ ...next, frames: [...frames] });
    if (next.awaited) announce(waitingText(next));
  }

  async function showQueued() {
    isShowing = true;
    for (let item = queue.shift(); item && !isClosed; item = queue.shift()) await show(item.screen, item.answersMove);
    isShowing = false;
    dealsDialog?.redraw();
    showNewPhrase();
    await awaitPlayer();
  }

  async function awaitPlayer() {
    const scene = table.scene();
    const prompt = scene?.prompt;
    if (!scene || !prompt || prompt.kind === "friend" || scene.waiting || isMoving) return;
    const { playForced, moveOn } = preferences.get();
    const [card, ...others] = scene.view.playable;
    const isStillAsked = () => table.scene()?.prompt === prompt && !isMoving;
    if (playForced && prompt.kind === "play" && card && !others.length) {
      await table.pause(BEFORE_FORCED_CARD);
      if (isStillAsked()) onMove({ kind: "play", card });
      return;
    }
    void table.show({ waiting: true });
    if (moveOn && prompt.kind === "continue") {
      await table.pause(BEFORE_MOVING_ON);
      if (!isStillAsked() || isDialogOpen() || document.hidden) return;
      void table.show({ waiting: false });
      onMove({ kind: "continue" });
    }
  }

  /** @param {FriendTable} screen */
  const waitingText = ({ awaited }) => (awaited ? aboutFriend(`friend.waiting.${awaited}`, name()) : "");

  function delivery() {
    const trouble = connectionTrouble(game);
    if (trouble) return trouble;
    if (!game.isCaughtUp()) return "checking";
    return game.latest()?.screen?.delivered ? "delivered" : game.isSent() ? "sent" : "sending";
  }

  function actions() {
    if (!shown || table.scene()?.prompt?.kind !== "friend") return undefined;
    const state = delivery();
    return html`<p class="friend-waiting"><strong>${waitingText(shown)}</strong>
      <span data-delivery=${state}>${t(`friend.delivery.${state}`)}</span></p>`;
  }

  function message() {
    // Whether to call muggins is asked on this line alone.
    if (bubble && table.scene()?.prompt?.kind !== "call")
      return html`<p class="popup" data-said data-side=${bubble.side}>${bubble.text()}</p>`;
    if (!shown || !table.scene()?.prompt?.result) return undefined;
    const { resigned, tally, unchecked } = shown;
    const news =
      resigned !== null
        ? /** @type {const} */ (["friend.you-resigned", "friend.they-resigned"])[resigned]
        : unchecked && "friend.review-later";
    const offer = game.stored().summary.status === "again-offered" ? aboutFriend("friend.again-offered", name()) : "";
    return html`<p class="friend-result">${news || offer ? html`<span data-news>${news ? aboutFriend(news, name()) : ""} ${offer}</span>` : nothing}
      <span data-tally>${aboutFriend("friend.tally", name(), { won: tally.won, lost: tally.lost })}</span></p>`;
  }

  /** While it is this player's turn, the line about delivery isn't showing. */
  function notices() {
    const trouble = connectionTrouble(game);
    const isTold = !trouble || trouble === "busy" || table.scene()?.prompt?.kind === "friend";
    if (isTold) return services.notices(true);
    return html`<p class="friend-offline" data-trouble=${trouble}>${t(`friend.delivery.${trouble}`)}</p>`;
  }

  function openDeals() {
    const first = shown;
    if (first) dealsDialog = openCheckedDeals(() => shown ?? first);
  }

  async function resign() {
    if (await confirmFirst("confirm.resign")) await act({ kind: "resign" });
  }

  function openMenu() {
    services.openMenu({
      "start-screen": on.leave,
      friends: on.openList,
      ...(!shown?.prompt.result && { resign }),
      deals: openDeals,
      log: table.openLog,
      state: table.openPosition,
      relays: on.openRelays,
    });
  }

  document.addEventListener("visibilitychange", showNewPhrase);
  return {
    element: table.element,
    scene: table.scene,
    redraw: table.redraw,

    /** @type {(screen: FriendTable, action?: Action) => void} */
    take(screen, action) {
      queue.push({ screen, answersMove: !!action && !["say", "relays", "resign"].includes(action.kind) });
      if (!isShowing) showQueued().catch(onFailure);
    },

    close() {
      isClosed = true;
      clearTimeout(bubble?.timer);
      document.removeEventListener("visibilitychange", showNewPhrase);
      table.destroy();
    },
  };
}
