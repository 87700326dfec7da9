// @ts-check
// Downloads the game behind a loading bar, starts it, and keeps it for when there is no network.

import { bar, recoverFromALostContext, stop } from "./curtain.js";
import { runErrandsOnTaps } from "./errands.js";
import { farmHost } from "./host.js";
import { openTheInbox } from "./inbox.js";
import { languages, speak } from "./language.js";
import { canvas, prepareThePage } from "./page.js";
import { claimStorage } from "./storage.js";

/** @returns {Promise<Response>} */
async function download() {
  const response = await fetch("./game.wasm");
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

/**
 * It comes after the download, so that the worker finds that in the browser's cache.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data: build }) => {
    document.body.classList.toggle("outdated", build !== document.body.dataset.build);
  });
  const registration = await workers.register("./worker.js", { updateViaCache: "none" });
  // It may have changed while this page was loading.
  registration.active?.postMessage("which build?");
  // An installed app may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}

let save = () => false;
// Before the engine's own listener, which throws the whole game away.
addEventListener("pagehide", () => save());
// A phone may end a hidden page with no other warning.
document.addEventListener("visibilitychange", () => document.hidden && save());

speak(languages());
prepareThePage();
openTheInbox();
runErrandsOnTaps();
for (const button of document.querySelectorAll("button")) button.addEventListener("click", () => location.reload());
addEventListener("error", (event) => event.error && stop(event.error));
try {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("there is no WebGL2");
  const [farmGame, wasm] = await Promise.all([import("./game.js"), download(), claimStorage()]);
  Object.assign(window, { farmGame, farmHost });
  await farmGame.default({ module_or_path: wasm });
  canvas.focus();
  save = farmGame.rescue;
  recoverFromALostContext(save);
  // Plain HTTP has no workers, and nor have some private windows. The game runs without one.
  keepForOffline().catch(console.warn);
} catch (cause) {
  stop(cause);
}
