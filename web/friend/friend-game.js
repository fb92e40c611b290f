// Keeps one friend's game going, on the screen or off it: passes messages between the relays and Python, and stores
// every message before it is sent. Any number of tabs may do this at once, since messages are only ever added.

import { tellParent } from "../runtime/embed.js";
import { connectRelay } from "./relay.js";
import { createSealer, RECEIPT_KIND, roomOf, signedPart } from "./sealing.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Action, FriendReply, Incoming, Tally } from "../generated/protocol/friend.js" */
/** @import { Relay } from "./relay.js" */
/** @import { Services, StoredGame } from "./types.js" */

export const GAMES = "friend";
// Milliseconds. A move made sooner than this says what has come, and spares the receipt.
const BEFORE_RECEIPT = 2000;
// Anyone with the link can write in the lobby.
const MOST_LOBBY_EVENTS = 64;
const MOST_EVENTS = 8000;

/**
 * The save that has got further, with the events of both.
 * @type {(ours: StoredGame, other: StoredGame) => StoredGame}
 */
function merged(ours, other) {
  const ahead = other.progress > ours.progress ? other : ours;
  const events = new Map([...ours.events, ...other.events].map((event) => [event.id, event]));
  return { ...ahead, events: [...events.values()].filter((event) => ahead.contact.rooms.includes(roomOf(event))) };
}

/**
 * What to store for an invitation that has just been made or accepted.
 * @type {(reply: FriendReply, signingKey: string) => StoredGame}
 */
export function firstStored({ save, progress, contact, summary, outgoing }, signingKey) {
  const events = outgoing.map((message) => createSealer(signingKey).seal(message, contact));
  const unseen = { cursor: "", heard: "" };
  return { version: 1, save, progress, signingKey, contact, summary, events, ...unseen, changed: Date.now() };
}

/**
 * @param {StoredGame} first as it is stored
 * @param {Services} services
 * @param {object} list
 * @param {() => void} list.onChange anything about the game may have changed
 * @param {() => void} list.onStored other tabs should read it again
 * @param {() => Tally[]} list.otherTallies
 */
