// @ts-check
// What Safari allows only inside a tap's own handler. The game hears of a tap a frame later, so it
// lists its controls beforehand, and the page runs their errands for it.

import { chooseFile, paste } from "./inbox.js";
import { canvas } from "./page.js";

/**
 * @typedef {{ kind: "copy" | "paste" | "choose" | "open", text?: string }} Errand
 * @typedef {{ name: string, box: number[], isMain: boolean, errand: Errand | null }} Control
 */

/** As in the game: a press that moves further may be a drag. */
const DRAG_PIXELS = 8;

/** @type {Control[]} */
let controls = [];
/** @type {{ kind: string, worked: boolean } | undefined} */
let justRun;

/**
 * The old way, since it says at once whether it worked, and needs neither HTTPS nor a frame's leave.
 * @param {string} text
 * @returns {boolean}
 */
function copy(text) {
  // Safari copies only from a selection, and a text field would take the game's focus.
  const holder = document.body.appendChild(Object.assign(document.createElement("pre"), { textContent: "." }));
  getSelection()?.selectAllChildren(holder);
  let isCopied = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  addEventListener("copy", fill);
  const isAllowed = document.execCommand("copy");
  removeEventListener("copy", fill);
  holder.remove();
  return isAllowed && isCopied;
}

/**
 * @param {string} address
 * @returns {boolean}
 */
function openLink(address) {
  // `noopener` would hide whether it opened.
  const opened = open(address, "_blank");
  if (opened) opened.opener = null;
  return Boolean(opened);
}

/**
 * @param {Errand} errand
 * @returns {boolean}
 */
function run({ kind, text = "" }) {
  if (kind === "copy") return copy(text);
  if (kind === "open") return openLink(text);
  if (kind === "paste") paste();
  else chooseFile();
  return true;
}

export function runErrandsOnTaps() {
  /** @type {PointerEvent | undefined} */
  let landing;
  const forget = () => (justRun = undefined);
  addEventListener("keydown", forget, true);
  addEventListener("pointerdown", forget, true);
  canvas.addEventListener("pointerdown", (event) => (landing = event.isPrimary ? event : undefined));
  const onLift = (/** @type {PointerEvent} */ event) => {
    if (event.target !== canvas || event.button !== 0 || event.pointerId !== landing?.pointerId) return;
    if (Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY) >= DRAG_PIXELS) return;
    const { offsetX: x, offsetY: y } = event;
    const under = controls.find(({ box: [left, top, right, bottom] }) => x >= left && x <= right && y >= top && y <= bottom);
    if (under?.errand) justRun = { kind: under.errand.kind, worked: run(under.errand) };
  };
  // Before the engine's own, which may play a frame.
  addEventListener("pointerup", onLift, true);
}

export const errands = {
  /** @type {(json: string) => void} */
  listControls: (json) => void (controls = JSON.parse(json)),
  /** @returns {Control[]} For the package's check. */
  controls: () => controls,
  /** @type {(json: string) => boolean} */
  runErrand(json) {
    const errand = /** @type {Errand} */ (JSON.parse(json));
    const earlier = justRun;
    justRun = undefined;
    return earlier?.kind === errand.kind ? earlier.worked : run(errand);
  },
  /** @type {(name: string, bytes: Uint8Array) => void} */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
