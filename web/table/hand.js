// What the hand does without waiting for Python: raising a picked card, and keeping the keyboard among the cards.

import { topDialog } from "../shell/dialog.js";

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
/** @param {HTMLElement} root */
const cardsIn = (root) => all(root, "[data-hand] button");
/** @param {HTMLElement} root */
const focusedPlace = (root) => cardsIn(root).indexOf(/** @type {HTMLElement} */ (document.activeElement));

/** Set once the focus has been used in a throw, or to confirm a card, until the next card is asked for. */
let isOwedToHand = false;

/** Python's reply follows, and is the truth. It alone decides which card gives way to one pick too many. @param {Element} card */
function raiseAtOnce(card) {
  const hand = /** @type {HTMLElement} */ (card.parentElement);
  const isPicked = card.getAttribute("aria-pressed") === "true";
  const picks = all(hand, "[aria-pressed=true]").length + (isPicked ? -1 : 1);
  if (picks > Number(hand.dataset.picks)) return;
  card.setAttribute("aria-pressed", String(!isPicked));
  document.querySelector("[data-action=discard]")?.toggleAttribute("disabled", picks < Number(hand.dataset.picks));
}

/** Pointing at a line of a count lights its cards. @type {(root: HTMLElement, target: Element) => void} */
function lightCards(root, target) {
  const line = target.closest("[data-lights]");
  if (!line && !root.querySelector("[data-pointed]")) return;
  const cards = line?.getAttribute("data-lights")?.split(" ") ?? [];
  for (const each of all(root, "[data-lights]")) each.toggleAttribute("data-pointed", each === line);
  for (const card of all(root, ".middle .mover"))
    card.toggleAttribute("data-lit", cards.includes(card.dataset.key ?? ""));
}

/** @param {HTMLElement} root */
export function listenToHand(root) {
  addEventListener("pointerdown", () => (isOwedToHand = false), true);
  root.addEventListener("pointerover", ({ target }) => lightCards(root, /** @type {Element} */ (target)));
  root.addEventListener("click", ({ target }) => {
    const card = /** @type {Element} */ (target).closest("[data-picks] > [data-press]");
    if (card) raiseAtOnce(card);
  });
  addEventListener("keydown", (event) => {
    const [step, cards] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], cardsIn(root)];
    const isTaken = topDialog() || root.querySelector(`[data-keys~="${CSS.escape(event.key)}"]`);
    const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (!step || !cards.length || isTaken || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    const place = focusedPlace(root);
    event.preventDefault();
    cards.at(place < 0 ? Math.min(step, 0) : (place + step) % cards.length)?.focus();
  });
}

/**
 * Otherwise the focus would fall to the page, and the next Enter would hand the player's choice to the computer.
 * @type {(root: HTMLElement, draw: () => void) => void}
 */
export function keepingFocus(root, draw) {
  const [place, focused] = [focusedPlace(root), document.activeElement];
  if (focused?.matches("[data-action=discard], [data-action=play-card], [data-picks] > button")) isOwedToHand = true;
  draw();
  const [cards, [playable]] = [cardsIn(root), all(root, "[data-hand] [data-playable]")];
  const isLost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
  // If the card that the keyboard was on has gone, its neighbour is next.
  if (isLost && place >= 0) cards[Math.min(place, cards.length - 1)]?.focus();
  else if (isLost && isOwedToHand) playable?.focus();
  if ((playable && !root.querySelector("[data-confirming]")) || !cards.length) isOwedToHand = false;
}
