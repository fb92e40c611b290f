"""Finding text that a reader can't see whole."""

CLIPPED = """
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
const styles = new Map();
const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
const isPainted = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)";
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
const faults = new Set();
const lines = [];
const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
  const node = walker.currentNode, owner = node.parentElement, text = node.data.trim().slice(0, 40);
  if (!text || owner.closest("svg, option, .unseen, .loading, [aria-hidden=true]")) continue;
  if (!owner.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
  const range = document.createRange();
  range.selectNodeContents(node);
  for (const box of range.getClientRects()) {
    if (box.width < 2) continue;
    // A line's box is taller than its letters.
    const line = { left: box.left + 1, right: box.right - 1, top: box.top + box.height * 0.3,
                   bottom: box.bottom - box.height * 0.3, node, text };
    let [canScrollAcross, canScrollDown] = [false, false];
    for (let holder = owner; holder !== document.body; holder = holder.parentElement) {
      const style = styleOf(holder), edges = holder.getBoundingClientRect();
      // Only a box of its own, such as a wide table's, may scroll sideways.
      canScrollAcross ||= scrolls(style.overflowX) && !holder.matches(".dialog-body, .side-log");
      canScrollDown ||= scrolls(style.overflowY);
      const isBound = style.overflowX !== "visible" || isPainted(style) || holder.matches("main");
      if (!isBound || style.display === "inline" || style.display === "contents") continue;
      const isAcross = line.left < edges.left || line.right > edges.right;
      const isDown = line.top < edges.top || line.bottom > edges.bottom;
      if ((isAcross && !canScrollAcross) || (isDown && !canScrollDown)) faults.add(`"${text}" is cut`);
    }
    if (!canScrollAcross && (line.left < 0 || line.right > innerWidth)) faults.add(`"${text}" is off the screen`);
    if (!canScrollDown && scope.querySelector(".game")) lines.push(line);
  }
}
for (const line of lines) {
  for (const x of [line.left + 1, (line.left + line.right) / 2, line.right - 1]) {
    const top = document.elementFromPoint(x, (line.top + line.bottom) / 2);
    const cover = top?.closest(".card, .sheet, .button, .go, .board");
    if (cover && !cover.contains(line.node)) faults.add(`"${line.text}" is covered by .${cover.classList[0]}`);
  }
  for (const other of lines) {
    const meets = line.left < other.right && other.left < line.right
      && line.top < other.bottom && other.top < line.bottom;
    if (meets && line.text < other.text) faults.add(`"${line.text}" runs into "${other.text}"`);
  }
}
const ruler = new OffscreenCanvas(1, 1).getContext("2d");
for (const list of scope.querySelectorAll("select")) {
  if (!list.checkVisibility()) continue;
  const { fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(list);
  ruler.font = `${fontSize} ${fontFamily}`;
  const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 16;
  for (const { text } of list.options) {
    if (ruler.measureText(text).width > room) faults.add(`"${text}" is cut in a list`);
  }
}
return [...faults];
"""


def clipped_text(page):
    """Text on the screen, or in the top dialog, that is cut, spills out of its box, or is covered."""
    return page.run(CLIPPED)
