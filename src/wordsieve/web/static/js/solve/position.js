// What the player has entered, as a value: {rules, boards, absurd, rows: [{word, patterns}]}.
// A row from share text has colours but no word yet.

import { address, rulesIn, rulesOut } from "../lib/address.js";
import { times } from "../lib/dom.js";

const MOST_BOARDS = 32;

export function positionIn(params, { length }) {
  const clues = (params.get("clues") ?? "")
    .split(" ")
    .filter(Boolean)
    .map((clue) => clue.split(":"));
  const asked = clues[0]?.[1]?.split(",").length ?? Math.floor(params.get("boards"));
  const boards = Math.min(Math.max(asked || 1, 1), MOST_BOARDS);
  // An address can be mistyped; whatever it holds must still be drawn as tiles.
  const drawable = (text = "") =>
    text
      .replace(/[^gyb]/g, "b")
      .padEnd(length, "b")
      .slice(0, length);
  const rows = clues.map(([word, patterns = ""]) => ({
    word: [...word].length === length ? word : "",
    patterns: times(boards, (board) => drawable(patterns.split(",")[board])),
  }));
  return { rules: rulesIn(params), boards, absurd: params.has("absurd"), rows };
}

export function addressOf({ rules, boards, absurd, rows }) {
  const clues = rows.map(({ word, patterns }) => `${word}:${patterns}`).join(" ");
  return address("solve", {
    ...rulesOut(rules),
    boards: boards > 1 && boards,
    absurd: absurd && "yes",
    clues,
  });
}

export function positionRead(reading, old, { length }) {
  const longest = reading.boards.reduce((one, other) => (other.length > one.length ? other : one));
  const rows = longest.map(({ word }, row) => ({
    word: word ?? "",
    patterns: reading.boards.map((board) => board[row]?.pattern ?? "b".repeat(length)),
  }));
  const boards = reading.boards.length;
  const mode = boards > 1 ? "normal" : reading.hard ? "hard" : old.rules.mode;
  const rules = { ...old.rules, mode, date: reading.date ?? old.rules.date };
  return { rules, boards, absurd: old.absurd && boards === 1, rows };
}

/** A new puzzle is today's, whatever day the last one was from. */
export function emptied(position) {
  return { ...position, rules: { ...position.rules, date: null }, rows: [] };
}

/** Whether a board turned all green above this row, and so has no tiles in it. */
export function closedAbove({ rows }, board, row = rows.length) {
  return rows.slice(0, row).some(({ patterns }) => /^g+$/.test(patterns[board]));
}

/** The position as the server takes it: the rows up to the first that lacks its word. */
export function request(position) {
  const { rules, boards, absurd, rows } = position;
  const clues = [];
  for (const [row, { word, patterns }] of rows.entries()) {
    const shown = patterns.map((pattern, board) =>
      closedAbove(position, board, row) ? "-" : pattern,
    );
    if (!word || shown.every((pattern) => pattern === "-")) break;
    clues.push(`${word}:${shown}`);
  }
  return { ...rules, mode: boards > 1 ? "normal" : rules.mode, boards, absurd, clues };
}

/** A new row starts grey, but for letters that stand under their own green tile. */
export function newRow({ rows, boards }, word) {
  const under = (board, letter, place) =>
    rows.some((row) => [...row.word][place] === letter && row.patterns[board][place] === "g");
  const pattern = (board) =>
    [...word].map((letter, place) => (under(board, letter, place) ? "g" : "b")).join("");
  return { word, patterns: times(boards, pattern) };
}

export function withPattern(position, row, board, pattern) {
  const old = position.rows[row];
  return {
    ...position,
    rows: position.rows.with(row, { ...old, patterns: old.patterns.with(board, pattern) }),
  };
}
