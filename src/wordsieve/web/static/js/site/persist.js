// Asking the browser to keep the player's record, and saying so, once, if it will not promise.

import { h } from "../lib/dom.js";
import { toast, toastError } from "../lib/messages.js";
import { button } from "../parts/controls.js";
import { saveBackup } from "../settings/backup.js";

// Not among the settings, which a backup would carry to a device that has not been told.
const TOLD = "wordsieve-told-of-deletion";
const MAY_DELETE =
  "This browser may delete your games and lists, if space runs low or you stay away for a week.";
const HOME_SCREEN =
  " They are safer with wordsieve on your Home Screen. It may start empty there, so save a " +
  "backup here, and restore it there in Settings.";
/** How a game ends in Solve, Play and Review. */
const RESULT = ".ending, .result, .outcome";

export async function protectRecord() {
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  try {
    if (localStorage.getItem(TOLD)) return;
  } catch {
    // With nowhere to note it, it is said once a visit.
  }
  (await nextResult()).append(warning());
  try {
    localStorage.setItem(TOLD, "yes");
  } catch {
    // As above.
  }
}

/** The result that is on the screen, or else the next one that is drawn. */
function nextResult() {
  const main = document.querySelector("main");
  return new Promise((resolve) => {
    const watcher = new MutationObserver(look);
    function look() {
      const result = main.querySelector(RESULT);
      if (!result) return;
      watcher.disconnect();
      resolve(result);
    }
    watcher.observe(main, { childList: true, subtree: true });
    look();
  });
}

function warning() {
  const installed = matchMedia("(display-mode: standalone)").matches;
  const save = () => saveBackup().then((name) => toast(`Saved as ${name}.`), toastError);
  return h(
    "details.site-warning.unprinted",
    h("summary", "Keep your games safe"),
    h(
      ".stack.tight",
      h("p", MAY_DELETE, installed ? " Keep a backup." : HOME_SCREEN),
      h("div", button("Save a backup", save)),
    ),
  );
}
