// A review's two bar charts.

import { h } from "../lib/dom.js";
import { whole } from "../lib/format.js";

function chart(label, columns) {
  const column = ({ figure, share, name, marked }) =>
    h(
      "div",
      h("b", figure),
      h("span.bar", { classes: [marked && "g"], "--share": share }),
      h("span.small", name),
    );
  return h(".chart", { role: "img", "aria-label": label }, columns.map(column));
}

/** Likely words after each guess, on a logarithmic scale so that the last rows still show. */
export function wordsLeftChart({ rows, won }) {
  const counts = [rows[0].likely_before, ...rows.map(({ likely_after }) => likely_after)];
  const tallest = Math.log(Math.max(...counts) + 1);
  const column = (count, turn) => ({
    figure: whole(count),
    share: Math.log(count + 1) / tallest,
    name: turn || "start",
    marked: won && turn === rows.length,
  });
  return chart(`Words left: ${counts.map(whole).join(", then ")}`, counts.map(column));
}

/** How many players would take each number of guesses, with the player's own marked. */
export function parChart({ par: { shares }, won }, guesses) {
  const lost = shares.length - 1;
  const columns = shares.map((share, place) => ({
    figure: share < 0.01 ? "<1%" : `${whole(share * 100)}%`,
    share: share / Math.max(...shares),
    name: place === lost ? "lost" : `in ${place + 1}`,
    marked: place === (won ? guesses - 1 : lost),
  }));
  const label = columns.map(({ name, figure }) => `${name}: ${figure}`).join(", ");
  return chart(`How players would do. ${label}`, columns);
}
