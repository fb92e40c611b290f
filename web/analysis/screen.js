// The full screen that the analysis board and the review share: the tools, the table, the stepper and a panel.

import { html, nothing } from "lit-html";
import { openScreen, topScreen } from "../panels/screens.js";
import { isDialogOpen } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { listenToKeys } from "../ui/keys.js";
import { createBoard } from "./board.js";
import { enterHistory, showInAddress } from "./browser-history.js";
import { openLinkDialog, openPlayOnDialog } from "./dialogs.js";
import { boardIcon } from "./icons.js";
import { setDialogsAside } from "./set-aside.js";
import { stepByKey, stepper } from "./stepper.js";
import "./screen.css";

/** @import { Step } from "../generated/protocol/analysis.js" */
/** @import { Question } from "./board.js" */
/** @import { IconName } from "./icons.js" */
/** @import { SetUp } from "./set-up.js" */
/** @import { Services } from "./types.js" */

/**
 * @typedef {object} Contents
 * @property {"analysis" | "review"} name
 * @property {() => unknown} panel
 * @property {() => boolean} isBusy
 * @property {() => void} onSetUp
 * @property {() => SetUp | null} [setUp] takes the panel's place while it is open
 * @property {(step: Step) => Question | null} [questionAt]
 * @property {() => void} [onStep]
 * @property {(() => void) | undefined} [onClose]
 * @property {boolean} [isPrivate] the address mustn't hold its position
 * @property {boolean} [isLinked] the page's address already stands for this screen
 */

/**
 * @param {Services} services
 * @param {Contents} contents
 */
export function openBoardScreen(services, contents) {
  const { name } = contents;
  const isReview = name === "review";
  const listening = new AbortController();
  const setUp = () => contents.setUp?.() ?? null;
  /** @type {import("../panels/screens.js").Screen} */
  const own = { template, phase: () => "analysis", waiting: () => !contents.isBusy() && !board.isBusy(), onClose };

  // Before the table is made, so that these keys come before its own.
  listenToKeys((event) => {
    if (topScreen() !== own || isDialogOpen()) return undefined;
    const editor = setUp();
    return editor ? editor.commandFor(event) : stepByKey(board, event);
  }, listening.signal);

  const board = createBoard(services, {
    isRecord: isReview,
    draw: () => screen.redraw(),
    questionAt: (step) => contents.questionAt?.(step) ?? null,
    onStep() {
      if (!isReview && !contents.isPrivate && topScreen() === own) showInAddress(board.position());
      contents.onStep?.();
      scrollToTop();
    },
  });
  const putDialogsBack = setDialogsAside();
  const screen = openScreen(own);
  const leaveHistory = enterHistory(screen.close, !!contents.isLinked);
  if (isReview) showInAddress(null);

  function onClose() {
    listening.abort();
    leaveHistory();
    board.table.destroy();
    putDialogsBack({ reopen: !services.lobby.state.isStarting });
    if (!services.lobby.state.isStarting) contents.onClose?.();
  }

  function scrollToTop() {
    if (topScreen() !== own) return;
    for (const part of document.querySelectorAll(".analysis, .analysis-panel")) part.scrollTo(0, 0);
  }

  /** @type {(tool: IconName & import("../ui/i18n.js").KeyPart<"analysis.tool.">, action: (() => void) | null) => unknown} */
  const toolButton = (tool, action) =>
    html`<button type="button" data-analysis=${tool} data-tool=${tool === "back" ? "close" : nothing} aria-disabled=${!action}
      @click=${() => action?.()}>${boardIcon(tool)}<span>${t(`analysis.tool.${tool}`)}</span></button>`;

  const title = () => t(setUp() ? "analysis.set-up.title" : isReview ? "coach.review.title" : "analysis.title");

  function tools() {
    const [position, editor, toPlay] = [board.position(), setUp(), board.step()?.position];
    const others = html`${toolButton("set-up", contents.onSetUp)}
      ${toolButton("link", position ? () => openLinkDialog(position) : null)}
      ${toolButton("play-on", toPlay ? () => openPlayOnDialog(services, toPlay) : null)}`;
    return html`<header class="analysis-tools">
      ${toolButton("back", editor?.cancel ?? screen.close)}<p class="analysis-title" aria-hidden="true">${title()}</p>${editor ? nothing : others}
    </header>`;
  }

  function template() {
    const editor = setUp();
    const table = board.table.scene() ? board.table.element : html`<main>${services.notices()}</main>`;
    return html`<div class="analysis" data-screen=${name} data-setting-up=${editor ? (editor.isPossible() ? "possible" : "unfinished") : nothing}>
      ${tools()}
      <div class="analysis-table felt" ?inert=${!!editor}>${table}${editor || !board.step() ? nothing : stepper(board)}</div>
      <section class="analysis-panel coach" data-dialog=${name} tabindex="0" aria-labelledby="analysis-title"
        role=${editor ? "main" : nothing}>
        ${editor ? html`<h1 class="unseen">${t("app.title")}</h1>` : nothing}
        <h2 class="unseen" id="analysis-title">${title()}</h2>
        ${editor ? editor.view() : contents.panel()}
      </section>
    </div>`;
  }

  return {
    board,
    scrollToTop,
    close: screen.close,
    isOpen: () => !listening.signal.aborted,
    draw() {
      board.table.redraw();
      screen.redraw();
    },
  };
}
