// The screen for one invitation, from sharing its link to its last game.

import { openScreen } from "../panels/screens.js";
import { announce } from "../ui/announcer.js";
import { t } from "../ui/i18n.js";
import { openRelays } from "./dialogs.js";
import { createFriendTable } from "./friend-table.js";
import { linkTo } from "./link.js";
import { button, invitation, plainScreen, stopped, waitingForHost } from "./screens.js";
import { aboutFriend, failureText } from "./words.js";

/** @import { FriendReply } from "../generated/protocol/friend.js" */
/** @import { FriendGame } from "./friend-game.js" */
/** @import { Services } from "./types.js" */

/**
 * @param {FriendGame} game
 * @param {Services} services
 * @param {object} list
 * @param {string} list.name the player's own
 * @param {(name: string) => void} list.onName
 * @param {() => void} list.leave
 * @param {() => void} list.openList
 * @param {() => void} list.remove asks first, if that would lose anything
 * @param {() => void} list.onClose
 */
export function openGameScreen(game, services, { name, onName, leave, openList, remove, onClose }) {
  /** @type {FriendReply | null} */
  let reply = null;
  /** @type {"" | "copied" | "copy-by-hand"} */
  let copying = "";
  /** @type {import("../ui/dialog.js").Dialog | null} */
  let relaysDialog = null;
  let renaming = Promise.resolve();
  const table = createFriendTable(game, services, { leave, openRelays: editRelays, openList });
  const scene = () => (reply?.screen ? table.scene() : null);
  const link = () => linkTo(reply?.link ?? []);

  function editRelays() {
    relaysDialog = openRelays({
      about: () => t("friend.relays-of-game"),
      relays: () => game.stored().contact.relays,
      change: (relays) => game.act({ kind: "relays", relays }),
      states: game.relayStates,
    });
  }

  /** @param {string} typed */
  function rename(typed) {
    [name, copying] = [typed, ""];
    onName(typed);
    // On a slow device, letters that are typed meanwhile go together, so that the link and its QR code keep up.
    renaming = renaming
      .then(() => (typed === name ? game.act({ kind: "rename", name }) : undefined))
      .catch(services.onFailure);
  }

  async function copy() {
    await renaming;
    try {
      await navigator.clipboard.writeText(link());
      copying = "copied";
    } catch {
      // As on a page without HTTPS, or in a sandboxed frame.
      /** @type {HTMLInputElement | null} */ (document.querySelector("[data-invite]"))?.select();
      copying = document.execCommand("copy") ? "copied" : "copy-by-hand";
    }
    screen.redraw();
  }

  async function share() {
    await renaming;
    await navigator.share({ text: t("friend.share-text"), url: link() }).catch((error) => {
      // The player closed the list of apps, or pressed again while it was opening.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) return copy();
    });
  }

  /** @param {FriendReply} now */
  function content({ summary, failure }) {
    const back = button("back", t("friend.back"), leave, true);
    if (failure) {
      const earlier = failure.deal > 1 ? [t("friend.failed-earlier")] : [];
      const texts = [failureText(failure, summary.name), ...earlier, t("friend.failed-text")];
      return stopped(t("friend.failed-title"), texts, [back, button("remove", t("friend.remove"), remove)]);
    }
    switch (summary.status) {
      case "invited": {
        const on = { share, copy, back: leave, cancel: remove, openRelays: editRelays, paste: openList };
        return invitation(game, { link: link(), name, copying, on, onName: rename });
      }
      case "joining":
        return waitingForHost(game, { back: leave, openRelays: editRelays });
      case "taken":
        return stopped(
          t("friend.taken-title"),
          [aboutFriend("friend.taken-text", summary.name), t("friend.taken-self")],
          [back],
        );
      case "cancelled":
        return stopped(t("friend.status.cancelled"), [], [back]);
      case "update":
        return stopped(t("friend.update-title"), [t("friend.update-text")], [back]);
      default:
        return null;
    }
  }

  const isAwaitingFriend = () => ["invited", "joining"].includes(reply?.summary.status ?? "");
  const screen = openScreen({
    template: () =>
      scene() ? table.element : plainScreen(reply?.summary.status ?? "", services, reply && content(reply)),
    phase: () => scene()?.view.phase ?? (reply && !reply.screen ? "menu" : "loading"),
    prompt: () => (isAwaitingFriend() ? "friend" : (scene()?.prompt?.kind ?? "")),
    waiting: () => scene()?.waiting ?? (!!reply && !reply.screen && !isAwaitingFriend()),
    onClose() {
      game.watch(null);
      table.close();
      onClose();
    },
  });

  game.watch((next, action) => {
    if (next.screen && isAwaitingFriend()) announce(aboutFriend("friend.joined", next.summary.name));
    reply = next;
    if (next.screen) table.take(next.screen, action);
  });

  return {
    id: game.id,
    close: screen.close,
    redraw() {
      table.redraw();
      relaysDialog?.redraw();
    },
  };
}
