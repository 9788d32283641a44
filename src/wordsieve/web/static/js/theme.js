// A blocking script, so that the saved theme is in force before the first paint.

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const PAPER = { light: "#f5f1e8", dark: "#16151c" };

function applyTheme() {
  let saved = {};
  try {
    saved = JSON.parse(localStorage.getItem("wordsieve.look")) ?? {};
  } catch {
    // Storage is off or damaged: follow the system.
  }
  paintTheme(saved);
}

function paintTheme({ theme = "system", contrast = false }) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.toggleAttribute("data-contrast", contrast);
  const dark = theme === "dark" || (theme === "system" && SYSTEM_DARK.matches);
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", dark ? PAPER.dark : PAPER.light);
}

applyTheme();
SYSTEM_DARK.addEventListener("change", applyTheme);
addEventListener("wordsieve:look", (event) => paintTheme(event.detail));
