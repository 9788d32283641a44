// Choosing a site's game by its name. The service says what each name stands for.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/messages.js";
import { keepBoard, keptBoard } from "../lib/saved.js";
import { DEFAULT_RULES, savedBoard, savedGame, savedRules } from "../lib/saved.js";
import { button, select } from "./controls.js";

let games = [];

/** The functions below need this first. */
export async function loadGames(signal) {
  if (games.length === 0) ({ games } = await get("named-games", {}, signal));
}

export const namedGame = (name) => games.find((game) => game.name === name?.toLowerCase());

/** The game that is played with these words and boards, if any is. */
export function gameOf({ rules, boards, absurd }) {
  const [list, first] = rules.list.split(":");
  return games.find(
    (game) =>
      game.list === list &&
      (!rules.length || game.lengths.includes(rules.length)) &&
      game.boards === boards &&
      game.absurd === absurd &&
      game.gives_first_letter === Boolean(first),
  );
}

/** That game's name, for a request. The service infers the default list's. */
export function siteOf(board) {
  const game = gameOf(board);
  return game?.list === DEFAULT_RULES.list ? undefined : game?.name;
}

/** The list and the length that these rows imply, or null if they do not show them. */
export async function wordsShownBy(game, rows, signal) {
  const spelled = rows.filter((row) => !row.startsWith(":"));
  if (spelled.length === 0) return null;
  try {
    const { list, length } = await post("grid", { game: game.name, rows: spelled }, signal);
    return { list, length };
  } catch (error) {
    if (error.status === 422) return null;
    throw error;
  }
}

/** The game that the player chose last, unless they have since chosen another list. */
export function usualGame() {
  const game = namedGame(savedGame.get().name);
  return game?.list === savedRules.get().list ? game : undefined;
}

/** The address and the game of the board in Solve, if it has any rows. */
function boardUnderWay() {
  const tab = document.querySelector("[data-view=solve]");
  const query = tab.hash.includes("clues=") ? tab.hash.split("?")[1] : keptBoard();
  if (!query) return null;
  const params = new URLSearchParams(query);
  const kind = { boards: Number(params.get("boards")) || 1, absurd: params.has("absurd") };
  return { hash: `#/solve?${query}`, game: gameOf({ rules: rulesIn(params), ...kind }) };
}

/** A board of the chosen game stays. Any other makes way for a fresh one, which can be undone. */
function choose(game) {
  const board = boardUnderWay();
  const [{ name }, rules] = [savedGame.get(), savedRules.get()];
  savedGame.set({ name: game.name });
  savedRules.set({ list: game.list, length: null });
  if (board?.game === game) {
    // Drawing Solve again would skip the rest of a first visit's questions.
    if (location.hash !== board.hash) visit(board.hash);
    return;
  }
  savedBoard.set({ query: false });
  visit(address("solve", { game: game.name, ...rulesOut(savedRules.get()) }));
  if (!board) return;
  toast("Your rows are cleared.", () => {
    savedGame.set({ name });
    savedRules.set(rules);
    keepBoard(board.hash);
    visit(board.hash);
  });
}

/** The games of the browser's language as buttons, and the others in a menu. */
export function gameChooser(current) {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const lang = spoken.find((code) => games.some((game) => game.lang === code)) ?? "en";
  const pick = (game) =>
    button(game.title, () => choose(game), {
      translate: "no",
      "aria-pressed": `${game === current}`,
    });
  const languages = new Intl.DisplayNames("en", { type: "language" });
  const others = games.filter((game) => game.lang !== lang);
  const options = others.map((game) => [game.name, `${game.title} (${languages.of(game.lang)})`]);
  const menu = select("Other games", [["", "Other games…"], ...options], current?.name, (name) => {
    if (name) choose(namedGame(name));
  });
  return h(
    ".cluster.game-chooser",
    { role: "group", "aria-label": "Your game" },
    games.filter((game) => game.lang === lang).map(pick),
    menu,
  );
}
