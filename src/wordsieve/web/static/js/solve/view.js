// Solve: the player's board on one side, advice on the other.

import { rulesIn } from "../lib/address.js";
import { fill, focusView, h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { savedRules } from "../lib/saved.js";
import { button, notice, select } from "../parts/controls.js";
import { importer } from "../parts/importer.js";
import { aimedElsewhere, keyboard, listenToKeys } from "../parts/keyboard.js";
import { BOARD_COUNTS, MODES, listLink } from "../parts/rules.js";
import { shake } from "../parts/tiles.js";
import { Advice } from "./advice.js";
import { Editor, tileKey } from "./editor.js";
import { Grid } from "./grid.js";
import { emptied, positionIn, positionRead } from "./position.js";

export async function solve(params, signal) {
  const lexicon = await loadLexicon(rulesIn(params), signal);
  const editor = new Editor(positionIn(params, lexicon), lexicon.length, update);
  const grid = new Grid(editor, lexicon);
  const advice = new Advice(editor, lexicon, drawGrid, signal);
  const toolbar = h(".cluster.centred.toolbar");
  const prompt = h("p.prompt");
  const tools = h(".cluster.centred");
  const remarks = h(".stack");
  const askForBoard = importer(editor.position.rules, imported, signal);
  let limit = lexicon.max_guesses;

  const actions = {
    letter: (letter) => editor.letter(letter),
    erase: (held) => editor.erase(held),
    enter() {
      if (editor.pending) editor.confirm();
      else if (editor.draft.length) {
        shake(grid.element);
        toast(`The word needs ${lexicon.length} letters.`);
      }
    },
  };

  function imported(reading) {
    const doubts = reading.boards.flatMap((rows, board) =>
      rows.flatMap(({ doubtful }, row) => doubtful.map((place) => tileKey(row, board, place))),
    );
    editor.restart(positionRead(reading, editor.position, lexicon), {
      doubts,
      notes: reading.notes,
    });
    focusView();
  }

  function drawGrid() {
    limit = advice.reply?.max_guesses ?? limit;
    grid.draw({ limit, conflicts: advice.boards.map(({ conflict_row }) => conflict_row) });
  }

  function update() {
    const act = (change) => () => {
      change();
      focusView();
    };
    drawGrid();
    fill(prompt, promptFor(editor));
    fill(
      remarks,
      editor.notes.length > 0 &&
        notice(
          "",
          editor.notes.map((note) => h("p", note)),
        ),
    );
    fill(
      tools,
      button("Undo", () => editor.undo(), { symbol: "undo", disabled: !editor.canUndo }),
      button("Import", askForBoard, { symbol: "image" }),
      button(
        "New",
        act(() => editor.restart(emptied(editor.position))),
        { symbol: "plus" },
      ),
    );
    if (toolbar.shown !== editor.position) fill(toolbar, choices(editor, lexicon));
    toolbar.shown = editor.position;
    advice.update();
  }

  function onKey(event) {
    const undo = (event.ctrlKey || event.metaKey) && event.key === "z" && !aimedElsewhere(event);
    if (undo) editor.undo();
    advice.onKey(event);
    grid.onKey(event);
  }

  document.addEventListener("keydown", onKey, { signal });
  listenToKeys(lexicon, actions, signal);
  update();
  const side = h(
    ".stack.side",
    toolbar,
    grid.element,
    prompt,
    keyboard(lexicon, actions),
    tools,
    remarks,
  );
  return h(".solve", h("h1.unseen", "Solve"), side, advice.element);
}

function choices(editor, lexicon) {
  const { rules, boards, absurd } = editor.position;
  const counts = [...new Set([...BOARD_COUNTS, boards])].filter((count) => count > 1);
  const games = [
    [1, "One board"],
    ...counts.map((count) => [count, `${count} boards`]),
    ["absurd", "Absurd"],
  ];
  const setGame = (game) =>
    editor.restart({
      ...emptied(editor.position),
      boards: Number(game) || 1,
      absurd: game === "absurd",
    });
  const setMode = (mode) => {
    savedRules.set({ mode });
    editor.set({ ...editor.position, rules: { ...rules, mode } });
  };
  return [
    select("Game", games, absurd ? "absurd" : boards, setGame),
    boards === 1 && select("Mode", MODES, rules.mode, setMode),
    listLink(lexicon),
    rules.date && h("span.badge", `puzzle of ${rules.date}`),
  ];
}

function promptFor({ position, pending, target, doubts, length, openBoards }) {
  const row = position.rows[target];
  const digits = h(
    "span.keys-only",
    " or press ",
    h("kbd", "1"),
    "–",
    h("kbd", `${Math.min(length, 10) % 10}`),
  );
  if (row)
    return row.word
      ? `Type a new word for row ${target + 1}.`
      : `Type the word that you played in row ${target + 1}.`;
  if (pending)
    return [
      "Tap the tiles",
      digits,
      " to match your game. ",
      h("kbd", "Enter"),
      " if they already do.",
    ];
  if (doubts.size)
    return "Check the tiles marked “?”. Tap one to change its colour, or retype its row.";
  if (!openBoards.length) return "Solved.";
  if (position.rows.length) return ["Tap any tile", digits, " to change its colour, or type on."];
  return "Type your first guess, pick a suggestion, or paste a screenshot.";
}