export function runFriendGame(first, { engine, store, coach, onFailure }, list) {
  let stored = first;
  const { id } = first.summary;
  const sealer = createSealer(first.signingKey);
  /** @type {Map<string, Incoming | null>} by event id; null for one that was thrown away */
  const opened = new Map();
  /** @type {Map<string, Relay>} */
  const relays = new Map();
  /** @type {Incoming[]} */
  let receipts = [];
  /** @type {{text: string, event?: Event, timer?: ReturnType<typeof setTimeout>}} */
  let ownReceipt = { text: "" };
  /** @type {{onReply(reply: FriendReply, action?: Action): void, cursor: string, opening: boolean} | null} */
  let watcher = null;
  /** @type {FriendReply | null} */
  let latest = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let [isUpdateQueued, isStopped] = [false, false];
  // Events that were made here or came from a relay, until they are stored.
  const unstored = new Set();
  const recorded = new Set();
  // The latest room whose waiting messages have been fetched and acted on.
  let caughtUpIn = "";
  const presentRoom = () => stored.contact.rooms.at(-1) ?? "";

  /** @param {Event} event */
  function open(event) {
    if (!opened.has(event.id)) opened.set(event.id, sealer.open(event, stored.contact));
    return opened.get(event.id) ?? null;
  }

  /** @param {Event[]} events */
  function onEvents(events) {
    const inLobby = (/** @type {Event} */ event) => roomOf(event) === stored.contact.rooms[0];
    for (const event of events.sort((one, other) => one.created_at - other.created_at)) {
      const message = opened.has(event.id) ? null : open(event);
      if (!message) continue;
      const isFull = inLobby(event)
        ? stored.events.filter(inLobby).length >= MOST_LOBBY_EVENTS
        : stored.events.length >= MOST_EVENTS;
      if (event.kind === RECEIPT_KIND) receipts.push(message);
      else if (!isFull) {
        stored = { ...stored, events: [...stored.events, signedPart(event)] };
        unstored.add(event.id);
      }
      updateSoon();
    }
    if (caughtUpIn !== presentRoom()) updateSoon();
  }

  /** @param {Action} [action] */
  async function askPython(action) {
    const { rooms } = stored.contact;
    const events = stored.events.filter((event) => [rooms[0], rooms.at(-1)].includes(roomOf(event)) && open(event));
    const [asker, fresh] = [watcher, [...receipts]];
    const reply = await engine.ask({
      op: "friend.update",
      save: stored.save,
      now: new Date().toISOString(),
      messages: events.flatMap((event) => open(event) ?? []),
      receipts: fresh,
      action,
      watch: asker && { cursor: asker.cursor, opening: asker.opening, others: list.otherTallies() },
    });
    receipts = receipts.slice(fresh.length);
    for (const index of reply.refused) opened.set(events[index]?.id ?? "", null);
    return { reply, asker };
  }

  /** @param {Partial<StoredGame>} changes */
  async function keep(changes) {
    const isNews = (/** @type {Event} */ event) => unstored.has(event.id) && open(event);
    const news = stored.events.filter(isNews);
    const isAhead = (changes.progress ?? 0) > stored.progress;
    const ours = { ...stored, ...changes, ...(news.length && { changed: Date.now() }) };
    const withoutRefused = (/** @type {StoredGame} */ game) => ({
      ...game,
      events: game.events.filter((event) => opened.get(event.id) !== null),
    });
    stored = withoutRefused(merged(ours, ours));
    // A game that was removed in another tab stays removed.
    await store.features.update(GAMES, id, (old) => (old?.save ? withoutRefused(merged(ours, old)) : old));
    for (const event of news) unstored.delete(event.id);
    if (news.length || isAhead) list.onStored();
  }

  /** @param {import("../generated/protocol/game.js").Finished} game */
  async function addToHistory({ save, message, nameless }) {
    if (recorded.has(message.id)) return;
    recorded.add(message.id);
    if (!(await store.history.add({ id: message.id, save }))) return;
    tellParent({ message, nameless });
    coach.gameStored();
  }

  /** @param {FriendReply} reply */
  function planReceipt({ receipt, contact }) {
    if (receipt?.text === ownReceipt.text) return;
    clearTimeout(ownReceipt.timer);
    ownReceipt = { text: receipt?.text ?? "" };
    if (!receipt) return;
    ownReceipt.timer = setTimeout(() => {
      ownReceipt.event = sealer.sealReceipt(receipt, contact);
      opened.set(ownReceipt.event.id, null);
      refreshRelays();
    }, BEFORE_RECEIPT);
  }

  /** @param {Action} [action] */
  async function update(action) {
    if (isStopped) return;
    const roomBefore = presentRoom();
    const isFetched = [...relays.values()].some((relay) => relay.hasRead(roomBefore));
    const { reply, asker } = await askPython(action);
    // First, since the save that follows may no longer hold that game.
    for (const game of reply.finished) await addToHistory(game);
    const { save, progress, contact, summary, screen } = reply;
    const made = reply.outgoing.map((message) => sealer.seal(message, contact));
    for (const event of made) unstored.add(event.id);
    stored = { ...stored, contact, events: [...stored.events, ...made] };
    await keep({ save, progress, summary, ...(screen && { cursor: screen.cursor }) });
    latest = reply;
    if (isFetched) caughtUpIn = roomBefore;
    planReceipt(reply);
    refreshRelays();
    if (asker && asker === watcher) {
      if (screen) Object.assign(asker, { cursor: screen.cursor, opening: false });
      asker.onReply(reply, action);
    }
    list.onChange();
    if (presentRoom() !== roomBefore) updateSoon();
  }

  /** @type {(work: () => Promise<void>) => Promise<void>} */
  function inTurn(work) {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function updateSoon() {
    if (isUpdateQueued) return;
    isUpdateQueued = true;
    inTurn(() => {
      isUpdateQueued = false;
      return update();
    }).catch((error) => watcher && onFailure(error));
  }

  /** The newest first, since the friend most likely has the rest. */
  function eventsToShare() {
    const events = stored.events.filter((event) => !unstored.has(event.id)).reverse();
    events.sort((one, other) => other.created_at - one.created_at);
    if (!ownReceipt.event) return events;
    return [...events.slice(0, 4), ownReceipt.event, ...events.slice(4)];
  }

  function roomsToRead() {
    const { rooms, friend } = stored.contact;
    return rooms.map((room, index) => (index && friend ? { room, authors: [sealer.key, friend] } : { room }));
  }

  function refreshRelays() {
    const urls = isStopped || stored.summary.status === "taken" ? [] : stored.contact.relays;
    for (const [url, relay] of relays) {
      if (urls.includes(url)) continue;
      relays.delete(url);
      relay.close();
    }
    const isKnown = (/** @type {string} */ eventId) => opened.has(eventId);
    const game = { rooms: roomsToRead, events: eventsToShare, isKnown, onEvents, onChange: list.onChange };
    for (const url of urls) relays.set(url, relays.get(url) ?? connectRelay(url, game));
    for (const relay of relays.values()) relay.refresh();
  }

  return {
    id,
    stored: () => stored,
    latest: () => latest,
    isCaughtUp: () => caughtUpIn === presentRoom(),
    relayStates: () => new Map([...relays].map(([url, relay]) => [url, relay.state()])),

    /** Whether each of this player's messages is on at least one relay. */
    isSent: () =>
      stored.events.every(
        (event) =>
          event.pubkey !== sealer.key ||
          roomOf(event) !== presentRoom() ||
          [...relays.values()].some((relay) => relay.holds(event.id)),
      ),

    /** Reads the game, and connects to its relays. Until then it is only a line in the list. */
    start() {
      for (const event of stored.events) open(event);
      updateSoon();
    },

    /** @type {(action: Action) => Promise<void>} rejects with a `Refusal` if the action isn't allowed */
    act: (action) => inTurn(() => update(action)),

    /**
     * While a game is watched, its replies have the table, with the frames since it was last shown.
     * @param {((reply: FriendReply, action?: Action) => void) | null} onReply
     */
    watch(onReply) {
      watcher = onReply && { onReply, cursor: stored.cursor, opening: true };
      if (watcher) this.start();
    },

    /** @param {string} heard marks the friend's latest phrase as shown */
    noteHeard: (heard) => inTurn(() => keep({ heard })),

    /**
     * @param {StoredGame} other what another tab or an import has stored
     * @param {boolean} shouldRun even if it wasn't running
     */
    takeIn: (other, shouldRun) =>
      inTurn(async () => {
        stored = merged(stored, other);
        if (latest || shouldRun) updateSoon();
      }),

    /** @param {boolean} evenIfConnected a connection may have died unnoticed while the device slept */
    reconnect(evenIfConnected) {
      for (const relay of relays.values()) {
        if (evenIfConnected || relay.state() === "unreachable") void relay.reconnect();
      }
    },

    stop() {
      isStopped = true;
      clearTimeout(ownReceipt.timer);
      refreshRelays();
    },
  };
}

/** @typedef {ReturnType<typeof runFriendGame>} FriendGame */
