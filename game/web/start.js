// @ts-check
// Downloads the game behind a loading bar, starts it, and keeps the browser out of its way.

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));
const build = document.body.dataset.build;

function speakTheVisitorsLanguage() {
  const parts = [.../** @type {NodeListOf<HTMLElement>} */ (document.body.querySelectorAll("[lang]"))];
  const partFor = (/** @type {string} */ tag) =>
    parts.find((part) => part.lang === tag) ?? parts.find((part) => part.lang.split("-")[0] === tag.split("-")[0]);
  const language = navigator.languages.map(partFor).find(Boolean)?.lang ?? "en";
  for (const part of parts) part.hidden = part.lang !== language;
  document.documentElement.lang = language;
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

/** @returns {Promise<Response>} */
async function download() {
  const response = await fetch(`game.wasm?${build}`);
  if (!response.ok || !response.body) throw new Error(`game.wasm: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // With this type it compiles as it arrives, whatever the server called it.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  canvas.dataset.fault ??= String(cause);
  curtain.hidden = false;
  curtain.classList.add("failed");
}

speakTheVisitorsLanguage();
startSoundOnTheFirstGesture();
keepInputForTheGame();
lockThePointerWhileItIsWanted();
fitTheWindow();
addEventListener("error", (event) => event.error && fail(event.error));
addEventListener("farm-shown", () => (curtain.hidden = true), { once: true });
try {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("there is no WebGL2");
  const farmGame = await import(`./game.js?${build}`);
  Object.assign(window, { farmGame });
  await Reflect.get(window, "farmHost").claimStorage();
  await farmGame.default({ module_or_path: download() });
  canvas.focus();
} catch (cause) {
  fail(cause);
}
