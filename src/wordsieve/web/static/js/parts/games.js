// Choosing a site's game by its name. The service says what each name stands for.

import { address, rulesOut, visit } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { savedBoard, savedGame, savedRules } from "../lib/saved.js";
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
      game.boards === boards &&
      game.absurd === absurd &&
      game.gives_first_letter === Boolean(first),
  );
}

/** The game that the player chose last, unless they have since chosen another list. */
export function usualGame() {
  const game = namedGame(savedGame.get().name);
  return game?.list === savedRules.get().list ? game : undefined;
}

function choose({ name, list }) {
  savedBoard.set({ query: false });
  savedGame.set({ name });
  savedRules.set({ list, length: null });
  visit(address("solve", { game: name, ...rulesOut(savedRules.get()) }));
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
