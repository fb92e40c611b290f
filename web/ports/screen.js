// Keeps the screen on. The browser lets go of the lock whenever the page is hidden.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function update() {
  void lock?.then((held) => held?.release());
  // It may be refused, as when the battery is low. The screen then sleeps as usual.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
document.addEventListener("visibilitychange", update);

export const screenPort = {
  /** @param {{isOn: boolean}} details */
  keepOn({ isOn }) {
    isWanted = isOn;
    update();
  },
};
