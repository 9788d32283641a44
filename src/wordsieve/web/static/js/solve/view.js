// Solve: the player's board on one side, advice on the other.

import { remember, rulesIn, visit } from "../lib/address.js";
import { fill, focusView, h, patch } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { keepBoard, keptBoard, savedRules } from "../lib/saved.js";
import { button, iconButton, notes, select } from "../parts/controls.js";
import { gameOf, loadGames } from "../parts/games.js";
import { importer } from "../parts/importer.js";
import { keyboard } from "../parts/keyboard.js";
import { boardChoices, listLink, modeChoices } from "../parts/rules.js";
import { addressOf, outgrown, stateIn } from "./address.js";
import { Advice } from "./advice.js";
import { Asking } from "./asking.js";
import { currency } from "./currency.js";
import { Dock } from "./dock.js";
import { Editor } from "./editor.js";
import { Ending } from "./ending.js";
import { firstLetterView, freshAddress, needsFirstLetter, withGame } from "./game.js";
import { Grid } from "./grid.js";
import * as model from "./model.js";
import { isFirstVisit, welcomeCard } from "./welcome.js";

/** The editor of the board that Solve showed last. */
let previous;

export async function solve(given, signal) {
  await loadGames(signal);
  const params = await withGame(given.size ? given : new URLSearchParams(keptBoard()), signal);
  if (needsFirstLetter(params)) return firstLetterView("solve", params, openImport, signal);
  const lexicon = await loadLexicon(rulesIn(params), signal);
  const behind = outgrown(params, lexicon);
  if (behind)
    for (const name of ["clues", "avoid", "fresh", "pending", "doubts"]) params.delete(name);
  const start = withItsRecord(await stateIn(params, lexicon, signal), previous?.state);
  signal.throwIfAborted();
  const editor = (previous = new Editor(start, { changed: edited, save, behind }));
  if (behind) {
    remember(behind, { replace: true });
    keepBoard(addressOf(editor.state));
    toast(`A fresh board, for ${lexicon.length} letters. Undo brings back the last one.`);
  }
  // The empty board gets an address of its own, so that Back can return to it.
  if (behind || !given.size || start.record.id)
    remember(addressOf(editor.state), { replace: !behind });

  const ending = new Ending(editor, () => restart(), signal);
  const asking = new Asking(lexicon, draw, signal);
  const grid = new Grid(editor, lexicon, signal);
  const advice = new Advice(editor, asking, lexicon, ending, signal);
  const askForBoard = importer(() => editor.state, imported, signal);
  const [choices, prompt, remarks] = [h(".cluster.near"), h("p.prompt"), h(".stack")];
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const [view, help, about] = [h(".solve"), h(".stack"), h(".cluster")];

  const dock = new Dock(keyboard(lexicon, grid.keys), view, signal);

  function save(state, options) {
    // A game's id may arrive after the player has gone to another view.
    if (signal.aborted) return;
    remember(addressOf(state), options);
    // Merely opening a link must not replace the board that is under way.
    if (editor.wasEdited || !given.size) keepBoard(addressOf(state));
  }

  function restart(kind) {
    const game = gameOf(editor.state);
    if (game?.gives_first_letter && !kind)
      return visit(freshAddress("solve", game, editor.state.rules));
    editor.apply(model.restart, ownMode(), kind);
    scrollTo(0, 0);
    focusView();
  }

  function imported(reading, board) {
    if (board !== editor.state) return openImport(reading, board);
    editor.apply(model.imported, ownMode(), reading);
    focusView();
  }

  function edited() {
    ending.edited(editor.state);
    update();
  }

  function update() {
    asking.follow(editor.state);
    draw();
  }

  function draw() {
    const { state } = editor;
    const conflicts = asking.boards.map(({ conflict_row }) => conflict_row);
    const { impossible, solved_rows = [], max_guesses } = asking.grid ?? {};
    if (impossible) conflicts[impossible.board - 1] = impossible.row;
    const limit = state.absurd ? state.rows.length + 1 : (max_guesses ?? lexicon.max_guesses);
    grid.draw({
      limit,
      solved: solved_rows,
      conflicts: asking.busy || model.waiting(state) ? [] : conflicts,
    });
    const won = model.won(state);
    fill(prompt, promptFor(state, lexicon, won || state.rows.length >= limit));
    patch(remarks, notes(state.notes), avoided(editor, lexicon));
    patch(choices, choicesOf(editor, restart));
    const { date } = state.rules;
    patch(
      about,
      listLink(lexicon, "normal", gameOf(state)),
      date && h("span.badge", `puzzle of ${date}`),
    );
    undo.disabled = !editor.canUndo;
    advice.draw();
    const typing = model.target(state) < state.rows.length;
    dock.follow({ typing, over: won || advice.element.querySelector(".ending") !== null });
  }

  document.addEventListener("keydown", (event) => advice.onKey(event), { signal });
  for (const name of ["look", "wishes", "openers"])
    addEventListener(`wordsieve:${name}`, update, { signal });
  update();
  const showAdvice = () => {
    const current = lexicon.dated && editor.state.rules.history && currency(signal);
    fill(help, advice.element, about, current);
    focusView();
  };
  const welcomed = () => {
    showAdvice();
    scrollTo(0, 0);
  };
  if (isFirstVisit(params)) fill(help, welcomeCard(gameOf(editor.state), welcomed));
  else showAdvice();
  grid.element.addEventListener("click", ({ target }) => target.closest(".typing") && dock.show());
  const tools = [
    undo,
    button("Screenshot", askForBoard, { kind: "screenshot", symbol: "image" }),
    iconButton("plus", "New", () => restart()),
  ];
  const toolbar = h(".cluster.spread.toolbar", choices, h(".cluster.near", tools));
  const side = h(".stack.side", toolbar, grid.element, prompt, dock.element, remarks);
  view.append(h("h1.unseen", "Solve"), side, help);
  return view;
}

