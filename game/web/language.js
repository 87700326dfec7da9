// @ts-check
// The language of the page, and the one that the game starts in.

const KEY = "grandpas-farm-language";

/**
 * The download page's, which is kept for the visits that do not come from there.
 * @returns {string | null}
 */
function chosen() {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) localStorage.setItem(KEY, asked);
    return localStorage.getItem(KEY);
  } catch {
    return asked;
  }
}

const first = chosen();

/** @returns {string[]} The best first. */
export const languages = () => [...(first ? [first] : []), ...navigator.languages];

/** @param {string[]} wanted */
export function speak(wanted) {
  const parts = [.../** @type {NodeListOf<HTMLElement>} */ (document.body.querySelectorAll("[lang]"))];
  const partFor = (/** @type {string} */ tag) =>
    parts.find((part) => part.lang === tag) ?? parts.find((part) => part.lang.split("-")[0] === tag.split("-")[0]);
  const { lang, dataset } = wanted.map(partFor).find(Boolean) ?? parts[0];
  for (const part of parts) part.hidden = part.lang !== lang;
  document.documentElement.lang = lang;
  document.title = dataset.title ?? "";
  document.querySelector("link[rel=manifest]")?.setAttribute("href", dataset.manifest ?? "");
}
