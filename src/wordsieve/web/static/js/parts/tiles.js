// Tiles and rows. Each says its state in words, for screen readers.

import { h, times } from "../lib/dom.js";

const MEANINGS = { g: "in place", y: "elsewhere", b: "absent" };

export const describe = (letter, colour) => [letter, MEANINGS[colour]].filter(Boolean).join(", ");

export function describeRow(word, pattern) {
  const letters = [...word];
  return [...pattern].map((colour, place) => describe(letters[place], colour)).join("; ");
}

/** A word among other text. */
export const wordOf = (word, lexicon) => h("span.word", lexicon.written(word));

/** Several, with commas between them. */
export const wordList = (words, lexicon) =>
  h("span", { translate: "no" }, words.map(lexicon.written).join(", "));

export function tile(letter, colour, place) {
  const label = describe(letter, colour);
  return h(`span.tile.${colour}`, { role: "img", "aria-label": label, "--place": place }, letter);
}

/** A played row. `size` is "mini", or "dots" for colours alone. */
export function clueRow(word, pattern, lexicon, size = "") {
  const letters = [...lexicon.upper(word)];
  const tiles = [...pattern].map((colour, place) => tile(letters[place], colour, place));
  return h(`span.row.${size}`, { dir: lexicon.direction, "--length": tiles.length }, tiles);
}

export function blankRow({ length }) {
  return h(
    ".row.unused",
    { "aria-hidden": "true" },
    times(length, () => h("span.tile.blank")),
  );
}

/** The row being typed. `pattern` has the colours that it keeps. */
export function typingRow(letters, lexicon, pattern = "") {
  const typed = [...lexicon.upper(letters.join(""))];
  const open = (place) => {
    const state = pattern[place] ?? (typed[place] ? "typed" : "open");
    const classes = [
      state,
      place === typed.length && "cursor",
      place === typed.length - 1 && "changed",
    ];
    return h("span.tile", { classes }, typed[place]);
  };
  const label = typed.length ? `Typed: ${typed.join(" ")}` : "Type a word";
  return h(
    ".row.typing",
    { role: "img", "aria-label": label, dir: lexicon.direction },
    times(lexicon.length, open),
  );
}

export function shake(boards) {
  for (const row of boards.querySelectorAll(".typing")) {
    row.classList.add("shake");
    row.addEventListener("animationend", () => row.classList.remove("shake"));
  }
}

/** Empty boards side by side, for `patch` to fill with rows. */
export function boardFrames(count, { length }) {
  const frame = (place) =>
    h(".board", { role: "group", "aria-label": count > 1 ? `Board ${place + 1}` : "Board" });
  return h(
    ".boards",
    { classes: [count > 1 && "many"], "--length": length, "--count": count },
    times(count, frame),
  );
}
