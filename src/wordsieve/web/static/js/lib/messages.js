// Passing messages: a toast for everyone, an announcement for screen readers alone.

import { openDialog } from "../parts/dialog.js";
import { report } from "./api.js";
import { h } from "./dom.js";

const UNDO_MS = 15_000;
let timer;

/** With `undo`, the toast has a button that calls it, and stays long enough to be pressed. */
export function toast(message, undo) {
  const element = document.getElementById("toast");
  const clear = () => element.replaceChildren();
  element.textContent = message;
  if (undo) element.append(h("button", { onclick: () => (clear(), undo()) }, "Undo"));
  clearTimeout(timer);
  timer = setTimeout(clear, undo ? UNDO_MS : 1500 + 50 * message.length);
}

export function announce(message) {
  document.getElementById("announcer").textContent = message;
}

export const toastError = (error) => report(error, toast);

/** Hand text to the phone's share sheet, or else copy it. */
export async function share(text) {
  if (!navigator.share) return copy(text);
  await navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Browsers keep the clipboard from pages that came over plain HTTP from another machine.
    const area = h("textarea", { readonly: true, rows: 9, "aria-label": "Text to copy" }, text);
    const dialog = openDialog("Copy this", area);
    area.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  toast("Copied");
}
