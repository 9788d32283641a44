// Entering a game to review, on Solve's tiles. The answer can stand in for their colours.

import { address, remember, rulesOut, visit } from "../lib/address.js";
import { fill, h, patch } from "../lib/dom.js";
import { button, field, form, iconButton, notes, select, textInput } from "../parts/controls.js";
import { keyboard } from "../parts/keyboard.js";
import { listLink, modeChoices } from "../parts/rules.js";
import { addressOf } from "../solve/address.js";
import { Editor } from "../solve/editor.js";
import { Grid } from "../solve/grid.js";
import {
  gridRequest,
  isGrey,
  target,
  UNKNOWN_DAY,
  withMode,
  won,
  wordsOn,
} from "../solve/model.js";

const EXAMPLE = { list: "original", guesses: "crane sloth spilt", lent: "example" };

// A game that is typed here was not played just now, so typing it does not date it.
export const entryAddress = (state) =>
  addressOf({ ...state, day: state.rows.length && UNKNOWN_DAY }, "review");

/** With an `answer`, the service works out the colours. */
export function reportAddress(state, answer) {
  const { rules, absurd, lent, record, avoid, limit } = state;
  return address("review", {
    ...rulesOut(rules),
    guesses: (answer ? wordsOn(state) : gridRequest(state).rows).join(" "),
    answer,
    absurd: absurd && "yes",
    avoid: avoid.join(" "),
    lent: lent && "yes",
    limit,
    mends: record.id,
  });
}

export function entry(start, lexicon, askForBoard, signal) {
  const save = (state, options) => remember(entryAddress(state), options);
  const editor = new Editor(start, { changed: draw, save });
  const grid = new Grid(editor, lexicon, signal);
  const submit = (answer) => visit(reportAddress(editor.state, answer));
  const answer = textInput({ required: true });
  const lost = form(
    () => submit(answer.value.trim()),
    field("If you lost, the answer", answer),
    h("button.button", "Fill in the colours"),
  );
  const [mode, prompt, ways] = [h("div"), h("p.prompt"), h(".cluster")];
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const finish = h(".stack.finish", ways, lost);

  function draw() {
    const { state } = editor;
    const { rows, rules, absurd } = state;
    grid.draw({ limit: state.limit || lexicon.max_guesses, solved: [], conflicts: [] });
    const [complete, coloured] = [target(state) === rows.length, !rows.every(isGrey)];
    const setMode = (mode) => editor.apply(withMode, mode);
    patch(mode, select("Mode", modeChoices(rules.mode, absurd), rules.mode, setMode));
    fill(prompt, promptFor(state));
    const last = rows[target(state) - 1]?.word;
    const ready = { disabled: !complete };
    const solved = last && `Solved with ${lexicon.upper(last)}`;
    patch(
      ways,
      coloured && button("Review these tiles", () => submit(), { ...ready, kind: "primary" }),
      last && button(solved, () => submit(last), { ...ready, kind: !coloured && "primary" }),
    );
    lost.querySelector("button").disabled = !complete;
    lost.hidden = won(state);
    finish.hidden = !last;
    undo.disabled = !editor.canUndo;
  }

  draw();
  const tools = [undo, button("Screenshot", askForBoard, { kind: "screenshot", symbol: "image" })];
  const side = h(
    ".stack.side",
    h(".cluster.spread.toolbar", mode, h(".cluster.near", tools)),
    grid.element,
    prompt,
    h(".dock", keyboard(lexicon, grid.keys)),
  );
  const help = h(".stack", notes(start.notes), invitation(), finish, h("div", listLink(lexicon)));
  return h(".solve.entry", h("h1.unseen", "Review a game"), side, help);
}

function promptFor(state) {
  const row = target(state);
  if (row < state.rows.length - (state.fresh ? 1 : 0))
    return `Type the word that you played in row ${row + 1}.`;
  if (state.doubts.length) return "Check the tiles marked “?”.";
  if (won(state)) return "Tap a tile to change its colour, or retype a row.";
  return row ? "Type on. Colouring the tiles is optional." : "Type your guesses, in order.";
}

function invitation() {
  return h(
    ".stack.tight.invitation",
    h("h2.headline", "How well did you play?"),
    h(
      "p.muted",
      "Type your guesses, or use a screenshot. You get your score beside par, and each row's " +
        "skill and luck.",
    ),
    h("p", h("a", { href: address("review", EXAMPLE) }, "See an example")),
  );
}
