// Solve: the player's board on one side, advice on the other.

import { remember, rulesIn } from "../lib/address.js";
import { fill, focusView, h, patch } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { savedRules } from "../lib/saved.js";
import { button, iconButton, notes, select } from "../parts/controls.js";
import { gameOf, loadGames } from "../parts/games.js";
import { importer } from "../parts/importer.js";
import { aimedElsewhere, keyboard, listenToKeys } from "../parts/keyboard.js";
import { BOARD_COUNTS, listLink, modeChoices } from "../parts/rules.js";
import { shake } from "../parts/tiles.js";
import { addressOf, keepBoard, keptBoard, outgrown, stateIn } from "./address.js";
import { Advice } from "./advice.js";
import { Asking } from "./asking.js";
import { currency } from "./currency.js";
import { Dock } from "./dock.js";
import { Editor } from "./editor.js";
import { Ending } from "./ending.js";
import { askAgain, firstLetterView, needsFirstLetter, withGame } from "./game.js";
import { Grid } from "./grid.js";
import * as model from "./model.js";
import { isFirstVisit, welcomeCard } from "./welcome.js";

export async function solve(given, signal) {
  await loadGames(signal);
  const params = withGame(given.size ? given : new URLSearchParams(keptBoard()));
  if (needsFirstLetter(params)) return firstLetterView(params, signal);
  const lexicon = await loadLexicon(rulesIn(params), signal);
  const behind = outgrown(params, lexicon);
  if (behind)
    for (const name of ["clues", "avoid", "fresh", "pending", "doubts"]) params.delete(name);
  const editor = new Editor(await stateIn(params, lexicon, signal), edited, behind);
  signal.throwIfAborted();
  if (behind) {
    remember(behind, { replace: true });
    keepBoard(addressOf(editor.state));
    toast(`A fresh board, for ${lexicon.length} letters. Undo brings back the last one.`);
  }
  // The empty board gets an address of its own, so that Back can return to it.
  if (behind || !given.size) remember(addressOf(editor.state), { replace: !behind });

  let lastGame = JSON.stringify(model.gridRequest(editor.state));
  const ownMode = () => savedRules.get().mode;
  const ending = new Ending(() => restart(), signal);
  const asking = new Asking(lexicon, draw, signal);
  const grid = new Grid(editor, lexicon);
  const advice = new Advice(editor, asking, lexicon, ending, signal);
  const askForBoard = importer(editor.state.rules, imported, signal);
  const [choices, prompt, remarks] = [h(".cluster.near"), h("p.prompt"), h(".stack")];
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const [view, help, about] = [h(".solve"), h(".stack"), h(".cluster")];

  const actions = {
    letter(letter) {
      if (model.won(editor.state)) toast("This game is won. Choose New game for another.");
      editor.edit(model.type, letter, lexicon.length);
    },
    erase: (held) => editor.edit(model.erase, held),
    enter() {
      const { state } = editor;
      if (!state.rows[model.target(state)]?.word) return editor.apply(model.confirm);
      shake(grid.element);
      toast(`The word needs ${lexicon.length} letters.`);
    },
  };

  const dock = new Dock(keyboard(lexicon, actions), view, signal);

  function restart(kind) {
    ending.settle();
    const game = gameOf(editor.state);
    if (game?.gives_first_letter && !kind) return askAgain(game, editor.state.rules);
    editor.apply(model.restart, ownMode(), kind);
    scrollTo(0, 0);
    focusView();
  }

  function imported(reading) {
    ending.settle();
    editor.apply(model.imported, ownMode(), reading);
    focusView();
  }

  function edited() {
    const game = model.gridRequest(editor.state);
    if (JSON.stringify(game) !== lastGame) ending.edited(game.rows);
    lastGame = JSON.stringify(game);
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
    grid.draw({
      limit: state.absurd ? state.rows.length + 1 : (max_guesses ?? lexicon.max_guesses),
      solved: solved_rows,
      conflicts: asking.busy || model.waiting(state) ? [] : conflicts,
    });
    const won = model.won(state);
    fill(prompt, promptFor(state, lexicon, won));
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

  function onKey(event) {
    const back = (event.ctrlKey || event.metaKey) && event.key === "z" && !aimedElsewhere(event);
    if (back) editor.undo();
    advice.onKey(event);
    grid.onKey(event);
  }

  document.addEventListener("keydown", onKey, { signal });
  for (const name of ["look", "wishes", "openers"])
    addEventListener(`wordsieve:${name}`, update, { signal });
  listenToKeys(lexicon, actions, signal);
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

function choicesOf(editor, restart) {
  const { rules, boards, absurd } = editor.state;
  const counts = [...new Set([...BOARD_COUNTS, boards])].filter((count) => count > 1);
  const games = [
    [1, "1 board"],
    ...counts.map((count) => [count, `${count} boards`]),
    ["absurd", "Absurd"],
  ];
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

function promptFor(state, { length, letter }, won) {
  const row = model.target(state);
  const last = h("kbd", `${Math.min(length, 10) % 10}`);
  const digits = !letter("1") && h("span.keys-only", " or press ", h("kbd", "1"), "–", last);
  if (row < state.rows.length - (state.fresh ? 1 : 0))
    return `Type the word that you played in row ${row + 1}. Its colours stay.`;
  if (model.waiting(state)) return ["Tap the tiles", digits, " to match your game."];
  if (state.doubts.length)
    return "Check the tiles marked “?”. Tap one to change its colour, or retype its row.";
  if (state.rows.length)
    return ["Tap any tile", digits, " to change its colour", won ? "." : ", or type on."];
  if (state.absurd) return "Type your first guess. Absurdle's hard mode is our Strict.";
  if (state.boards > 1) return "Type your first guess. Quordle's Sequence mode is not supported.";
  return "Type the first word that you played.";
}
