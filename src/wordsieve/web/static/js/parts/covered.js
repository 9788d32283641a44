// The words of a screenshot's rows whose letters were covered, asked of the player.

import { h } from "../lib/dom.js";
import { button, field, form, textInput } from "./controls.js";
import { openDialog } from "./dialog.js";
import { tile } from "./tiles.js";

/** Resolves to the reading with the player's words, or as it was if they give none. */
export function withCoveredWords(reading) {
  const longest = reading.boards.reduce((a, b) => (b.length > a.length ? b : a));
  const questions = longest
    .map((_, number) => number)
    .filter((number) => reading.boards.every((rows) => !rows[number]?.word))
    .map((number) => question(longest[number], number, reading.boards.length === 1));
  if (!questions.length) return reading;

  return new Promise((resolve) => {
    function answer() {
      const boards = reading.boards.map((rows) =>
        rows.map((row, number) => questions.find((q) => q.number === number)?.fill(row) ?? row),
      );
      resolve({ ...reading, boards, notes: reading.lasting_notes });
      dialog.close();
    }
    const dialog = openDialog(
      "Which words were these?",
      h("p.small", "The picture shows these rows, but not their letters."),
      form(
        answer,
        questions.map(({ fields }) => fields),
        h("button.button.primary", "Use these words"),
        button("Skip", () => dialog.close()),
      ),
    );
    dialog.addEventListener("close", () => resolve(reading));
    dialog.querySelector("input").focus();
  });
}

function question({ pattern, doubtful }, number, alone) {
  const { length } = pattern;
  const word = textInput({ required: true, pattern: `\\s*\\S{${length}}\\s*` });
  word.title = `A word of ${length} letters`;
  const unseen = alone && doubtful.length > 0;
  const colours = textInput({ required: true, pattern: `[gybGYB]{${length}}` });
  const tiles = [...pattern].map((colour, place) => tile("", colour, place));
  const fields = [
    field(`Row ${number + 1}`, word),
    unseen
      ? field("Its colours, as g, y and b", colours)
      : h("span.row.mini", { "--length": length }, tiles),
  ];
  const fill = (row) => ({
    word: word.value.trim().toLowerCase(),
    pattern: unseen ? colours.value.toLowerCase() : row.pattern,
    doubtful: [],
  });
  return { number, fields: h(".cluster.fields", fields), fill };
}
