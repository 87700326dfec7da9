// @ts-check
// The search field. The library and the language's index are scripts, since a page in a folder may not fetch.
/* global makeSearch, makeResult */
"use strict";

{
  const MAX_RESULTS = 30;

  const form = /** @type {HTMLElement} */ (document.querySelector(".search"));
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const box = /** @type {HTMLElement} */ (document.getElementById("search-box"));
  const status = /** @type {HTMLElement} */ (document.getElementById("search-status"));
  const list = /** @type {HTMLElement} */ (document.getElementById("search-results"));
  const { home = "", library = "" } = form.dataset;
  const { none = "", found = "", failed = "" } = form.dataset;
  const { ignored = "", synonyms = "" } = form.dataset;
  const loaded = /** @type {{ MiniSearch?: IndexClass, SEARCH_INDEX?: Entry[] }} */ (window);

  /** @type {ReturnType<typeof load> | undefined} */
  let loading;

  /**
   * @param {string} address
   * @returns {Promise<void>} Settles once the script has run, or has failed to.
   */
  function runScript(address) {
    return new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = address;
      script.onload = script.onerror = () => {
        script.remove();
        resolve();
      };
      document.head.append(script);
    });
  }

  /** @returns {Promise<ReturnType<typeof makeSearch> | null>} The search, or null if a part of it is missing. */
  async function load() {
    await Promise.all([
      loaded.MiniSearch ?? runScript(library),
      loaded.SEARCH_INDEX ?? runScript(`${home}search-index.js`),
    ]);
    if (!loaded.MiniSearch || !loaded.SEARCH_INDEX) return null;
    return makeSearch(loaded.MiniSearch, loaded.SEARCH_INDEX, { ignored, synonyms });
  }

  /** @returns {Promise<void>} */
  async function search() {
    loading ??= load();
    const find = await loading;
    // A failure is forgotten, so that the next key tries again.
    if (!find) loading = undefined;
    const hits = find?.(input.value) ?? [];
    list.replaceChildren(...hits.slice(0, MAX_RESULTS).map((hit) => makeResult(hit, home)));
    box.hidden = input.value.trim() === "";
    box.scrollTop = 0;
    status.textContent = !find ? failed : hits.length > 0 ? `${found} ${hits.length}` : none;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  function steer(event) {
    if (event.isComposing) return;
    /** @type {HTMLElement[]} */
    const stops = [input, ...list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      stops.at((at + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (event.key === "Enter" && at === 0) {
      search().then(() => list.querySelector("a")?.click());
    } else if (event.key === "Escape") {
      input.value = "";
      if (box.hidden) input.blur();
      else input.focus();
      search();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  function closeIfOutside({ target }) {
    if (target instanceof Node && !form.contains(target)) box.hidden = true;
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  form.addEventListener("keydown", steer);
  list.addEventListener("click", () => {
    box.hidden = true;
    input.blur();
  });
  addEventListener("pointerdown", closeIfOutside);
  addEventListener("focusin", closeIfOutside);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
