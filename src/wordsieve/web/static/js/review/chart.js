// Words left after each guess, on a logarithmic scale so that the last rows still show.

import { h } from "../lib/dom.js";
import { whole } from "../lib/format.js";

export function wordsLeftChart(rows) {
  const counts = [rows[0].before, ...rows.map(({ after }) => after)];
  const tallest = Math.log(Math.max(...counts) + 1);
  const column = (count, turn) => {
    const won = turn > 0 && /^g+$/.test(rows[turn - 1].pattern);
    const bar = h("span.bar", { classes: [won && "g"], "--share": Math.log(count + 1) / tallest });
    return h("div", h("b", whole(count)), bar, h("span.small", turn || "start"));
  };
  return h(
    ".chart",
    { role: "img", "aria-label": `Words left: ${counts.map(whole).join(", then ")}` },
    counts.map(column),
  );
}
