// A blocking script, so that the saved theme is in force before the first paint.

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
}

applyTheme();
addEventListener("wordsieve:look", (event) => paintTheme(event.detail));
