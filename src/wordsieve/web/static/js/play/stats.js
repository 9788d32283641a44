// The player's record, by kind of game.

import { get } from "../lib/api.js";
import { fill, h, times } from "../lib/dom.js";
import { percent, whole } from "../lib/format.js";
import { figures, load, meter, select } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";

export function showStats(chosen) {
  const body = h(".stack");
  openDialog("Statistics", body);
  load(body, "Counting…", async () => {
    const { pools, ...all } = await get("stats");
    if (!all.played)
      return h(".stack.empty", h("p", "Finish a game, and your record starts here."));
    const record = h(".stack");
    const show = (kind) => fill(record, summary(pools[kind] ?? all));
    const options = [["", "All games"], ...Object.keys(pools).map((name) => [name, name])];
    show(chosen);
    return [h("div", select("Kind of game", options, chosen, show)), record];
  });
}

function summary({ played, won, streak, best_streak, histogram, average_skill }) {
  const most = Math.max(1, ...Object.values(histogram));
  const bar = (place) => {
    const games = histogram[place + 1] ?? 0;
    return h(
      "tr",
      h("th", { scope: "row" }, place + 1),
      h("td", meter(games / most)),
      h("td.number", whole(games)),
    );
  };
  const longest = Math.max(6, ...Object.keys(histogram));
  return [
    figures([
      ["played", whole(played)],
      ["won", percent(won / played)],
      ["streak", whole(streak)],
      ["best", whole(best_streak)],
      ...(average_skill === null ? [] : [["skill", whole(average_skill)]]),
    ]),
    h(
      "table.histogram",
      h("caption", "Wins by number of guesses"),
      h("tbody", times(longest, bar)),
    ),
  ];
}
