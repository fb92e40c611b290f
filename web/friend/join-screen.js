// What someone sees on opening an invitation. Nothing is sent, or stored, until they join.

import { html } from "lit-html";
import { LONGEST_NAME } from "../generated/protocol/game.js";
import { openScreen, topScreen } from "../panels/screens.js";
import { Refusal } from "../runtime/failure.js";
import { isDialogOpen } from "../ui/dialog.js";
import { explain, t } from "../ui/i18n.js";
import { isFreeEnter, listenToKeys } from "../ui/keys.js";
import { button, joining, plainScreen, stopped } from "./screens.js";
import { aboutFriend } from "./words.js";

/** @import { InvitationReply } from "../generated/protocol/friend.js" */
/** @import { Parameters } from "./link.js" */
/** @import { Services } from "./types.js" */

/**
 * Who sent the link, to show until Python has read it. As there, characters that could hide or reverse text are dropped.
 * @param {Parameters} link
 */
function nameIn(link) {
  const name = new Map(link.map(([key, value]) => [key, value])).get("name") ?? "";
  const visible = name.slice(0, 200).replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");
}

/**
 * @param {Parameters} link
 * @param {Services} services
 * @param {object} list
 * @param {string} list.name the player's own
 * @param {(id: string) => boolean} list.reopen opens the invitation's game, if this device has it already
 * @param {(name: string, id: string) => Promise<void>} list.join
 * @param {() => void} list.leave
 */
export function openJoinScreen(link, services, { name, reopen, join, leave }) {
  /** @type {InvitationReply | null} */
  let invited = null;
  /** @type {Refusal | null} */
  let refusal = null;
  let isJoining = false;
  const listening = new AbortController();

  function accept() {
    if (!invited || isJoining) return;
    isJoining = true;
    screen.redraw();
    join(name, invited.id).catch((error) => {
      if (!(error instanceof Refusal)) return services.onFailure(error);
      [invited, refusal, isJoining] = [null, error, false];
      screen.redraw();
    });
  }

  function content() {
    if (invited)
      return joining(invited, services, { name, onName: (typed) => (name = typed), join: accept, back: leave });
    if (!refusal) return html`<h1>${aboutFriend("friend.join-title", nameIn(link))}</h1>`;
    const back = [button("back", t("friend.back"), leave, true)];
    return refusal.kind === "newer-protocol"
      ? stopped(t("friend.update-title"), [t("friend.update-text")], back)
      : stopped(t("friend.bad-link-title"), [explain(refusal)], back);
  }

  /** @type {import("../panels/screens.js").Screen} */
  const own = {
    template: () => plainScreen(refusal ? refusal.kind : "join", services, content()),
    phase: () => (invited || refusal ? "menu" : "loading"),
    waiting: () => !!(invited || refusal) && !isJoining,
    onClose: () => listening.abort(),
  };
  const screen = openScreen(own);
  listenToKeys(
    (event) => (isFreeEnter(event) && topScreen() === own && !isDialogOpen() ? accept : undefined),
    listening.signal,
  );

  services.engine.ask({ op: "friend.read", link }).then(
    (reply) => {
      if (listening.signal.aborted || reopen(reply.id)) return;
      invited = reply;
      screen.redraw();
    },
    (error) => {
      if (!(error instanceof Refusal)) return services.onFailure(error);
      refusal = error;
      screen.redraw();
    },
  );
  return { id: "", close: screen.close, redraw() {} };
}