const ownMode = () => savedRules.get().mode;

/** Show an import that is of another game, or has other words, than the board on the screen. */
function openImport(reading, board) {
  const hash = addressOf(model.imported(board, ownMode(), reading));
  keepBoard(hash);
  visit(hash);
  if (reading.notes.length > 0) toast(reading.notes.join(" "));
}

/** Back leads to addresses from before the game was kept. They are still the same board. */
function withItsRecord(state, shown) {
  const words = model.wordsOn(state).slice(0, model.target(state));
  const earlier = shown && words.every((word, row) => word === shown.rows[row]?.word);
  const same = !state.record.id && state.day && state.day === shown?.day && earlier;
  return same ? { ...state, record: shown.record } : state;
}

function choicesOf(editor, restart) {
  const { rules, boards, absurd } = editor.state;
  const games = [[1, "1 board"], ...boardChoices(boards), ["absurd", "Absurd"]];
  const setGame = (game) => restart({ boards: Number(game) || 1, absurd: game === "absurd" });
  const setMode = (mode) => {
    savedRules.set({ mode });
    editor.apply(model.withMode, mode);
  };
  return [
    select("Game", games, absurd ? "absurd" : boards, setGame),
    boards === 1 && select("Mode", modeChoices(rules.mode, absurd), rules.mode, setMode),
  ];
}

function avoided(editor, lexicon) {
  const { avoid } = editor.state;
  const allow = () => editor.apply((state) => ({ ...state, avoid: [] }));
  const words = h("span.small", `Left out: ${avoid.map(lexicon.upper).join(", ")}`);
  return avoid.length > 0 && h(".cluster.centred", words, button("Allow again", allow));
}

function promptFor(state, { length, letter }, over) {
  const row = model.target(state);
  const last = h("kbd", `${Math.min(length, 10) % 10}`);
  const digits = !letter("1") && h("span.keys-only", " or press ", h("kbd", "1"), "–", last);
  if (row < state.rows.length - (state.fresh ? 1 : 0))
    return `Type the word that you played in row ${row + 1}. Its colours stay.`;
  if (model.waiting(state)) return ["Tap the tiles", digits, " to match your game."];
  if (state.doubts.length)
    return "Check the tiles marked “?”. Tap one to change its colour, or retype its row.";
  if (state.rows.length)
    return ["Tap any tile", digits, " to change its colour", over ? "." : ", or type on."];
  if (state.absurd) return "Type your first guess. Absurdle's hard mode is our Strict.";
  if (state.boards > 1) return "Type your first guess. Quordle's Sequence mode is not supported.";
  return "Type the first word that you played.";
}
