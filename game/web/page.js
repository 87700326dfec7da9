// @ts-check
// Keeps the browser out of the game's way.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

export function prepareThePage() {
  startSoundOnTheFirstGesture();
  keepInputForTheGame();
  lockThePointerWhileItIsWanted();
  fitTheWindow();
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakefulness;

/**
 * A gamepad, or a replay, would not keep the screen on by itself.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted === Boolean(wakefulness)) return;
  wakefulness?.then((lock) => lock?.release());
  wakefulness = isWanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}

/** A browser lets sound start only after a gesture, and the game opens its output before any. */
function startSoundOnTheFirstGesture() {
  /** @type {AudioContext[]} */
  const outputs = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      outputs.push(this);
    }
  };
  const follow = () => outputs.forEach((output) => (document.hidden ? output.suspend() : output.resume()).catch(() => {}));
  for (const event of ["pointerup", "touchend", "keydown", "visibilitychange"]) document.addEventListener(event, follow, true);
}

/** Reloading, zooming and the other shortcuts stay the browser's. */
function keepInputForTheGame() {
  canvas.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !/^F\d/.test(event.key)) event.preventDefault();
  });
  for (const name of ["contextmenu", "wheel", "touchend"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // An iPhone has no full screen, and the engine would stop on asking for it.
  if (!canvas.requestFullscreen && !("webkitRequestFullscreen" in canvas)) Object.assign(canvas, { webkitRequestFullscreen() {} });
}

/** Esc gives the pointer back without a key event, so that is told as a loss of focus. */
function lockThePointerWhileItIsWanted() {
  const isWanted = () => canvas.hasAttribute("data-wants-pointer");
  const follow = () => {
    if (isWanted() === (document.pointerLockElement === canvas)) return;
    // A browser refuses without a recent gesture, and the next click asks again.
    if (isWanted()) Promise.resolve(canvas.requestPointerLock?.()).catch(() => {});
    else document.exitPointerLock();
  };
  new MutationObserver(follow).observe(canvas, { attributeFilter: ["data-wants-pointer"] });
  canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && follow());
  document.addEventListener("pointerlockchange", () => {
    if (document.pointerLockElement) follow();
    else if (isWanted()) for (const name of ["blur", "focus"]) canvas.dispatchEvent(new FocusEvent(name));
  });
}

/** A window that is smaller than the game's smallest shows it shrunk, instead of cut. */
function fitTheWindow() {
  const frame = /** @type {HTMLElement} */ (canvas.parentElement);
  const fit = () => {
    const scale = Math.min(1, innerWidth / 640, innerHeight / 360);
    Object.assign(frame.style, { width: `${100 / scale}%`, height: `${100 / scale}%`, transform: `scale(${scale})` });
  };
  fit();
  addEventListener("resize", fit);
  // A browser that emulates a phone gives this at the wrong density. Without it, the engine works it out.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}
