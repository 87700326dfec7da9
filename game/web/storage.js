// @ts-check
// The browser's storage, in which one tab at a time may save.

const NAME = "grandpas-farm";
/** Names the tab that may. */
const OWNER_KEY = "grandpas-farm-tab";
const thisTab = String(Math.random());
let isOwner = true;

/**
 * A page that is being reloaded takes a moment to let go.
 * @returns {Promise<boolean>}
 */
const takeTheLock = () =>
  new Promise((settled) => {
    const holdForEver = () => new Promise(() => settled(true));
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 3000);
    navigator.locks
      .request(NAME, { signal: patience.signal }, holdForEver)
      .catch((error) => settled(error.name === "SecurityError"));
  });

/**
 * Over plain HTTP there are no locks. A tab that is too deeply asleep to answer loses its turn.
 * @returns {Promise<boolean>}
 */
const askTheOtherTabs = () =>
  new Promise((settled) => {
    const channel = new BroadcastChannel(NAME);
    channel.addEventListener("message", ({ data }) => {
      if (data === "taken") settled(false);
      else if (localStorage.getItem(OWNER_KEY) === thisTab) channel.postMessage("taken");
    });
    channel.postMessage("free?");
    setTimeout(() => settled(true), 1000);
  });

let hasSigned = false;

/** @returns {Promise<void>} */
export async function claimStorage() {
  isOwner = await (navigator.locks ? takeTheLock() : askTheOtherTabs());
  try {
    if (isOwner) localStorage.setItem(OWNER_KEY, thisTab);
    hasSigned = isOwner;
  } catch {
    // It is full or forbidden, which the game finds out and explains.
  }
}

/** @returns {boolean} */
function hasLostItsTurn() {
  const hasLost = hasSigned && (localStorage.getItem(OWNER_KEY) ?? thisTab) !== thisTab;
  // What this tab holds is out of date.
  if (hasLost) location.reload();
  return hasLost;
}

let isSecure = false;
let hasAsked = false;

export const storage = {
  /** @returns {boolean} */
  ownsStorage: () => isOwner,
  /** @type {(key: string) => string | null} */
  load: (key) => localStorage.getItem(key),
  /** @type {(key: string, text: string) => void} */
  store(key, text) {
    if (hasLostItsTurn()) throw new Error("another tab has the farm");
    localStorage.setItem(key, text);
  },
  /** @type {(key: string) => void} */
  forget(key) {
    if (!hasLostItsTurn()) localStorage.removeItem(key);
  },
  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  /** @returns {boolean} Until the browser has answered, it is given the benefit of the doubt. */
  secureStorage() {
    if (!hasAsked && navigator.storage?.persist) {
      hasAsked = isSecure = true;
      navigator.storage.persist().then(
        (agreed) => (isSecure = agreed),
        () => (isSecure = false),
      );
    }
    return isSecure;
  },
};
