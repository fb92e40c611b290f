// Friends' games: keeps them all going, and decides which is on the screen. docs/friends.md describes the whole.

import { forgetParameter } from "../panels/link.js";
import { setupFrom } from "../panels/lobby.js";
import { PREFIX } from "../runtime/files.js";
import { confirmFirst } from "../ui/dialog.js";
import { onLanguageChange, t } from "../ui/i18n.js";
import { openRelays } from "./dialogs.js";
import { firstStored, GAMES, runFriendGame } from "./friend-game.js";
import { openGameScreen } from "./game-screen.js";
import { openJoinScreen } from "./join-screen.js";
import { parametersIn } from "./link.js";
import { needsPlayer, openListDialog, startScreenList } from "./list.js";
import { linkedRelays, siteRelays } from "./relay-choice.js";
import { newKeys } from "./sealing.js";
import "./friend.css";

/** @import { FriendReply, Tally } from "../generated/protocol/friend.js" */
/** @import { FriendGame } from "./friend-game.js" */
/** @import { FriendSettings, Services } from "./types.js" */

const SETTINGS = /** @type {const} */ (["friend-settings", "own"]);
// Milliseconds. A game that has been quiet for this long connects only when it is opened.
const LONG_QUIET = 60 * 24 * 3600 * 1000;
// After this long out of sight, a phone has probably dropped its connections.
const LONG_HIDDEN = 20_000;

/**
 * Remembers this tab's game for a reload.
 * @param {string} id
 * @param {string} [address] by default the present one, without any invitation's secret
 */
