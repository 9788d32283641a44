// Settings: the list, the mode, NYT's history and the look. Each change applies at once.

import { STANDALONE } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { savedLook, savedRules } from "../lib/saved.js";
import { card, segments, toggle } from "../parts/controls.js";
import { gameChooser, loadGames, usualGame } from "../parts/games.js";
import { modeChoices } from "../parts/rules.js";
import { tile } from "../parts/tiles.js";
import { backupCard } from "./backup.js";
import { historyCard } from "./history.js";
import { listsCard } from "./lists.js";
import { recordCard } from "./record.js";

const MODE_RULES = {
  normal: "Any word in the list may be played.",
  hard: "Greens stay in place and yellows must be used, as in the Times's hard mode.",
  strict:
    "Every guess must fit every clue so far. This is Absurdle's hard mode, which bans grey letters.",
};
const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export async function settings(_, signal) {
  await loadGames(signal);
  const [small, game] = [h(".stack"), h("div")];

  function draw() {
    const { mode } = savedRules.get();
    const { theme, contrast, rareChoices } = savedLook.get();
    const sample = (letter, colour, meaning) =>
      h("span.cluster.small", h("span.row.mini", tile(letter, colour)), meaning);
    fill(game, gameChooser(usualGame()));
    fill(
      small,
      card(
        "Mode",
        null,
        segments("Mode", modeChoices(mode), mode, (mode) => savedRules.set({ mode })),
        h("p.small", MODE_RULES[mode]),
      ),
      card(
        "Look",
        null,
        segments("Theme", THEMES, theme, (theme) => savedLook.set({ theme })),
        toggle("High contrast", contrast, (contrast) => savedLook.set({ contrast })),
        h(
          ".cluster.spread",
          sample("A", "g", "in place"),
          sample("B", "y", "elsewhere"),
          sample("C", "b", "absent"),
        ),
        toggle("Show rare choices", rareChoices, (rareChoices) => savedLook.set({ rareChoices })),
        h("p.small", "These are Strict mode, 16 or 32 boards, and the word lists for testing."),
      ),
    );
  }

  addEventListener("wordsieve:rules", draw, { signal });
  addEventListener("wordsieve:look", draw, { signal });
  draw();
  const about = h(
    "p.small",
    "wordsieve runs on your own device, and is not affiliated with The New York Times or any of these games. ",
    !STANDALONE && h("a", { href: "docs" }, "HTTP API"),
  );
  return h(
    ".stack",
    h("h1", "Settings"),
    h(
      ".columns",
      h(".stack", card("Your game", null, game), await listsCard(signal)),
      h(".stack", small, historyCard(signal), recordCard(), backupCard(signal)),
    ),
    about,
  );
}
