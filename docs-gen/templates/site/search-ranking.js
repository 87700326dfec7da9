// @ts-check
// Turns a query into ranked entries. MiniSearch finds and scores each word; this chooses what to ask it.
/* global termsOf */
/* exported makeSearch */
"use strict";

/** @typedef {{ path: string, page: string, heading: string, text: string }} Entry */
/** @typedef {{ entry: Entry, terms: Set<string> }} Hit An entry, with those of its terms that matched. */
/** @typedef {{ ignored: string, synonyms: string }} Vocabulary A language's texts, as site.ftl has them. */

// The part of MiniSearch that is used here.
/** @typedef {{ id: number, score: number, terms: string[] }} Match */
/** @typedef {{ prefix?: boolean, fuzzy?: number }} Leeway */
/** @typedef {{ addAll(documents: object[]): void, search(term: string, leeway?: Leeway): Match[] }} Index */
/** @typedef {new (options: object) => Index} IndexClass */

/**
 * @param {IndexClass} MiniSearch
 * @param {Entry[]} entries
 * @param {Vocabulary} vocabulary
 * @returns {(query: string) => Hit[]} The search, which gives the best first.
 */
function makeSearch(MiniSearch, entries, vocabulary) {
  /** @typedef {Leeway & { term: string, weight: number }} Reading One thing that a typed word may mean. */
  /** @typedef {Map<number, { score: number, terms: string[] }>} Finding What one word found, by entry. */

  /** The manuals, in the order of their results. */
  const FOLDERS = ["guide/", "notes/", "technical/", "reference/"];
  const FIELD_BOOSTS = { title: 4, page: 1.5, text: 1 };
  /** What a reading is worth, beside the word as typed. */
  const WEIGHTS = { synonym: 0.7, stem: 0.6, typo: 0.9 };
  /** The fewest letters that a word needs for each. Shorter words are too much alike. */
  const LETTERS = { stem: 3, swap: 4, oneTypo: 5, twoTypos: 9 };
  /** How much of a query an entry must match, rare words counting most. A question has words that its answer lacks. */
  const ANSWERED = 0.5;
  /** No word is longer, and the search for typos slows with the length. */
  const MAX_LETTERS = 40;

  const ignored = new Set(termsOf(vocabulary.ignored));
  const groups = vocabulary.synonyms.split(";").map(termsOf);
  const titles = entries.map((entry) => termsOf(entry.heading || entry.page));
  const topics = new Set([...titles, ...groups].flat());

  const sections = new MiniSearch({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: termsOf,
    searchOptions: { boost: FIELD_BOOSTS, weights: { prefix: 0.6, fuzzy: 0.6 } },
  });
  sections.addAll(entries.map(({ page, heading, text }, id) => ({ id, title: heading || page, page, text })));

  // An index too, so that a synonym may be misspelt.
  const thesaurus = new MiniSearch({ fields: ["text"], tokenize: termsOf });
  thesaurus.addAll(groups.map((group, id) => ({ id, text: group.join(" ") })));

  /**
   * @param {string[]} terms
   * @returns {string[]} Those that are not ignored, or all if that leaves none.
   */
  function meaningful(terms) {
    const kept = terms.filter((term) => !ignored.has(term));
    return kept.length > 0 ? kept : terms;
  }

  /**
   * @param {string} term
   * @returns {boolean}
   */
  function isKnown(term) {
    return [sections, thesaurus].some((index) => index.search(term).length > 0);
  }

  /**
   * @param {string} term
   * @returns {Reading[]} The word less its last letters, which is how most plurals end.
   */
  function stems(term) {
    return [term.slice(0, -1), term.slice(0, -2)]
      .filter((stem, cut) => stem.length >= LETTERS.stem + cut && !ignored.has(stem))
      .map((stem) => ({ term: stem, weight: WEIGHTS.stem }));
  }

  /**
   * @param {string} term
   * @returns {Reading[]} Its correction. Swapped letters are tried first, since MiniSearch counts them as two typos.
   */
  function corrections(term) {
    if (term.length < LETTERS.swap || term.length > MAX_LETTERS) return [];
    const swaps = Array.from(term.slice(1), (next, at) => term.slice(0, at) + next + term[at] + term.slice(at + 2));
    const swapped = swaps.find(isKnown);
    if (swapped) return [{ term: swapped, weight: WEIGHTS.typo }];
    const fuzzy = [LETTERS.oneTypo, LETTERS.twoTypos].filter((letters) => term.length >= letters).length;
    return [{ term, fuzzy, weight: WEIGHTS.typo }];
  }

  /**
   * @param {string} term
   * @returns {Reading[]}
   */
  function readings(term) {
    if (/^\d+$/.test(term)) return [{ term, weight: 1 }];
    const spellings = isKnown(term) ? [] : corrections(term);
    const forms = [{ term, weight: 1 }, ...stems(term), ...spellings];
    const synonyms = forms.flatMap((form) =>
      thesaurus
        .search(form.term, { fuzzy: form.fuzzy })
        .flatMap(({ id }) => groups[id])
        .map((synonym) => ({ term: synonym, weight: form.weight * WEIGHTS.synonym })));
    return [{ term, prefix: true, weight: 1 }, ...forms, ...synonyms];
  }

  /**
   * @param {number} count How many entries have a word.
   * @returns {number} How much the word tells, as BM25 measures it.
   */
  function rarity(count) {
    return Math.log(1 + (entries.length - count + 0.5) / (count + 0.5));
  }

  /**
   * @param {string} typed
   * @returns {Finding} Only an entry's best reading scores, so that synonyms do not add up.
   */
  function find(typed) {
    /** @type {Finding} */
    const found = new Map();
    for (const { term, weight, ...leeway } of readings(typed)) {
      const matches = sections.search(term, leeway);
      // Rarity is taken out, or an obscure synonym would outscore the word itself.
      const scale = weight / rarity(matches.length);
      for (const match of matches) {
        const { score, terms } = found.get(match.id) ?? { score: 0, terms: [] };
        found.set(match.id, { score: Math.max(score, match.score * scale), terms: [...terms, ...match.terms] });
      }
    }
    return found;
  }

  /**
   * @param {string[]} words
   * @returns {Finding[]} For the words that find something. None if the query is mostly nonsense.
   */
  function findAll(words) {
    const findings = words.map(find).filter((found) => found.size > 0);
    const isWhole = findings.length === words.length;
    const isMostlyKnown = 2 * words.filter(isKnown).length > words.length;
    const hasTopic = words.some((word) => topics.has(word));
    return isWhole || isMostlyKnown || hasTopic ? findings : [];
  }

  /**
   * @param {number} id
   * @param {string[]} typed Every word of the query.
   * @param {Finding[]} findings
   * @returns {Hit & { answered: number, isNamed: boolean, folder: number, score: number }}
   */
  function judge(id, typed, findings) {
    const entry = entries[id];
    const terms = new Set(findings.flatMap((found) => found.get(id)?.terms ?? []));
    const title = meaningful(titles[id]);
    const titleShare = title.filter((term) => terms.has(term)).length / Math.max(title.length, 1);

    /** @type {(value: (found: Finding) => number) => number} */
    const sumByRarity = (value) => findings.reduce((sum, found) => sum + rarity(found.size) * value(found), 0);
    const answered = sumByRarity((found) => Number(found.has(id))) / sumByRarity(() => 1);
    const score = sumByRarity((found) => found.get(id)?.score ?? 0) * answered ** 2 * (1 + titleShare ** 2);

    const folder = FOLDERS.findIndex((it) => entry.path.startsWith(it));
    const isTitle = titles[id].join(" ") === typed.join(" ");
    // A developers' heading of one word, such as "Import", is a common word and not a name.
    const isNamed = isTitle && (folder === 0 || !entry.heading || typed.length > 1);
    return { entry, terms, answered, isNamed, folder: folder < 0 ? FOLDERS.length : folder, score };
  }

  return (query) => {
    const typed = termsOf(query);
    const findings = findAll([...new Set(meaningful(typed))]);
    const ids = new Set(findings.flatMap((found) => [...found.keys()]));
    return [...ids]
      .map((id) => judge(id, typed, findings))
      .filter((hit) => hit.answered >= ANSWERED)
      .sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || a.folder - b.folder || b.score - a.score);
  };
}