function markAddress(id, address = location.href.replace(/#join=.*/, "")) {
  try {
    history.replaceState({ ...history.state, friend: id }, "", address);
  } catch {
    // Some sandboxed frames may not change their address.
  }
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Services} services */
export async function startFriends(services) {
  const { engine, store, preferences, onFailure } = services;
  /** @type {Map<string, FriendGame>} */
  const games = new Map();
  /** @type {Map<string, Tally>} of the games that the player has removed */
  const removed = new Map();
  const otherTabs = new BroadcastChannel(`${PREFIX}friend`);
  /** @type {FriendSettings} */
  let settings = {};
  /** @type {{id: string, close(): void, redraw(): void} | null} */
  let screen = null;
  /** @type {import("../ui/dialog.js").Dialog | null} */
  let listDialog = null;
  let isInviting = false;

  function draw() {
    const title = t("app.title");
    document.title = [...games.values()].some(needsPlayer) ? `● ${t("friend.status.your-move")} – ${title}` : title;
    screen?.redraw();
    listDialog?.redraw();
    services.draw();
  }

  /** @param {FriendSettings} changes */
  function remember(changes) {
    settings = { ...settings, ...changes };
    return store.features.update(...SETTINGS, (old) => ({ ...old, ...changes }));
  }

  /** @type {(id: string, value: any) => void} what is stored for one invitation, if anything */
  function takeStored(id, value) {
    const game = games.get(id);
    if (value?.version === 1 && value.save) {
      removed.delete(id);
      const isRecent = Date.now() - value.changed < LONG_QUIET;
      if (game) return void game.takeIn(value, isRecent).then(draw);
      const otherTallies = () => [
        ...removed.values(),
        ...[...games.values()].filter((other) => other.id !== id).map((other) => other.stored().summary),
      ];
      const added = runFriendGame(value, services, {
        onChange: draw,
        onStored: () => otherTabs.postMessage(id),
        otherTallies,
      });
      games.set(id, added);
      if (isRecent) added.start();
      return;
    }
    if (value?.version === 1) removed.set(id, value.summary);
    game?.stop();
    games.delete(id);
    if (game && screen?.id === id) leave();
  }

  /** Reads everything again, as after an import. */
  async function reload() {
    const stored = await store.features.all(GAMES);
    settings = (await store.features.get(...SETTINGS)) ?? {};
    const ids = Object.keys(stored).sort((one, other) => stored[one].changed - stored[other].changed);
    for (const id of new Set([...ids, ...games.keys()])) {
      try {
        takeStored(id, stored[id]);
      } catch (error) {
        // It stays in storage, and the other games go on.
        console.warn("A friend's game is damaged", error);
      }
    }
    draw();
  }

  /** @param {() => NonNullable<typeof screen>} open */
  function show(open) {
    closeDialogs();
    screen?.close();
    screen = open();
  }

  /** @param {FriendGame} game */
  function openGame(game) {
    show(() =>
      openGameScreen(game, services, {
        name: settings.name ?? "",
        onName: (name) => void remember({ name }),
        leave,
        openList,
        remove: () => remove(game),
        onClose() {
          screen = null;
          markAddress("", location.href);
          void remember({ open: "" });
          if (game.stored().summary.status === "taken") void forget(game);
        },
      }),
    );
    markAddress(game.id);
    void remember({ open: game.id });
  }

  function leave() {
    screen?.close();
    screen = null;
    markAddress("");
    services.leave();
  }

  /** @param {FriendGame} game */
  async function forget({ id, stored }) {
    const { name, won, lost } = stored().summary;
    const tally = won + lost ? { version: 1, summary: { name, won, lost } } : null;
    takeStored(id, tally);
    await store.features.set(GAMES, id, tally);
    otherTabs.postMessage(id);
    draw();
  }

  /** @param {FriendGame} game */
  async function remove(game) {
    const { status } = game.stored().summary;
    const isPlaying = status === "your-move" || status === "their-move";
    const question =
      status === "invited" ? "confirm.withdraw" : isPlaying ? "confirm.remove-playing" : "confirm.remove-game";
    if (!(await confirmFirst(question))) return;
    await (status === "invited" ? game.act({ kind: "cancel" }) : forget(game));
  }

  /** @param {(player: import("../generated/protocol/friend.js").NewPlayer) => Promise<FriendReply>} ask */
  async function begin(ask) {
    const { signingKey, ...player } = newKeys();
    const first = firstStored(
      await ask({ ...player, name: settings.name ?? "", now: new Date().toISOString() }),
      signingKey,
    );
    const { id } = first.summary;
    // Another tab may have joined with the same link meanwhile, and then its keys stand.
    await store.features.update(GAMES, id, (old) => (old?.save ? old : first));
    takeStored(id, await store.features.get(GAMES, id));
    otherTabs.postMessage(id);
    reopen(id);
  }

  /** @param {string} id */
  function reopen(id) {
    const game = games.get(id);
    if (game) openGame(game);
    return !!game;
  }

  const chosenRelays = async () => (await linkedRelays(engine)) ?? settings.relays ?? siteRelays();

  async function invite() {
    if (isInviting) return;
    isInviting = true;
    await chosenRelays()
      .then((relays) =>
        begin((player) => engine.ask({ op: "friend.invite", ...player, setup: setupFrom(preferences.get()), relays })),
      )
      .catch(onFailure);
    isInviting = false;
  }

  /** @param {string} text that holds an invitation's link */
  function openLink(text) {
    const link = parametersIn(text);
    /** @param {string} name */
    async function join(name) {
      await remember({ name });
      await begin((player) => engine.ask({ op: "friend.join", ...player, link }));
    }
    show(() => openJoinScreen(link, services, { name: settings.name ?? "", reopen, join, leave }));
  }

  async function editRelays() {
    let relays = await chosenRelays();
    /** @param {string[] | undefined} own */
    async function choose(own) {
      forgetParameter("relay");
      await remember({ relays: own });
      relays = own ?? siteRelays();
    }
    openRelays({
      about: () => t("friend.relays-of-invitations"),
      relays: () => relays,
      change: async (typed) => choose((await engine.ask({ op: "friend.relays", relays: typed })).relays),
      reset: () => choose(undefined),
    });
  }

  const list = { games: () => [...games.values()].reverse(), open: openGame, remove };

  function openList() {
    listDialog = openListDialog(list, { invite, openLink, openRelays: () => void editRelays().catch(onFailure) });
  }

  let hiddenAt = 0;
  /** @param {boolean} evenIfConnected */
  function reconnect(evenIfConnected) {
    for (const game of games.values()) game.reconnect(evenIfConnected);
  }
  addEventListener("online", () => reconnect(true));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else reconnect(hiddenAt > 0 && Date.now() - hiddenAt > LONG_HIDDEN);
  });
  otherTabs.onmessage = async ({ data: id }) => {
    takeStored(id, await store.features.get(GAMES, id));
    draw();
  };
  onLanguageChange(draw);
  await reload();

  return {
    invite,
    openLink,
    openList,
    reload,
    list: () => startScreenList(list, openList),
    /** Goes back to the game that was on the screen, in this tab or else at the last visit. */
    resume: () => reopen(history.state?.friend ?? settings.open ?? ""),
  };
}
