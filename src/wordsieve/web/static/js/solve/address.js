// Solve's model in the address, so that reload, Back and bookmarks keep all of it.

import { address, rulesIn, rulesOut } from "../lib/address.js";
import { post } from "../lib/api.js";
import { DEFAULT_RULES, savedBoard } from "../lib/saved.js";
import { gameOf } from "../parts/games.js";
import { blank, everyBoard } from "./model.js";

const MOST_BOARDS = 32;
const split = (text) => (text ?? "").split(" ").filter(Boolean);
const today = () => new Date().toDateString();

export function addressOf({ rules, boards, absurd, rows, fresh, pending, avoid, lent, doubts }) {
  const game = gameOf({ rules, boards, absurd })?.name;
  return address("solve", {
    game: rules.list !== DEFAULT_RULES.list && game,
    ...rulesOut(rules),
    boards: boards > 1 && boards,
    absurd: absurd && "yes",
    avoid: avoid.join(" "),
    lent: lent && "yes",
    fresh: fresh && "yes",
    pending: pending.map((board) => board + 1).join(" "),
    doubts: doubts.map((key) => key.replaceAll(" ", ",")).join(" "),
    clues: rows.map(({ word, patterns }) => `${word}:${patterns}`).join(" "),
  });
}

/** The model that an address holds. The service reads any rows that this page did not write. */
export async function stateIn(params, lexicon, signal) {
  const texts = split(params.get("clues"));
  let rows = texts.map((text) => {
    const [, word, colours = ""] = text.match(/^(.*):(.*)$/) ?? [text, text];
    return { word, patterns: colours.split(",") };
  });
  const asked = Math.max(0, ...rows.map(({ patterns }) => patterns.length)) || params.get("boards");
  const boards = Math.min(Math.max(Math.floor(asked) || 1, 1), MOST_BOARDS);
  const state = blank(rulesIn(params), boards, params.has("absurd") && boards === 1);
  const { list, length } = state.rules;
  try {
    if (!rows.every((row) => isOurs(row, boards, lexicon)))
      ({ rows } = await post("grid", { list, length, boards, rows: texts }, signal));
  } catch (error) {
    if (error.status !== 422) throw error;
    return {
      ...state,
      notes: [`The board “${texts.join(" ")}” cannot be shown. ${error.message}`],
    };
  }
  return {
    ...state,
    rows,
    fresh: params.has("fresh") && rows.length > 0,
    pending: everyBoard(rows.length && boards).filter((board) =>
      split(params.get("pending")).includes(`${board + 1}`),
    ),
    lent: params.has("lent"),
    avoid: split(params.get("avoid")).filter((word) => [...word].length === lexicon.length),
    doubts: split(params.get("doubts")).map((key) => key.replaceAll(",", " ")),
  };
}

function isOurs({ word, patterns }, boards, { length, letter }) {
  const colours = new RegExp(`^[gyb]{${length}}$`);
  const spelled = [...word].length <= length && [...word].every((tile) => letter(tile) === tile);
  return (
    spelled && patterns.length === boards && patterns.every((pattern) => colours.test(pattern))
  );
}

/** The address that a board had before Settings gave it words of another length, if it did. */
export function outgrown(params, { length }) {
  const { before } = savedBoard.get();
  const colours = params.get("clues")?.match(/:([gyb]+)/)?.[1];
  const same = new URLSearchParams(before).get("clues") === params.get("clues");
  return colours && colours.length !== length && same && `#/solve?${before}`;
}

/** A phone may close the page at any time. Today's board comes back when it is opened again. */
export function keepBoard(hash) {
  savedBoard.set({ query: hash.includes("clues=") && hash.split("?")[1], day: today() });
}

export function keptBoard() {
  const { query, day } = savedBoard.get();
  return (day === today() && query) || "";
}
