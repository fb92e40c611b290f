// Sockets, Nostr's cryptography and QR codes. The page loads this file only when Python first calls one of them.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { encode } from "uqr";

/** @import { Event, EventTemplate } from "nostr-tools/pure" */
/** @typedef {{key: string} | {secret: string, with: string}} Cipher */

// Milliseconds. After this long out of sight, a phone has probably dropped its connections.
const LONG_HIDDEN = 20_000;

/** @param {import("./index.js").Signal} signal */
function socketPort(signal) {
  /** @type {Map<number, WebSocket>} */
  const sockets = new Map();
  /** @type {Set<string>} */
  const forbiddenHosts = new Set();
  let hiddenAt = Date.now();

  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    if (/^wss?:\/\//.test(blockedURI)) forbiddenHosts.add(new URL(blockedURI).host);
  });
  addEventListener("online", () => signal("socket.resumed", true));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else signal("socket.resumed", Date.now() - hiddenAt > LONG_HIDDEN);
  });

  /** @param {{number: number}} details */
  function close({ number }) {
    const socket = sockets.get(number);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onerror: null, onclose: null }).close();
    sockets.delete(number);
  }

  return {
    /** @param {{number: number, url: string}} details */
    open({ number, url }) {
      close({ number }); // Python numbers them afresh if it is restarted.
      const onEnd = () => {
        close({ number });
        // The browser reports a breach of policy only after the connection has failed.
        setTimeout(() => signal("socket.closed", { number, isForbidden: forbiddenHosts.has(new URL(url).host) }), 100);
      };
      try {
        const socket = new WebSocket(url);
        socket.onopen = () => signal("socket.opened", { number });
        socket.onmessage = ({ data }) => signal("socket.message", { number, text: String(data) });
        socket.onerror = socket.onclose = onEnd;
        sockets.set(number, socket);
      } catch {
        onEnd(); // Safari throws for an address that the policy blocks.
      }
    },
    /** @param {{number: number, text: string}} details */
    send: ({ number, text }) => sockets.get(number)?.send(text),
    close,
  };
}

/** @param {Cipher} cipher */
const keyFor = (cipher) =>
  "key" in cipher ? hexToBytes(cipher.key) : getConversationKey(hexToBytes(cipher.secret), cipher.with);

const cryptoPort = {
  random: () => bytesToHex(generateSecretKey()),

  /** @param {{secret: string}} details */
  publicKey: ({ secret }) => getPublicKey(hexToBytes(secret)),

  /** @param {{text: string, cipher: Cipher, secret: string, header: Omit<EventTemplate, "content">}} details */
  seal: ({ text, cipher, secret, header }) =>
    finalizeEvent({ ...header, content: encrypt(text, keyFor(cipher)) }, hexToBytes(secret)),

  /** @param {{events: Event[], cipher: Cipher, verify: boolean}} details */
  unseal({ events, cipher, verify }) {
    const key = keyFor(cipher);
    return events.map((event) => {
      try {
        return !verify || verifyEvent(event) ? decrypt(event.content, key) : null;
      } catch {
        return null;
      }
    });
  },
};

const qrPort = {
  /** @param {{text: string}} details */
  draw({ text }) {
    const { size, data } = encode(text, { border: 4, ecc: "L" });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  },
};

/** @param {import("./index.js").Signal} signal */
export const networkPorts = (signal) => ({ socket: socketPort(signal), crypto: cryptoPort, qr: qrPort });
