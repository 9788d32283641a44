// Solve's model in the address, so that reload, Back and bookmarks keep all of it.

import { address, rulesIn, rulesOut } from "../lib/address.js";
import { post } from "../lib/api.js";
import { savedBoard } from "../lib/saved.js";
import { siteOf } from "../parts/games.js";
import { blank, everyBoard, UNKNOWN_DAY } from "./model.js";

const MOST_BOARDS = 32;
const split = (text) => (text ?? "").split(" ").filter(Boolean);
const DAY = /^\d{4}-\d\d-\d\d$/;

export function addressOf(state, view = "solve") {
  const { rules, boards, absurd, rows, fresh, pending, avoid, lent, doubts } = state;
  return address(view, {
    game: state.game?.name ?? siteOf(state),
    ...rulesOut(rules),
    boards: boards > 1 && boards,
    absurd: absurd && "yes",
    avoid: avoid.join(" "),
    lent: lent && "yes",
    fresh: fresh && "yes",
    pending: pending.map((board) => board + 1).join(" "),
    doubts: doubts.map((key) => key.replaceAll(" ", ",")).join(" "),
    limit: state.limit,
    day: state.day,
    kept: state.record.id,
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
  const day = rows.length > 0 && params.get("day");
  return {
    ...state,
    rows,
    day: DAY.test(day) || day === UNKNOWN_DAY ? day : null,
    record: { id: rows.length > 0 && params.get("kept") ? params.get("kept") : null },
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
