// @ts-check
// What the page lends the game. game/crates/platform/src/web.rs has the other side of each function.

import { raise, stop } from "./curtain.js";
import { errands } from "./errands.js";
import { received } from "./inbox.js";
import { languages, speak } from "./language.js";
import { canvas, keepAwake } from "./page.js";
import { storage } from "./storage.js";

export const farmHost = {
  ...storage,
  ...errands,
  received,
  languages,
  /** @returns {number} */
  clockOffset: () => -60 * new Date().getTimezoneOffset(),
  /** @returns {number[]} */
  windowShape: () => [innerWidth, innerHeight, devicePixelRatio],
  /** @returns {string | undefined} */
  ownAddress: () => (top === self ? location.origin + location.pathname : undefined),

  /** @type {(isWanted: boolean) => void} */
  wantPointer: (isWanted) => void canvas.toggleAttribute("data-wants-pointer", isWanted),

  /** @type {(place: string, language: string, isPlaying: boolean) => void} */
  describe(place, language, isPlaying) {
    raise();
    keepAwake(isPlaying);
    if (document.body.dataset.place !== place) document.body.dataset.place = place;
    if (document.documentElement.lang !== language) speak([language]);
  },

  /** @returns {string} */
  stack() {
    // The usual ten would all be the panic's own.
    Object.assign(Error, { stackTraceLimit: 80 });
    return new Error().stack ?? "";
  },
  crashed: stop,
};
