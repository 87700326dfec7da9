// @ts-check
// One result of the search: its title and a snippet, with the words that matched marked.
/* global wordsOf, termsOf */
/* exported makeResult */
"use strict";

/**
 * @param {Hit} hit
 * @param {string} home The language's folder, from this page.
 * @returns {HTMLElement}
 */
function makeResult({ entry, terms }, home) {
  /** A snippet's length in characters, and how many of them come before the match. */
  const SNIPPET = 150;
  const LEAD = 40;

  /**
   * @param {string} text
   * @returns {Word[]}
   */
  function matches(text) {
    return wordsOf(text).filter((word) => terms.has(word.term));
  }

  /**
   * @param {string} text
   * @returns {Word | undefined} The match that starts the most varied run of words that the title lacks.
   */
  function bestMatch(text) {
    const shown = termsOf(entry.heading || entry.page);
    const words = matches(text).filter((word) => !shown.includes(word.term));
    const variety = words.map(({ start }) => {
      const near = words.filter((word) => word.start >= start && word.end <= start + SNIPPET - LEAD);
      return new Set(near.map((word) => word.term)).size;
    });
    return words[variety.indexOf(Math.max(...variety))];
  }

  /**
   * @param {string} text
   * @returns {string} The part around the best match, cut between words.
   */
  function snippet(text) {
    const match = bestMatch(text) ?? { start: 0, end: 0 };
    const space = text.indexOf(" ", match.start - LEAD);
    const wordStart = space >= 0 && space < match.start ? space + 1 : match.start;
    const start = match.start <= LEAD ? 0 : wordStart;
    const limit = start + SNIPPET;
    const lastSpace = text.lastIndexOf(" ", limit);
    const end = limit < text.length && lastSpace >= match.end ? lastSpace : limit;
    return (start > 0 ? "… " : "") + text.slice(start, end) + (end < text.length ? " …" : "");
  }

  /**
   * @param {string} tag
   * @param {string} text
   * @returns {HTMLElement} An element with the text, which is never read as HTML.
   */
  function highlighted(tag, text) {
    const element = document.createElement(tag);
    let done = 0;
    for (const { start, end } of matches(text)) {
      const mark = document.createElement("mark");
      mark.textContent = text.slice(start, end);
      element.append(text.slice(done, start), mark);
      done = end;
    }
    element.append(text.slice(done));
    return element;
  }

  const link = document.createElement("a");
  link.href = home + entry.path;
  link.append(
    highlighted("strong", entry.heading ? `${entry.page} › ${entry.heading}` : entry.page),
    highlighted("span", snippet(entry.text)),
  );
  const item = document.createElement("li");
  item.append(link);
  return item;
}
