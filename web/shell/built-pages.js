// The pages that Python's views wrote when the site was built. ES5, because boot.js uses it.

/**
 * @typedef {object} BuiltPages
 * @property {Record<string, import("./patch.js").Page>} screens by address
 * @property {string} waiting HTML, in place of any other screen
 * @property {string} failure HTML
 * @property {string} loading the progress bar's label
 */

/** @returns {Record<string, BuiltPages>} by language */
export var readBuiltPages = () => JSON.parse(document.getElementById("built-pages")?.textContent || "{}");

/** @type {(pages: Record<string, BuiltPages>, chosen?: string) => string} */
export function chooseLanguage(pages, chosen) {
  var inLink = /[?&]lang=(\w+)/.exec(location.search);
  var wishes = [inLink ? inLink[1] : "", chosen || ""].concat(navigator.languages || [navigator.language || ""]);
  return wishes.map((tag) => tag.slice(0, 2).toLowerCase()).filter((tag) => tag in pages)[0] || "en";
}
