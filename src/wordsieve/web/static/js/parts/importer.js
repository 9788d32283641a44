// Screenshots and share text, pasted, dropped or picked, and read by the service.

import { call, latest } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { DEFAULT_RULES, savedRules } from "../lib/saved.js";
import { blank } from "../solve/model.js";
import { button, field } from "./controls.js";
import { withCoveredWords } from "./covered.js";
import { gameOf, namedGame, siteOf, wordsShownBy } from "./games.js";
import { aimedElsewhere } from "./keyboard.js";
import { openDialog } from "./dialog.js";

/**
 * Listen for boards, and return a function that asks for one. `current()` is the board on the
 * screen. `use(reading, board)` gets that board, or an empty one if the reading needs other words.
 */
export function importer(current, use, signal) {
  const fresh = latest(signal);

  async function read(body, offered) {
    try {
      const board = offered ?? current();
      const reading = await call("POST", "read", { query: queryOf(board), body, signal: fresh() });
      const whole = body.type.startsWith("image/") ? await withCoveredWords(reading) : reading;
      const ready = await withItsWords(offered ?? current(), whole, signal);
      if (!signal.aborted) use(whole, ready);
    } catch (error) {
      const other = namedGame(error.details?.game);
      if (other) offer(other, () => read(body, emptyBoard(other)));
      else toastError(error);
    }
  }

  function take(event, data) {
    const text = data.getData("text/plain");
    const body = data.files[0] ?? (text.trim() && new Blob([text]));
    if (!body) return;
    event.preventDefault();
    document.querySelector("dialog[open]")?.close();
    read(body);
  }

  function dragging(event) {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
  }

  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  on("paste", (event) => {
    const { files } = event.clipboardData;
    if (files.length || !aimedElsewhere(event)) take(event, event.clipboardData);
  });
  on("dragover", dragging);
  on("dragleave", dragging);
  on("drop", (event) => {
    dragging(event);
    take(event, event.dataTransfer);
  });
  addEventListener("wordsieve:shared", ({ detail }) => read(detail), { signal });
  return () => ask(read);
}

/** The game, if its first letter and its length change from one puzzle to the next. */
const varying = (board) => [board.game ?? gameOf(board)].find((game) => game?.gives_first_letter);

function queryOf(board) {
  const { list, length } = board.rules;
  return varying(board) ? { game: varying(board).name } : { game: siteOf(board), list, length };
}

function emptyBoard(game) {
  const rules = { ...DEFAULT_RULES, mode: savedRules.get().mode, list: game.list, date: null };
  return { ...blank(rules, game.boards, game.absurd), game: game.gives_first_letter ? game : null };
}

/** The board for a reading. A share has no letters, so its game may have yet to ask for one. */
async function withItsWords(board, { boards: [rows] }, signal) {
  const game = varying(board);
  if (!game) return board;
  const clues = rows.map(({ word, pattern }) => `${word ?? ""}:${pattern}`);
  const shown = await wordsShownBy(game, clues, signal);
  const { length } = rows[0].pattern;
  if (shown) return blank({ ...board.rules, ...shown });
  const begun = !board.game && board.rows.length === 0 && board.rules.length === length;
  return begun ? board : { ...blank({ ...board.rules, list: game.list, length }), game };
}

function offer({ title }, accept) {
  const open = () => {
    dialog.close();
    accept();
  };
  const dialog = openDialog(
    `That is a game of ${title}`,
    h("div", button(`Open it as ${title}`, open, { kind: "primary" })),
  );
}

// Phones have no paste key and nothing to drop.
function ask(read) {
  const send = (body) => {
    dialog.close();
    read(body);
  };
  const file = h("input", {
    type: "file",
    accept: "image/*,.txt",
    onchange: () => file.files[0] && send(file.files[0]),
  });
  const text = h("textarea", { rows: 5, placeholder: "Wordle 1,234 4/6\n⬛🟨⬛⬛🟩 CRANE" });
  const dialog = openDialog(
    "Import a board",
    h("p.small", "You can also paste or drop either anywhere on the page."),
    h("div", field("A screenshot", file)),
    h("div", field("Or share text", text)),
    button("Read the text", () => send(new Blob([text.value])), { kind: "primary" }),
  );
}
