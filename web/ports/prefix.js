// ES5, because boot.js uses it.

var named = document.querySelector('meta[name="cribbage-storage"]');
var folder = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");

/** @param {string} name */
export var prefixOf = (name) => `cribbage:${name}:`;

/**
 * Begins the name of everything that a player stores. It has the page's folder in it, which keeps copies of the game
 * on one origin apart, unless the site was built with a storage name.
 */
export var PREFIX = prefixOf(named?.getAttribute("content") || folder);
