// @ts-check
// What a word is, for the index, the query and the highlights alike.
/* exported wordsOf, termsOf */
"use strict";

/** @typedef {{ term: string, start: number, end: number }} Word */

/**
 * @param {string} text
 * @returns {Word[]} Each word's place in the text, and its term: the word without accents or capitals.
 */
function wordsOf(text) {
  return Array.from(text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu), ({ 0: word, index }) => ({
    term: word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""),
    start: index,
    end: index + word.length,
  }));
}

/**
 * @param {string} text
 * @returns {string[]}
 */
function termsOf(text) {
  return wordsOf(text).map((word) => word.term);
}
