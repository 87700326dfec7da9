// @ts-check
// What covers the game while it loads, and once it cannot go on.

import { canvas } from "./page.js";

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
export const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));

const LOSSES_KEY = "grandpas-farm-losses";
/** So many lost contexts in a minute are no accident, and another reload would not help. */
const MAX_LOSSES = 3;

/** @typedef {"loading" | "open" | "restarting" | "failed" | "crashed"} State */

/** @type {State} */
let state = "loading";

/** @param {State} next */
function show(next) {
  state = curtain.dataset.state = next;
  curtain.hidden = next === "open";
  if (next !== "open" && document.fullscreenElement) document.exitFullscreen();
}

export function raise() {
  if (state === "loading") show("open");
}

/**
 * Only the first cause is told: the others follow from it.
 * @param {unknown} cause
 */
export function stop(cause) {
  const isLost = state === "open" && canvas.getContext("webgl2")?.isContextLost();
  if (!isLost && (state === "loading" || state === "open")) tell(cause);
}

/** @param {unknown} cause */
function tell(cause) {
  const report = `${cause instanceof Error ? `${cause}\n${cause.stack}` : cause}\n${navigator.userAgent}\n`;
  console.error(report);
  canvas.dataset.fault = report;
  const href = URL.createObjectURL(new Blob([report], { type: "text/plain" }));
  for (const link of curtain.querySelectorAll("a")) link.href = href;
  show(state === "loading" ? "failed" : "crashed");
}

/** @returns {boolean} */
function isLostAgainAndAgain() {
  try {
    const losses = /** @type {number[]} */ (JSON.parse(sessionStorage.getItem(LOSSES_KEY) ?? "[]"));
    const recent = [...losses.filter((then) => Date.now() - then < 60_000), Date.now()];
    sessionStorage.setItem(LOSSES_KEY, JSON.stringify(recent));
    return recent.length > MAX_LOSSES;
  } catch {
    // With no way to count them, one is enough.
    return true;
  }
}

/**
 * The pictures lived only in the context, so the game starts again from its save.
 * @param {() => boolean} save
 */
export function recoverFromALostContext(save) {
  canvas.addEventListener("webglcontextlost", () => {
    // Starting again unasked would hide that something is lost.
    if (!save()) return tell("the WebGL context was lost, and the game could not save");
    if (isLostAgainAndAgain()) return show("failed");
    show("restarting");
    // A phone takes it from a tab that is out of sight, and would only take it again.
    const restart = () => document.hidden || location.reload();
    document.addEventListener("visibilitychange", restart);
    restart();
  });
}
