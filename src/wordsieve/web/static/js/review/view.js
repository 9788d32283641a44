// Review: a game is entered on tiles, or imported, and then graded.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { savedRules, wishesWith } from "../lib/saved.js";
import { button, card, load } from "../parts/controls.js";
import { gameOf, loadGames, namedGame, usualGame } from "../parts/games.js";
import { importer } from "../parts/importer.js";
import { recordedReview } from "../parts/keep.js";
import { listLink } from "../parts/rules.js";
import { clueRow } from "../parts/tiles.js";
import { stateIn } from "../solve/address.js";
import { firstLetterView, freshAddress, needsFirstLetter } from "../solve/game.js";
import { blank, imported, target } from "../solve/model.js";
import { entry, entryAddress, reportAddress } from "./entry.js";
import { Report, split } from "./report.js";

export async function review(params, signal) {
  await loadGames(signal);
  if (!params.size && usualGame()?.gives_first_letter) params.set("game", usualGame().name);
  const rules = rulesIn(params);
  // An import, an example or a game played here brings its own rules. They end with that game.
  const own = blank({ ...(params.has("lent") ? savedRules.get() : rules), date: null });
  if (params.has("lent") && usualGame()?.gives_first_letter) own.game = usualGame();
  const use = (reading, puzzle) => open(imported(puzzle, own.rules.mode, reading));
  if (needsFirstLetter(params)) return firstLetterView("review", params, use, signal);
  // An address names a site's game until it has rows, and then a game of the record.
  const id = params.has("guesses") && !namedGame(params.get("game")) && params.get("game");
  const lexicon = await loadLexicon(rules, signal).catch((error) => {
    if (!(id && error.unusable)) throw error;
  });
  if (!lexicon) return ungraded(id, split(params.get("guesses")), signal);
  const askForBoard = importer(() => own, use, signal);
  if (!params.has("guesses")) {
    // A game from the record may have had a limit of its own, which an edit must keep.
    const limit = Number(params.get("limit")) || null;
    const state = { ...(await stateIn(params, lexicon, signal)), limit };
    return entry(state, lexicon, askForBoard, signal);
  }

  const site = own.game ?? gameOf(own);
  const another = site?.gives_first_letter
    ? freshAddress("review", site, own.rules)
    : address("review", rulesOut(own.rules));
  const shown = new Report(params, id, lexicon, signal);
  const foot = h(
    ".cluster",
    shown.editButton("Edit the game"),
    h("a.button", { href: another }, "Review another game"),
    button("Screenshot", askForBoard, { symbol: "image" }),
    listLink(lexicon, rules.mode),
  );
  const { verdict, rows, record } = shown;
  return h(".stack.review", h("h1.unseen", "Review"), verdict, rows, record, foot);
}

/** Rows that were read in full are graded at once. The others are shown on tiles, to be checked. */
function open(state) {
  if (state.boards > 1) return toast("A review covers a game of one board.");
  const sure = target(state) === state.rows.length && !state.doubts.length;
  visit(sure ? reportAddress(state) : entryAddress(state));
}

/** A game of the record whose list has gone. The service says why it cannot be graded. */
function ungraded(id, clues, signal) {
  const plain = { upper: (word) => word.toUpperCase(), direction: "auto" };
  const rows = clues.map((clue) => clue.split(":"));
  const grid = rows.map(([word, colours = "b".repeat(word.length)]) =>
    clueRow(word, colours, plain, "mini"),
  );
  const why = h(".stack");
  load(why, "Looking for its list…", async () => {
    await recordedReview(id, wishesWith(), signal);
    return h("p", "Its word list is no longer here.");
  });
  const back = h("div", h("a.button", { href: "#/history" }, "Back to History"));
  const game = card("Your game", null, h(".stack.tight", grid), why, back);
  return h(".stack.review", h("h1.unseen", "Review"), game);
}
