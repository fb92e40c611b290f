// ES5, because boot.js uses it.

var LINK_LIFE_MS = 60000;

/**
 * The local time, for a file's name. To the millisecond, so that two files never share a name.
 * @param {Date} date
 */
function stamp(date) {
  var local = new Date(date.getTime() - date.getTimezoneOffset() * 60000);
  return Number(local) ? local.toISOString().slice(0, -1).replace(/\D/g, "-") : "undated";
}

/**
 * Offers text as the file NAME-DATE.KIND.
 * @param {string} name
 * @param {string} text
 * @param {"json" | "csv"} [kind] by default, JSON
 */
export function download(name, text, kind) {
  var link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: kind === "csv" ? "text/csv" : "application/json" }));
  link.download = `${name}-${stamp(new Date())}.${kind || "json"}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
