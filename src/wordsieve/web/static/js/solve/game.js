// A game's name in Solve's address, and the question that Sutom needs before any guess.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { card, field, form, select } from "../parts/controls.js";
import { gameChooser, namedGame, usualGame } from "../parts/games.js";

const USUAL_LENGTH = 7;

/** The address with all that its game stands for. What the address gives itself wins. */
export function withGame(given) {
  const params = new URLSearchParams(given);
  const game = given.size ? namedGame(given.get("game")) : usualGame();
  if (!game) {
    if (given.has("game")) toast(`There is no game “${given.get("game")}”.`);
    return params;
  }
  params.set("game", game.name);
  // Without an address, the settings have the game's list already, and the player's mode too.
  if (given.size && !given.has("list")) params.set("list", game.list);
  if (!given.has("boards") && !given.has("absurd")) {
    params.set("boards", game.boards);
    if (game.absurd) params.set("absurd", "yes");
  }
  const [, word] = given.get("clues")?.match(/^([a-z]+):/i) ?? [];
  if (word && needsFirstLetter(params)) {
    params.set("list", `${game.list}:${word[0].toLowerCase()}`);
    params.set("length", word.length);
  }
  return params;
}

export function needsFirstLetter(params) {
  const game = namedGame(params.get("game"));
  return Boolean(game?.gives_first_letter) && rulesIn(params).list === game.list;
}

/** Ask for the first letter and the length again, as a new puzzle has its own. */
export function askAgain(game, rules) {
  const words = { list: game.list, length: null };
  visit(address("solve", { game: game.name, ...rulesOut({ ...rules, ...words }) }));
}

export async function firstLetterView(params, signal) {
  const [game, rules] = [namedGame(params.get("game")), rulesIn(params)];
  const lexicon = await loadLexicon({ list: game.list, length: null }, signal);
  const letters = [...lexicon.keyboard.join("")].sort().map((key) => [key, lexicon.upper(key)]);
  const first = select("First letter", letters, "a");
  first.translate = false;
  const lengths = game.lengths.map((count) => [count, `${count} letters`]);
  const length = select("Length", lengths, USUAL_LENGTH);
  const start = () => {
    const words = { list: `${game.list}:${first.value}`, length: length.value };
    visit(address("solve", { game: game.name, ...rulesOut({ ...rules, ...words }) }));
  };
  return h(
    ".stack.narrow",
    h("h1", { translate: "no" }, game.title),
    card(
      "What does your grid show?",
      null,
      form(
        start,
        field("First letter", first),
        field("Length", length),
        h("button.button.primary", "Start"),
      ),
      h("p.small", "Its red tiles are our green ones."),
    ),
    card("Another game", null, gameChooser(game)),
  );
}
