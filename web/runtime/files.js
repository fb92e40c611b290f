/** Begins the names of the cache and locks, so that copies of the game in different folders keep their own files. */
export const PREFIX = `cribbage:${location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "")}:`;

/** Python's worker and the service worker share one cache, so that nothing is downloaded twice. */
export const CACHE_NAME = `${PREFIX}files`;
