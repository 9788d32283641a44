// All that the player has entered in Solve, as one value, and every change that can be made to it.
//
//   rules, boards, absurd   the kind of game
//   rows     [{word, patterns}]. A word may be unfinished or missing, and keeps its colours meanwhile
//   fresh    whether the last row's colours are still the ones that it started with
//   pending  with several boards, those on which the last row is still to be coloured
//   avoid    words that the player's site refused
//   lent     whether the mode came with an import, and so ends with it
//   doubts   keys of the tiles that a screenshot left in doubt
//   notes    what the reader said of the last import
//   day      on which the board was begun; UNKNOWN_DAY after an import, and null from a bare link
//   record   {id}, once the game is kept. Every state of one board shares this one object, since
//            the id comes late and Undo must not lose it
//
// Each change returns a new value, or the same one if nothing changes. None knows a rule of the game.

import { today } from "../lib/format.js";

export const UNKNOWN_DAY = "unknown";
const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

export const tileKey = (row, board, place) => `${row} ${board} ${place}`;
export const everyBoard = (boards) => [...Array(boards).keys()];
const size = (word) => [...word].length;
const unfinished = ({ word, patterns }) => size(word) < patterns[0].length;
export const isGrey = ({ patterns }) => patterns.every((pattern) => !/[gy]/.test(pattern));
export const wordsOn = ({ rows }) => rows.map(({ word }) => word);

export function blank(rules, boards = 1, absurd = false) {
  const empty = { rows: [], fresh: false, pending: [], lent: false, doubts: [], notes: [] };
  return { rules, boards, absurd, avoid: [], day: null, record: {}, ...empty };
}

/** The row that typing goes to: the first that lacks letters, or else a new one. */
export function target({ rows }) {
  const row = rows.findIndex(unfinished);
  return row < 0 ? rows.length : row;
}

/** The word that has just been entered, while its colours are still to be given. */
export function waiting(state) {
  return state.fresh && target(state) === state.rows.length ? state.rows.at(-1).word : null;
}

/** The open boards that wait for the last word's colours. `solved` has the row that ended each. */
export function uncoloured(state, solved = []) {
  const open = (board) => !solved[board] || solved[board] >= state.rows.length;
  return target(state) === state.rows.length ? state.pending.filter(open) : [];
}

/** Whether every board has a row of greens, so that no row may follow. */
export function won(state) {
  const { rows, boards } = state;
  const green = (board) => rows.some(({ patterns }) => /^g+$/.test(patterns[board]));
  return target(state) === rows.length && everyBoard(boards).every(green);
}

export function type(state, letter, length) {
  if (won(state)) return state;
  return write(state, (state.rows[target(state)]?.word ?? "") + letter, length);
}

/** Enter a whole word. `patterns` colour it, unless its row already has the player's colours. */
export function play(state, word, patterns = []) {
  const next = write(state, word, size(word));
  const row = target(state);
  if (!next.fresh || row < next.rows.length - 1) return next;
  return patterns.reduce(
    (now, pattern, board) => (pattern ? colour(now, row, board, pattern) : now),
    next,
  );
}

/** Enter a word with the colours that we expect. If they win, the player has yet to say so. */
export function assume(state, word, patterns) {
  const next = play(state, word, patterns);
  return won(next) ? { ...next, fresh: true } : next;
}

function write(state, word, length) {
  const row = target(state);
  const begun = row < state.rows.length;
  const fresh = begun ? state.fresh : true;
  const own = begun && !(fresh && row === state.rows.length - 1);
  const patterns = own ? state.rows[row].patterns : copiedGreens(state, row, word, length);
  const pending = begun || state.boards === 1 ? state.pending : everyBoard(state.boards);
  const rows = state.rows.toSpliced(row, 1, { word, patterns });
  return { ...(begun ? state : underWay(state)), fresh, pending, rows };
}

/** A new row shows that the game is being played now, unless it has a day or has been kept. */
function underWay(state) {
  if (state.rows.length === 0) return { ...state, day: today(), record: {} };
  return state.record.id || dayOf(state) ? state : { ...state, day: today() };
}

/** The puzzle's day, if it is known. */
export const dayOf = ({ rules, day }) => rules.date ?? (day === UNKNOWN_DAY ? null : day);

export const withDay = (state, day) => ({ ...state, day, rules: { ...state.rules, date: null } });

