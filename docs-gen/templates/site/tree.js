// @ts-check
// Makes the upgrade tree interactive. Each node links to a section of the page, and the panel is filled from
// that section, so it holds no words or numbers of its own.
"use strict";

/** @typedef {{ name: string, paragraphs: Element[], columns: string[], rows: string[][] }} Section */

{
  /** @type {Record<string, [number, number] | undefined>} */
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /**
   * @param {Element} element
   * @returns {string}
   */
  function textOf(element) {
    return (element.textContent ?? "").trim();
  }

  /**
   * @param {Element} heading
   * @returns {Section}
   */
  function readSection(heading) {
    const paragraphs = [];
    let table = null;
    for (let part = heading.nextElementSibling; part && !part.matches("h2, h3"); part = part.nextElementSibling) {
      if (part.matches("p") && textOf(part)) paragraphs.push(part);
      table ??= part.querySelector("table");
    }
    const [columns = [], ...rows] = [...(table?.rows ?? [])].map((row) => [...row.cells].map(textOf));
    return { name: textOf(heading), paragraphs, columns, rows };
  }

  /**
   * @param {Element} paragraph
   * @returns {Element} A copy without the upgrade's icon, which the panel has in its header.
   */
  function copyParagraph(paragraph) {
    const copy = /** @type {Element} */ (paragraph.cloneNode(true));
    if (copy.firstChild instanceof HTMLImageElement) copy.firstChild.remove();
    return copy;
  }

  /**
   * @param {Section} section
   * @returns {HTMLElement} A slider over the table's rows, with the chosen row under it.
   */
  function levels({ columns, rows }) {
    const last = rows.length - 1;
    const slider = make("input", { id: "tree-level", type: "range", min: "0", max: String(last), value: "1" });
    const count = make("span", { className: "tree-count" });
    const values = make("dl", {});

    /** @returns {void} */
    function show() {
      const [level, ...cells] = rows[slider.valueAsNumber];
      const facts = cells.map((cell, index) => [columns[index + 1], cell]);
      count.textContent = `${level} / ${rows[last][0]}`;
      values.replaceChildren(...facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
      slider.setAttribute("aria-valuetext", [level, ...facts.map((fact) => fact.join(": "))].join("; "));
    }

    slider.addEventListener("input", show);
    show();
    return make("div", { className: "tree-levels" }, make("label", { htmlFor: slider.id }, columns[0], count), slider, values);
  }

  /**
   * @param {SVGElement} node
   * @returns {[number, number]} The middle of its medal, in the window.
   */
  function middle(node) {
    const { x, y, width, height } = (node.querySelector(".rim") ?? node).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  /**
   * @param {SVGElement[]} nodes
   * @param {SVGElement} from
   * @param {[number, number]} direction
   * @returns {SVGElement | undefined} The nearest node that way, preferring those straight ahead.
   */
  function neighbour(nodes, from, [dx, dy]) {
    const [fromX, fromY] = middle(from);
    return nodes
      .map((node) => {
        const [x, y] = middle(node);
        const ahead = (x - fromX) * dx + (y - fromY) * dy;
        const aside = Math.abs((x - fromX) * dy - (y - fromY) * dx);
        return { node, ahead, distance: ahead + 2 * aside };
      })
      .filter(({ ahead }) => ahead > 1)
      .sort((a, b) => a.distance - b.distance)[0]?.node;
  }

  /**
   * @param {Element} figure
   * @param {SVGElement} svg
   * @returns {void}
   */
  function enliven(figure, svg) {
    const { treeHint = "", treeMore = "" } = document.getElementById("content")?.dataset ?? {};
    const nodes = [.../** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-node]"))];
    const ropes = /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-rope]"));
    const parents = new Map(nodes.map((node) => [node.dataset.node, node.dataset.parent]));
    const view = make("div", { className: "tree-view" }, svg);
    const about = make("div", { ariaLive: "polite" });
    const panel = make("div", { id: "tree-panel" }, about);
    figure.prepend(make("div", { className: "tree-hint" }, treeHint), view, panel);

    /**
     * @param {SVGElement} chosen
     * @returns {void}
     */
    function lightPath(chosen) {
      /** @type {Set<string | undefined>} */
      const path = new Set();
      for (let id = chosen.dataset.node; id && !path.has(id); id = parents.get(id)) path.add(id);
      for (const rope of ropes) rope.classList.toggle("on-path", path.has(rope.dataset.rope));
      for (const node of nodes) {
        node.classList.toggle("on-path", path.has(node.dataset.node));
        node.ariaCurrent = node === chosen ? "true" : null;
        // One tab stop for the whole tree, so that Tab goes on to the panel.
        node.tabIndex = node === chosen ? 0 : -1;
      }
    }

    /**
     * @param {SVGElement} node
     * @returns {void}
     */
    function select(node) {
      const href = node.getAttribute("href") ?? "";
      const heading = document.getElementById(decodeURIComponent(href.slice(1)));
      if (!heading || node.ariaCurrent) return;
      const section = readSection(heading);
      const src = node.querySelector("image")?.getAttribute("href");
      const medal = src ? make("img", { className: "medal", src, alt: "" }) : "";
      lightPath(node);
      about.replaceChildren(
        make("header", {}, medal, make("strong", {}, section.name)),
        ...section.paragraphs.map(copyParagraph),
        make("a", { href }, treeMore),
      );
      panel.querySelector(".tree-levels")?.remove();
      if (section.rows.length > 0) panel.append(levels(section));
    }

    for (const node of nodes) {
      node.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        select(node);
        // Bring the panel into view, but not at the price of hiding the node under the bar.
        const hidden = panel.getBoundingClientRect().bottom - innerHeight;
        const room = node.getBoundingClientRect().top - parseFloat(getComputedStyle(figure).scrollMarginTop);
        const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
        scrollBy({ top: Math.max(0, Math.min(hidden, room)), behavior: calm ? "auto" : "smooth" });
      });
      node.addEventListener("keydown", (event) => {
        const direction = DIRECTIONS[event.key];
        if (event.altKey || event.metaKey || (!direction && event.key !== " ")) return;
        event.preventDefault();
        const next = (direction && neighbour(nodes, node, direction)) ?? node;
        select(next);
        next.focus();
      });
    }

    const root = nodes.find((node) => !node.dataset.parent);
    if (!root) return;
    select(root);
    const [x, y] = middle(root);
    const frame = view.getBoundingClientRect();
    view.scrollTo(x - frame.left - frame.width / 2, y - frame.top - frame.height / 2);
  }

  const figure = document.querySelector('[data-diagram="tree"]');
  const svg = figure?.querySelector("svg");
  if (figure && svg) enliven(figure, svg);
}
