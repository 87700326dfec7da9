// @ts-check
// Fits the page to its window: the menu, the folding list of headings, and what scrolls sideways.
"use strict";

{
  /** A table cell with more characters than this is a sentence, and gets room to be one. */
  const WORDY = 32;
  /** Heads the Touch column, and so tells a table of controls on any page and in any language. */
  const TOUCH_ICON = 'img[src$="/icons/hand.webp"]';

  const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
  const sidebar = /** @type {HTMLElement} */ (document.getElementById("sidebar"));
  const contents = document.querySelector("#contents details");

  // These match layout.css.
  const sidebarIsMenu = matchMedia("(width < 60rem)");
  const contentsAreAbove = matchMedia("(width < 82rem)");

  /** @returns {boolean} */
  function menuIsOpen() {
    return menu.getAttribute("aria-expanded") === "true";
  }

  /**
   * @param {boolean} open
   * @returns {void}
   */
  function setMenu(open) {
    menu.setAttribute("aria-expanded", String(open));
    document.documentElement.classList.toggle("menu-open", open);
    for (const covered of document.querySelectorAll(".columns > :not(#sidebar)")) {
      covered.toggleAttribute("inert", open);
    }
    revealCurrentPage();
  }

  /** @returns {void} */
  function revealCurrentPage() {
    const link = sidebar.querySelector("[aria-current]");
    if (link instanceof HTMLElement && link.offsetTop + 2 * link.offsetHeight > sidebar.clientHeight) {
      sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
    }
  }

  /** @returns {void} */
  function foldContents() {
    contents?.toggleAttribute("open", !contentsAreAbove.matches);
  }

  /**
   * Lets prose.css stack a table's rows on a phone, with each cell beside its column's name.
   * @param {HTMLTableElement} table
   * @returns {void}
   */
  function labelCells(table) {
    const [head, ...rows] = table.rows;
    for (const cell of rows.flatMap((row) => [...row.cells].slice(1))) {
      const column = head.cells[cell.cellIndex];
      cell.dataset.label = (column.textContent ?? "").trim();
      cell.classList.toggle("touch", column.querySelector(TOUCH_ICON) !== null);
    }
    table.classList.add("controls");
  }

  menu.addEventListener("click", () => setMenu(!menuIsOpen()));
  sidebarIsMenu.addEventListener("change", () => setMenu(false));
  contentsAreAbove.addEventListener("change", foldContents);
  addEventListener("hashchange", () => menuIsOpen() && setMenu(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || !menuIsOpen()) return;
    setMenu(false);
    menu.focus();
  });

  for (const cell of document.querySelectorAll(".table td")) {
    cell.classList.toggle("wordy", (cell.textContent ?? "").length > WORDY);
  }
  for (const table of document.querySelectorAll("table")) {
    if (table.tHead?.querySelector(TOUCH_ICON)) labelCells(table);
  }
  // The keyboard can only scroll what it can focus.
  for (const box of document.querySelectorAll(".prose pre, .diagram:not(:has(a))")) {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
  }
  foldContents();
  revealCurrentPage();
}