/** To save taps, a tile starts green under a green tile of the same letter. */
function copiedGreens({ rows, boards }, row, word, length) {
  const green = (board, place) =>
    rows
      .slice(0, row)
      .some(
        (above) =>
          above.patterns[board][place] === "g" && [...above.word][place] === [...word][place],
      );
  const start = (board) =>
    Array.from({ length }, (_, place) => (place < size(word) && green(board, place) ? "g" : "b"));
  return Array.from({ length: boards }, (_, board) => start(board).join(""));
}

/** Take back a letter. Colours stay. A held key stops at the start of its word. */
export function erase(state, held = false) {
  const at = target(state);
  const begun = Boolean(state.rows[at]?.word);
  const row = begun ? at : at - 1;
  if (row < 0 || (held && !begun)) return state;
  const word = [...state.rows[row].word].slice(0, -1).join("");
  const last = row === state.rows.length - 1;
  if (last && !word && (state.fresh || isGrey(state.rows[row]))) return remove(state, row);
  return reworded(state, row, word);
}

export function retype(state, row) {
  return reworded(confirm(state), row, "");
}

function reworded(state, row, word) {
  const doubts = state.doubts.filter((key) => !key.startsWith(`${row} `));
  return { ...state, doubts, rows: state.rows.with(row, { ...state.rows[row], word }) };
}

export function remove(state, row) {
  const fresh = state.fresh && row < state.rows.length - 1;
  const pending = row < state.rows.length - 1 ? state.pending : [];
  const rows = state.rows.toSpliced(row, 1);
  const next = { ...state, fresh, pending, doubts: [], rows };
  return rows.length > 0 ? next : emptied(next);
}

/** The next game is not the last one's record, nor of the day that an import brought. */
function emptied(state) {
  const date = state.day === UNKNOWN_DAY ? null : state.rules.date;
  return { ...state, day: null, record: {}, rules: { ...state.rules, date } };
}

/** Accept the waiting word's colours as they stand. */
export function confirm(state) {
  const open = waiting(state) || uncoloured(state).length > 0;
  return open ? { ...state, fresh: false, pending: [] } : state;
}

export function colour(state, row, board, pattern) {
  const old = state.rows[row];
  const rows = state.rows.with(row, { ...old, patterns: old.patterns.with(board, pattern) });
  const pending = state.pending.filter((other) => other !== board || row < rows.length - 1);
  return { ...state, rows, pending, fresh: state.fresh && row < rows.length - 1 };
}

export function cycle(state, row, board, place) {
  const pattern = state.rows[row]?.patterns[board];
  if (!pattern?.[place]) return state;
  const changed = [...pattern].with(place, NEXT_COLOUR[pattern[place]]).join("");
  const doubts = state.doubts.filter((key) => key !== tileKey(row, board, place));
  return colour({ ...state, doubts }, row, board, changed);
}

export function withMode(state, mode) {
  return { ...state, lent: false, rules: { ...state.rules, mode } };
}

/** A new puzzle is today's, in the player's own mode, whatever the last import brought. */
export function restart(state, ownMode, { boards, absurd } = state) {
  const rules = { ...state.rules, date: null, mode: state.lent ? ownMode : state.rules.mode };
  return { ...blank(rules, boards, absurd), avoid: state.avoid };
}

export function imported(state, ownMode, { boards, date, hard, notes }) {
  const start = restart(state, ownMode, {
    boards: boards.length,
    absurd: state.absurd && boards.length === 1,
  });
  const longest = boards.reduce((one, other) => (other.length > one.length ? other : one));
  const rows = longest.map(({ word, pattern }, row) => ({
    word: word ?? "",
    patterns: boards.map((board) => board[row]?.pattern ?? "b".repeat(pattern.length)),
  }));
  const doubts = boards.flatMap((read, board) =>
    read.flatMap(({ doubtful }, row) => doubtful.map((place) => tileKey(row, board, place))),
  );
  const lent = hard && boards.length === 1 && start.rules.mode === "normal";
  const rules = { ...start.rules, date, mode: lent ? "hard" : start.rules.mode };
  return { ...start, rules, rows, doubts, notes, lent, day: UNKNOWN_DAY, game: state.game };
}

/** The rows as the service takes them, as far as they have their words. */
export function gridRequest(state) {
  const { rules, boards, absurd } = state;
  const text = ({ word, patterns }) => `${word}:${patterns}`;
  const rows = state.rows.slice(0, target(state)).map(text);
  // The first word's advice is the same all day, and a static site has it ready with no date.
  return { ...rules, date: rows.length ? dayOf(state) : rules.date, boards, absurd, rows };
}
