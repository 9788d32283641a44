// A game's name in an address, and the question that Sutom needs before any guess.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { button, card, field, form, select } from "../parts/controls.js";
import { gameChooser, namedGame, usualGame, wordsShownBy } from "../parts/games.js";
import { importer } from "../parts/importer.js";
import { blank } from "./model.js";

const USUAL_LENGTH = 7;

/** The address with all that its game stands for. What the address gives itself wins. */
export async function withGame(given, signal) {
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
  if (given.has("clues") && needsFirstLetter(params)) {
    const shown = await wordsShownBy(game, given.get("clues").split(" "), signal);
    for (const [name, value] of Object.entries(shown ?? {})) params.set(name, value);
  }
  return params;
}

export function needsFirstLetter(params) {
  const game = namedGame(params.get("game"));
  return Boolean(game?.gives_first_letter) && rulesIn(params).list === game.list;
}

/** The address that asks for the first letter and the length, as a new puzzle has its own. */
export function freshAddress(view, game, rules) {
  const words = { list: game.list, length: null, date: null };
  return address(view, { game: game.name, ...rulesOut({ ...rules, ...words }) });
}

/** `use` takes a board that is imported in place of an answer. Rows in the address go on waiting. */
export async function firstLetterView(view, params, use, signal) {
  const [game, rules] = [namedGame(params.get("game")), rulesIn(params)];
  const lexicon = await loadLexicon({ list: game.list, length: null }, signal);
  const letters = [...lexicon.keyboard.join("")].sort().map((key) => [key, lexicon.upper(key)]);
  const first = select("First letter", letters, "a");
  first.translate = false;
  const lengths = game.lengths.map((count) => [count, `${count} letters`]);
  const length = select("Length", lengths, rules.length ?? USUAL_LENGTH);
  length.disabled = params.has("clues") && game.lengths.includes(rules.length);
  const start = () => {
    const words = { list: `${game.list}:${first.value}`, length: length.value };
    visit(address(view, { ...Object.fromEntries(params), ...rulesOut({ ...rules, ...words }) }));
  };
  const askForBoard = importer(() => ({ ...blank(rules), game }), use, signal);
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
        button("Screenshot", askForBoard, { symbol: "image" }),
      ),
      h("p.small", "Its red tiles are our green ones."),
    ),
    card("Another game", null, gameChooser(game)),
  );
}
