// A modal card that removes itself when closed.

import { h } from "../lib/dom.js";
import { card, iconButton } from "./controls.js";

export function openDialog(title, ...children) {
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    card(
      title,
      iconButton("close", "Close", () => dialog.close()),
      children,
    ),
  );
  document.querySelector("main").append(dialog);
  dialog.showModal();
  return dialog;
}
