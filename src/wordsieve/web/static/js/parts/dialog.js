// A modal card that removes itself when closed.

import { h } from "../lib/dom.js";
import { button, card, iconButton } from "./controls.js";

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

/** Ask before something that cannot be undone. Resolves to whether the player agreed. */
export function confirmed(question, consequence, verb) {
  return new Promise((resolve) => {
    const answer = (yes) => () => (resolve(yes), dialog.close());
    const choices = [
      button(verb, answer(true), { kind: "primary" }),
      button("Cancel", answer(false)),
    ];
    const dialog = openDialog(question, h("p", consequence), h(".cluster", choices));
    dialog.addEventListener("close", () => resolve(false));
  });
}
