// Ignores a tap or key that was meant for what was on the screen a moment ago, such as the second half of a double
// tap. It watches the whole page, so no button or dialog needs code of its own. Input that can't be such a repeat
// (a tap somewhere else, another key, a control that was already there) is never held up, except that a fast double
// tap doesn't pick a card and put it back.
//
// A control may adjust the guard with `data-guard`:
//   "brief"   pressing it again soon is ordinary play. Only a fast double tap is ignored, and no fresh key.
//   "strict"  Enter would do something that can't be undone. It is ignored until the keys have been still a moment.
// A control that moves, or changes its meaning but not its label, says so by changing `data-state`.
// A table says in `data-question` what the player is asked. That is empty during a pause, which Enter may be meant to
// hurry.

import { topDialog } from "./dialog.js";

// Milliseconds.
const SLOW_DOUBLE_TAP = 800;
const FAST_DOUBLE_TAP = 350;
const REACTION_TIME = 400;
// Pixels.
const FINGER_RADIUS = 12;
const SAME_PLACE = 48;

const CONTROLS = "button, a[href], input, select, textarea, summary, label, [role=button]";
// A second press undoes the first.
const TOGGLES = "[aria-pressed], [aria-expanded], summary";

/**
 * @typedef {{clientX: number, clientY: number}} Point
 * @typedef {Point & {time: number, controls: Map<Element, string>, pressed: Element | null, isTouch: boolean}} Tap
 *   `controls` were under the finger, each with its label; `pressed` is the one that was tapped
 * @typedef {{element: HTMLElement | null, label: string, question: string}} EnterTarget
 * @typedef {{time: number, key: string, target: EnterTarget}} KeyPress `target` is what Enter stood for then
 */

// At most one of these is set: the latest input that was let through.
/** @type {Tap | null} */
let lastTap = null;
/** @type {KeyPress | null} */
let lastKey = null;

/** @type {EnterTarget} */
const NO_TARGET = { element: null, label: "", question: "" };
let enterTarget = NO_TARGET;
let questionTime = 0;
let isPageWaiting = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @type {(one: Point, other: Point) => boolean} */
const isSamePlace = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_PLACE;

