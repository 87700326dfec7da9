// @ts-check
// Follows the section being read: marks it in the list of headings, and keeps it across a change of language.
// Anchors are translated, so links to other languages say `#section-N`, for the Nth heading.
"use strict";

{
  const headings = [...document.querySelectorAll("#content :is(h2, h3)[id]")];
  const contents = document.getElementById("contents");
  const entries = [...(contents?.querySelectorAll("a") ?? [])];
  const languages = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#languages a"));

  /** @returns {void} */
  function resolveNumberedHash() {
    const number = /^#section-(\d+)$/.exec(location.hash)?.[1];
    const heading = headings[Number(number) - 1];
    if (heading && !document.getElementById(`section-${number}`)) location.replace(`#${heading.id}`);
  }

  /**
   * The last heading to have reached the top, unless the one linked to is in view below it: a page's last
   * headings never reach the top.
   * @returns {number} An index into `headings`, or -1 above the first.
   */
  function currentSection() {
    if (headings.length === 0) return -1;
    const line = parseFloat(getComputedStyle(headings[0]).scrollMarginTop) + 24;
    const tops = headings.map((heading) => heading.getBoundingClientRect().top);
    const passed = tops.filter((top) => top <= line).length - 1;
    const linked = headings.findIndex((heading) => heading.matches(":target"));
    return linked > passed && tops[linked] < innerHeight ? linked : passed;
  }

  /**
   * @param {HTMLElement} entry
   * @returns {void}
   */
  function reveal(entry) {
    if (!contents) return;
    const top = entry.offsetTop - contents.scrollTop;
    if (top < 0 || top + entry.offsetHeight > contents.clientHeight) {
      contents.scrollTop = entry.offsetTop - contents.clientHeight / 2;
    }
  }

  /** @returns {void} */
  function update() {
    const section = currentSection();
    for (const link of languages) {
      const [page] = (link.getAttribute("href") ?? "").split("#");
      link.setAttribute("href", section < 0 ? page : `${page}#section-${section + 1}`);
    }
    for (const entry of entries) {
      if (section < 0 || entry.getAttribute("href") !== `#${headings[section].id}`) {
        entry.removeAttribute("aria-current");
      } else if (!entry.hasAttribute("aria-current")) {
        entry.setAttribute("aria-current", "location");
        reveal(entry);
      }
    }
  }

  /** @returns {void} */
  function arrive() {
    resolveNumberedHash();
    update();
  }

  addEventListener("scroll", update, { passive: true });
  addEventListener("hashchange", arrive);
  addEventListener("load", update);
  arrive();
}
