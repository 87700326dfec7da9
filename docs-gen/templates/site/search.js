// @ts-check
// Search. The language's index is a script, since a page opened from a folder may not fetch.
"use strict";

/** @typedef {{ path: string, page: string, heading: string, text: string }} Entry */
/** @typedef {{ entry: Entry, page: string, heading: string, text: string }} FoldedEntry */

{
  const MAX_RESULTS = 30;
  /** A snippet's length in characters, and how many of them come before the match. */
  const SNIPPET = 150;
  const LEAD = 40;

  const form = /** @type {HTMLElement} */ (document.querySelector(".search"));
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const box = /** @type {HTMLElement} */ (document.getElementById("search-box"));
  const status = /** @type {HTMLElement} */ (document.getElementById("search-status"));
  const list = /** @type {HTMLElement} */ (document.getElementById("search-results"));
  const { home = "", none = "", found = "", failed = "" } = form.dataset;

  /** @type {Promise<FoldedEntry[] | null> | undefined} */
  let loading;

  /**
   * @param {string} text
   * @returns {string} The text without accents or capitals.
   */
  function fold(text) {
    return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'");
  }

  /** @returns {Promise<FoldedEntry[] | null>} The index, or null if it is missing. */
  function loadIndex() {
    loading ??= new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = `${home}search-index.js`;
      script.onerror = () => resolve(null);
      script.onload = () => {
        const entries = /** @type {{ SEARCH_INDEX?: Entry[] }} */ (window).SEARCH_INDEX;
        resolve(entries?.map((entry) => ({
          entry, page: fold(entry.page), heading: fold(entry.heading), text: fold(entry.text),
        })) ?? null);
      };
      document.head.append(script);
    });
    return loading;
  }

  /**
   * @param {string} text
   * @param {string} word
   * @returns {number} 2 where a word of the text starts so, 1 for a match inside a word, else 0.
   */
  function strength(text, word) {
    let at = text.indexOf(word);
    if (at < 0) return 0;
    while (at > 0 && /[\p{L}\p{N}]/u.test(text[at - 1])) at = text.indexOf(word, at + 1);
    return at < 0 ? 1 : 2;
  }

  /**
   * @param {FoldedEntry} folded
   * @param {string[]} words
   * @returns {number} 0 unless every word matches. A heading outweighs any text.
   */
  function score({ page, heading, text }, words) {
    const title = heading || page;
    const phrase = words.join(" ");
    let total = (title === phrase ? 100 : 0) + strength(text, phrase);
    for (const word of words) {
      const points = 20 * strength(title, word) + 2 * strength(text, word) + strength(page, word);
      if (points === 0) return 0;
      total += points;
    }
    return total;
  }

  /**
   * @param {string} text
   * @param {string[]} words
   * @returns {[number, number][]} Where the words are in the unfolded text, in order of their starts.
   */
  function matches(text, words) {
    // Folding changes lengths, so each folded unit remembers where it came from.
    /** @type {number[]} */
    const origins = [];
    let folded = "";
    let offset = 0;
    for (const character of text) {
      folded += fold(character);
      while (origins.length < folded.length) origins.push(offset);
      offset += character.length;
    }
    origins.push(offset);

    /** @type {[number, number][]} */
    const ranges = [];
    for (const word of words) {
      for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
        ranges.push([origins[at], origins[at + word.length]]);
      }
    }
    return ranges.sort((a, b) => a[0] - b[0]);
  }

  /**
   * @param {string} text
   * @param {string[]} words
   * @returns {string} The part around the first match, cut between words.
   */
  function snippet(text, words) {
    const [first, firstEnd] = matches(text, words)[0] ?? [0, 0];
    const space = text.indexOf(" ", first - LEAD);
    const start = first <= LEAD ? 0 : space >= 0 && space < first ? space + 1 : first;
    const limit = start + SNIPPET;
    const lastSpace = text.lastIndexOf(" ", limit);
    const end = limit < text.length && lastSpace >= firstEnd ? lastSpace : limit;
    return (start > 0 ? "… " : "") + text.slice(start, end) + (end < text.length ? " …" : "");
  }

  /**
   * @param {string} tag
   * @param {string} text
   * @param {string[]} words
   * @returns {HTMLElement} An element with the text, never read as HTML, and the words marked.
   */
  function highlighted(tag, text, words) {
    const element = document.createElement(tag);
    let done = 0;
    for (const [start, end] of matches(text, words)) {
      if (end <= done) continue;
      const mark = document.createElement("mark");
      mark.textContent = text.slice(Math.max(start, done), end);
      element.append(text.slice(done, start), mark);
      done = end;
    }
    element.append(text.slice(done));
    return element;
  }

  /**
   * @param {Entry} entry
   * @param {string[]} words
   * @returns {HTMLElement}
   */
  function result({ path, page, heading, text }, words) {
    const link = document.createElement("a");
    link.href = home + path;
    link.append(
      highlighted("strong", heading ? `${page} › ${heading}` : page, words),
      highlighted("span", snippet(text, words), words),
    );
    const item = document.createElement("li");
    item.append(link);
    return item;
  }

  /** @returns {Promise<void>} */
  async function search() {
    const index = await loadIndex();
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const hits = (words.length > 0 && index ? index : [])
      .map((folded) => ({ entry: folded.entry, points: score(folded, words) }))
      .filter((hit) => hit.points > 0)
      .sort((a, b) => b.points - a.points);
    list.replaceChildren(...hits.slice(0, MAX_RESULTS).map((hit) => result(hit.entry, words)));
    box.hidden = words.length === 0;
    box.scrollTop = 0;
    status.textContent = !index ? failed : hits.length > 0 ? `${found} ${hits.length}` : none;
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
