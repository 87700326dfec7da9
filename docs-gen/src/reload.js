// @ts-check
// Only `docs-gen serve` adds this to a page: it reloads after a build, and shows a failed one.
(() => {
  /** @type {string | undefined} */
  const shown = document.currentScript?.dataset.revision;
  const banner = document.createElement("pre");
  banner.id = "build-error";
  banner.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;margin:0;padding:1em;max-height:50vh;overflow:auto;" +
    "background:#8f2f23;color:#fff;white-space:pre-wrap;border-radius:0";

  /** @returns {Promise<void>} */
  async function poll() {
    /** @type {{revision: string, error: string | null}} */
    const state = await (await fetch("/state.json")).json();
    if (state.revision !== shown) location.reload();
    banner.textContent = state.error;
    if (state.error) document.body.append(banner);
    else banner.remove();
  }
  // While the server is stopped, keep asking.
  setInterval(() => poll().catch(() => {}), 300);
})();
