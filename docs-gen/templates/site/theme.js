// @ts-check
// Light or dark. Runs before the first paint, so that a remembered choice does not flash.
"use strict";

{
  const STORAGE_KEY = "grandpas-farm-manual-theme";
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");

  /** @returns {boolean} */
  function isDark() {
    return root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches;
  }

  /** @returns {void} */
  function updateButton() {
    document.getElementById("theme")?.setAttribute("aria-pressed", String(isDark()));
  }

  /** @returns {void} */
  function recall() {
    try {
      const theme = localStorage.getItem(STORAGE_KEY);
      if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    } catch {
      // Storage is blocked: the system's theme applies.
    }
    updateButton();
  }

  /** @returns {void} */
  function toggle() {
    root.dataset.theme = isDark() ? "light" : "dark";
    updateButton();
    try {
      localStorage.setItem(STORAGE_KEY, root.dataset.theme);
    } catch {
      // Storage is blocked: the choice lasts for this page.
    }
  }

  root.classList.add("scripted");
  recall();
  addEventListener("pageshow", recall);
  addEventListener("storage", recall);
  systemDark.addEventListener("change", updateButton);
  addEventListener("DOMContentLoaded", () => {
    updateButton();
    document.getElementById("theme")?.addEventListener("click", toggle);
  });
}
