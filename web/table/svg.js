/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  element.append(...children);
  return element;
}

/** @type {(className: string, d?: string) => SVGElement} */
export const path = (className, d = "") => svg("path", { class: className, d });

/** @type {(className: string, viewBox: string, ...children: Node[]) => SVGElement} */
export const drawing = (className, viewBox, ...children) =>
  svg("svg", { class: className, viewBox, "aria-hidden": "true" }, ...children);

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Whether a picture must be drawn to show this. It is then taken to show it. @type {(picture: Element, subject: string) => boolean} */
export function isOutOfDate(picture, subject) {
  const isCurrent = drawn.get(picture) === subject && picture.firstChild !== null;
  drawn.set(picture, subject);
  return !isCurrent;
}