/** @type {(element: Element, point: Point, margin: number) => boolean} */
function covers(element, { clientX: x, clientY: y }, margin) {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/**
 * A dialog's backdrop counts as a control, since a tap there closes it.
 * @param {Point} point
 */
function controlsUnder(point) {
  const dialog = topDialog();
  if (dialog && !covers(dialog, point, 0)) return [dialog];
  return [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((control) =>
    covers(control, point, FINGER_RADIUS),
  );
}

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof HTMLDialogElement ? target : target instanceof Element ? target.closest(CONTROLS) : null;

/**
 * Patching reuses elements, so a control with another label is another control. So is one that did nothing when it
 * was tapped and works now, like a card tapped to hurry a pause.
 * @type {(control: Element, pressed: Element | null) => string}
 */
function labelOf(control, pressed) {
  if (control instanceof HTMLDialogElement) return "backdrop";
  const isOff = control === pressed && control.getAttribute("aria-disabled") === "true";
  return `${control.textContent} ${control.getAttribute("aria-label")} ${control.getAttribute("data-state")} ${isOff}`;
}

/**
 * The time until which a tap on a control under the finger is ignored.
 * @type {(control: Element, tap: Tap) => number}
 */
function tapGuardEnd(control, { time, controls, pressed, isTouch }) {
  const isUnchanged = controls.get(control) === labelOf(control, pressed);
  if (control.matches(":disabled, [aria-disabled=true]")) return 0;
  if (isUnchanged) return isTouch && control === pressed && control.matches(TOGGLES) ? time + FAST_DOUBLE_TAP : 0;
  return time + (control.matches("[data-guard=brief]") ? FAST_DOUBLE_TAP : SLOW_DOUBLE_TAP);
}

function findEnterTarget() {
  const scope = topDialog() ?? document;
  const focused = document.activeElement?.matches(CONTROLS) ? document.activeElement : null;
  const found = focused ?? scope.querySelector("[data-enter]") ?? scope.querySelector("main");
  const element = found instanceof HTMLElement ? found : null;
  const label = element?.matches("main") === false ? labelOf(element, element) : "";
  const question = scope.querySelector("[data-question]")?.getAttribute("data-question") ?? "";
  if (question !== enterTarget.question) questionTime = performance.now();
  const isSame = element === enterTarget.element && label === enterTarget.label && question === enterTarget.question;
  if (!isSame) enterTarget = { element, label, question };
}

/** @param {string} key */
const isEnterOrSpace = (key) => key === "Enter" || key === " ";
/** @param {string} key */
const isDigit = (key) => /^\d$/.test(key);

/** The time until which Enter, and a repeat of the last digit, are ignored. */
function keyGuardEnd() {
  const { element, label, question } = enterTarget;
  const guard = element?.dataset.guard;
  if (!element || guard === "brief" || lastKey?.target === enterTarget) return 0;
  const isAfterPause = element.closest(':root:not([data-pace="instant"]) [data-question]') !== null;
  // Enter may be meant for the pause if the last key came before the question did, or if it would do lasting harm.
  const mayBeHurrying = isAfterPause && (lastKey ? lastKey.time < questionTime : guard === "strict");
  const afterReacting = mayBeHurrying ? questionTime + REACTION_TIME : 0;
  if (!lastKey) return afterReacting;
  const { time, key, target } = lastKey;
  // With no pause between, the same Enter for the same action is a choice to go on as before.
  if (isEnterOrSpace(key) && !isAfterPause && label === target.label && element.matches("[data-enter]")) return 0;
  const mayBeStray = isEnterOrSpace(key) || (isDigit(key) && (guard === "strict" || question !== target.question));
  return Math.max(afterReacting, mayBeStray ? time + SLOW_DOUBLE_TAP : 0);
}

/** Updates `data-waiting` and `data-guarding` on the body, from which scripts and tests learn when input counts. */
function refresh() {
  findEnterTarget();
  const [now, tap] = [performance.now(), lastTap];
  const underFinger = tap && now < tap.time + SLOW_DOUBLE_TAP ? controlsUnder(tap) : [];
  const end = Math.max(keyGuardEnd(), ...underFinger.map((control) => (tap ? tapGuardEnd(control, tap) : 0)));
  const isGuarding = now < end;
  clearTimeout(timer);
  if (isGuarding) timer = setTimeout(refresh, end - now);
  document.body.toggleAttribute("data-guarding", isGuarding);
  if (isPageWaiting && !isGuarding) document.body.dataset.waiting = "true";
  else delete document.body.dataset.waiting;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Times are the events' own, so a busy page that handles two taps late still knows how far apart they were.
function guardTaps() {
  let [pressTime, isTouch] = [0, false];
  /** @param {MouseEvent} event */
  function isStray(event) {
    const control = controlOf(event);
    if (!lastTap || !control || !isSamePlace(event, lastTap)) return false;
    // A mouse has its own idea of a double click, which its owner may have set.
    if (!isTouch && event.detail === 2 && control.matches(TOGGLES)) return true;
    return pressTime < tapGuardEnd(control, lastTap) && controlsUnder(lastTap).includes(control);
  }
  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click with no count came from a key or a script.
    if (!event.detail) return;
    if (isStray(event)) return ignore(event);
    const { clientX, clientY, timeStamp: time } = event;
    const pressed = controlOf(event);
    const controls = new Map(controlsUnder(event).map((control) => [control, labelOf(control, pressed)]));
    [lastTap, lastKey] = [{ clientX, clientY, time, controls, pressed, isTouch }, null];
    refresh();
  }
  /** @param {PointerEvent} event */
  function onMove(event) {
    if (!lastTap || event.pointerType !== "mouse" || isSamePlace(event, lastTap)) return;
    lastTap = null;
    refresh();
  }
  addEventListener(
    "pointerdown",
    (event) => ([pressTime, isTouch] = [event.timeStamp, event.pointerType === "touch"]),
    true,
  );
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", (event) => isStray(event) && ignore(event), true);
  addEventListener("click", onClick, true);
  addEventListener("pointermove", onMove, true);
}

function guardKeys() {
  let ignoredKey = "";
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, timeStamp: time, repeat } = event;
    findEnterTarget();
    const isGuarded = isEnterOrSpace(key) || (isDigit(key) && key === lastKey?.key);
    // A held Enter would press each control in turn as the focus moves on.
    const isStray = (repeat && key === "Enter") || (isGuarded && time < keyGuardEnd());
    ignoredKey = isStray ? key : "";
    if (!isStray) [lastTap, lastKey] = [null, { time, key, target: enterTarget }];
    else {
      ignore(event);
      // Remembered as a press at nothing, so that the wait begins again.
      if (enterTarget.element?.dataset.guard === "strict") lastKey = { time, key, target: NO_TARGET };
    }
    refresh();
  }
  addEventListener("keydown", onKey, true);
  // Space presses a button as it is released.
  addEventListener("keyup", (event) => event.key === ignoredKey && ignore(event), true);
}

/** Call once, before anything else listens for input. */
export function guardAgainstStrayInput() {
  guardTaps();
  guardKeys();
  addEventListener("focusin", refresh);
}

/**
 * Say whether the page awaits the player. `data-waiting` follows, except while input is being ignored.
 * @param {boolean} isWaiting
 */
export function setWaiting(isWaiting) {
  isPageWaiting = isWaiting;
  refresh();
}
