// Typing, on the real keyboard and the drawn one. Both call the same {letter, erase, enter}.

import { focusView, h } from "../lib/dom.js";
import { icon } from "./icons.js";
import { describe } from "./tiles.js";

/** Whether a key press or a paste belongs to a field or a dialog, and not to the board. */
export function aimedElsewhere({ target }) {
  return Boolean(target.closest?.("input:not([type=checkbox]), textarea, dialog"));
}

export function listenToKeys(lexicon, actions, signal) {
  const onKey = (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.defaultPrevented || aimedElsewhere(event)) return;
    const letter = lexicon.letter(event.key);
    if (letter) {
      focusView();
      for (const tile of letter) actions.letter(tile);
    } else if (event.key === "Backspace") actions.erase(event.repeat);
    else if (event.key === "Enter" && !event.target.closest("a, button, select, summary"))
      actions.enter();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}

export function keyboard(lexicon, actions) {
  // The real keyboard does all that these do, so they stay out of the tab order.
  const key = (selector, label, onclick, ...children) =>
    h(
      `button.key.${selector}`,
      { "aria-label": label, "data-key": `key ${label}`, tabindex: -1, onmousedown, onclick },
      children,
    );
  const onmousedown = (event) => {
    event.preventDefault();
    focusView();
  };

  const letterKey = (letter) =>
    key("", lexicon.upper(letter), () => actions.letter(letter), lexicon.upper(letter));

  const rows = lexicon.keyboard.map((row) => [...row].map(letterKey));
  const keys = Math.max(10, ...rows.map((row) => row.length));
  rows.at(-1).unshift(key("wide", "Enter", () => actions.enter(), "Enter"));
  rows.at(-1).push(key("wide", "Backspace", () => actions.erase(), icon("backspace")));
  return h(
    ".keyboard",
    { role: "group", "aria-label": "Keyboard", "--keys": keys },
    rows.map((row) => h("div", row)),
  );
}

/**
 * Colour the keys in place, as one that is replaced while it is pressed loses its click.
 * `known` holds, for each board, the colour that each letter has shown; null once it is solved.
 */
export function colourKeys(keys, lexicon, known) {
  const letters = [...lexicon.keyboard.join("")];
  for (const [place, key] of keys.querySelectorAll(".key:not(.wide)").entries()) {
    const letter = letters[place];
    const colours = known.map((board) => board?.[letter] ?? "");
    const open = new Set(colours.filter((_, board) => known[board]));
    const [colour = ""] = open.size === 1 ? open : [];
    key.className = `key ${colour}`;
    key.setAttribute("aria-label", describe(lexicon.upper(letter), colour));
    key.querySelector(".marks")?.remove();
    if (open.size > 1) key.append(marks(colours));
  }
}

function marks(colours) {
  const columns = colours.length > 2 ? Math.ceil(Math.sqrt(colours.length)) : 2;
  return h(
    "span.marks",
    { "--columns": columns },
    colours.map((colour) => h(`i.${colour}`)),
  );
}
