// @ts-check
// Sends a visitor to their language, and puts their platform first. The page works without it.

/** @returns {string | undefined} */
function pageInTheirLanguage() {
  const pages = [.../** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[hreflang]"))];
  const pageFor = (/** @type {string} */ tag) =>
    pages.find((page) => page.hreflang === tag) ?? pages.find((page) => page.hreflang.split("-")[0] === tag.split("-")[0]);
  const page = navigator.languages.map(pageFor).find(Boolean);
  return page?.hreflang === document.documentElement.lang ? undefined : page?.href;
}

/**
 * @param {string} agent
 * @returns {string}
 */
function platformOf(agent) {
  if (/Android/.test(agent)) return "android";
  if (/Windows NT/.test(agent)) return "windows";
  return /Linux x86_64/.test(agent) ? "linux" : "web";
}

const elsewhere = "choosesLanguage" in document.documentElement.dataset && pageInTheirLanguage();
if (elsewhere) location.replace(elsewhere);

const offer = document.getElementById(platformOf(navigator.userAgent)) ?? document.getElementById("web");
offer?.classList.add("yours");
offer?.parentElement?.prepend(offer);
