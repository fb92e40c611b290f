// The analysis board for one position, from a link, a hint or the set-up form.

import { html, nothing } from "lit-html";
import { thinking } from "../coach/parts.js";
import { Refusal } from "../runtime/failure.js";
import { t } from "../ui/i18n.js";
import { onForward } from "./browser-history.js";
import { createPositionPanel } from "./position-panel.js";
import { refusalNote } from "./refusals.js";
import { openBoardScreen } from "./screen.js";
import { createSetUp } from "./set-up.js";

/** @import { SetUp } from "./set-up.js" */
/** @import { Services } from "./types.js" */

const EXAMPLE = "dealer 62-66 hand 4C 5H 7D 8S 8H KC";

/**
 * @param {Services} services
 * @param {object} options
 * @param {string | null} options.position without one, the board shows an example
 * @param {import("../generated/protocol/analysis.js").MatchSoFar} [options.match] of the game that it comes from
 * @param {boolean} [options.startsInSetUp]
 * @param {boolean} [options.isPrivate]
 * @param {boolean} [options.isLinked]
 * @param {() => void} [options.onClose]
 */
export function openPosition(
  services,
  { position, match, isPrivate = false, startsInSetUp = false, isLinked = false, onClose },
) {
  /** @type {SetUp | null} */
  let setUp = null;
  let isLoading = true;
  let isExample = !position;
  let isHint = false;
  /** @type {unknown} */
  let failure = null;

  onForward((linked) => openPosition(services, { position: linked, isLinked: true }));
  const screen = openBoardScreen(services, {
    name: "analysis",
    isLinked,
    isPrivate,
    onClose,
    panel,
    setUp: () => setUp,
    onSetUp: editPosition,
    onStep: markIfItHelps,
    isBusy: () => isLoading || !!setUp?.isBusy(),
  });
  const { board, draw } = screen;
  const positionPanel = createPositionPanel(board, draw);

  /** However the board was opened, showing the hand that the player holds in the saved game is a hint. */
  async function markIfItHelps() {
    const [shown, save] = [board.position(), services.store.readGame()?.save];
    if (isHint || !shown || !save) return;
    // A save that can't be read is reported when it is opened.
    const helped = await services.engine.ask({ op: "analysis.helps", position: shown, save }).catch(() => null);
    if (!helped || helped.id === null) return;
    isHint = true;
    services.game.countAsHint(helped.id);
    if (screen.isOpen()) draw();
  }

  function editPosition() {
    openSetUp(isExample ? "" : (board.position() ?? ""));
  }

  /** @param {string} text */
  function openSetUp(text) {
    const editor = createSetUp(services, {
      text,
      draw,
      onPossible: (line) => setUp === editor && screen.isOpen() && board.preview(line),
      onDone(line) {
        [setUp, isExample, startsInSetUp] = [null, false, false];
        if (screen.isOpen()) board.load(line);
      },
      cancel() {
        setUp = null;
        if (board.step() && !startsInSetUp) board.go(board.state.index);
        else screen.close();
      },
    });
    setUp = editor;
    board.freeze();
    draw();
    screen.scrollToTop();
  }

  function panel() {
    if (!board.step()) return failure ? refusalNote(failure) : thinking();
    const invitation = html`<p class="analysis-note">${t("analysis.example")}
      <button type="button" class="button" data-analysis="own" @click=${editPosition}>${t("analysis.set-up.own")}</button></p>`;
    return html`${isExample && board.state.index === 0 ? invitation : nothing}${positionPanel("line")}
      ${isHint ? html`<p class="analysis-key" data-analysis="as-hint">${t("analysis.as-hint")}</p>` : nothing}
      ${board.state.main?.suitsAssumed ? html`<p class="analysis-key" data-analysis="suits">${t("analysis.suits-assumed")}</p>` : nothing}`;
  }

  async function load() {
    try {
      const line = await services.engine.ask({ op: "analysis.open", position: position || EXAMPLE });
      if (!screen.isOpen()) return;
      board.load(match ? { ...line, match } : line);
      if (startsInSetUp) editPosition();
    } catch (error) {
      if (error instanceof Refusal && position) openSetUp(position);
      else failure = error;
    }
    isLoading = false;
    draw();
  }

  void load();
}

/**
 * The board at the choice that the player faces. A covered hand stays covered.
 * @param {Services} services
 */
export async function openTable(services) {
  const { engine, game } = services;
  // If Python has stopped, the board says so when it asks about the example.
  const here = game.isChoosingCards()
    ? await engine.ask({ op: "analysis.here", save: game.save() }).catch(() => null)
    : null;
  openPosition(services, here?.position ? here : { position: null });
}
