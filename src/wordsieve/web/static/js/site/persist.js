// Asking the browser to keep the player's record, and saying so, once, if it will not promise.

import { toast, toastError } from "../lib/messages.js";
import { saveBackup } from "../settings/backup.js";
import { notify, withdraw } from "./notices.js";

// Not among the settings, which a backup would carry to a device that has not been told.
const TOLD = "wordsieve-told-of-deletion";
const MAY_DELETE =
  "This browser may delete your games and lists, if space runs low or you stay away for a week.";
const HOME_SCREEN =
  " They are safer with wordsieve on your Home Screen. It may start empty there, so save a " +
  "backup here, and restore it there in Settings.";

export async function protectRecord() {
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  try {
    if (localStorage.getItem(TOLD)) return;
    localStorage.setItem(TOLD, "yes");
  } catch {
    // With nowhere to note it, it is said once a visit.
  }
  const installed = matchMedia("(display-mode: standalone)").matches;
  const message = MAY_DELETE + (installed ? " Keep a backup." : HOME_SCREEN);
  function saved(name) {
    withdraw(message);
    toast(`Saved as ${name}.`);
  }
  notify(message, ["Save a backup", () => saveBackup().then(saved, toastError)]);
}
