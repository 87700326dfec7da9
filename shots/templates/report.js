// @ts-check
// Filters the rows of a report, and moves its sliders.

/** @returns {void} */
function filter() {
  const wanted = /** @type {HTMLInputElement} */ (document.getElementById("filter")).value.trim().toLowerCase();
  const onlyFindings = document.querySelector("#only-findings:checked");
  for (const row of document.querySelectorAll("article")) {
    row.hidden = !row.dataset.name?.toLowerCase().includes(wanted) || Boolean(onlyFindings && !row.querySelector("li"));
  }
}
document.querySelector("header")?.addEventListener("input", filter);
for (const input of document.querySelectorAll("input")) {
  const slider = input.previousElementSibling;
  if (input.type === "range" && slider instanceof HTMLElement) {
    input.addEventListener("input", () => slider.style.setProperty("--at", `${input.value}%`));
  }
}
