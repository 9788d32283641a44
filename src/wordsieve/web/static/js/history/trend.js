// The latest games as bars, oldest on the left: one strip each for guesses, skill and luck.

import { h } from "../lib/dom.js";
import { whole } from "../lib/format.js";

const GAMES = 12;
const TOP = 99;

export function trendChart(newestFirst) {
  const games = newestFirst.filter(({ patterns }) => patterns.length > 0).slice(0, GAMES);
  if (games.length < 2) return null;
  const guesses = ({ won, guesses, max_guesses }) => (won ? guesses.length : max_guesses + 1);
  const most = Math.max(...games.map(guesses));

  function strip(name, figure, top) {
    const text = (game) => (name === "guesses" && !game.won ? "X" : whole(figure(game)));
    const oldestFirst = games.toReversed();
    const bar = (game) =>
      h(
        "div",
        figure(game) !== null && [h("span", text(game)), h("i", { "--share": figure(game) / top })],
      );
    const known = oldestFirst.filter((game) => figure(game) !== null);
    const label = `${name}, oldest first: ${known.map(text).join(", ")}`;
    return h(
      `.strip.${name}`,
      { role: "img", "aria-label": label },
      h("b", name),
      oldestFirst.map(bar),
    );
  }

  // An earlier release graded in another way, so its figures are left out.
  return h(
    ".stack.tight",
    strip("guesses", guesses, most),
    strip("skill", ({ graded, skill }) => (graded ? skill : null), TOP),
    strip("luck", ({ graded, luck }) => (graded ? luck : null), TOP),
    h("p.small", "Your latest game is on the right."),
  );
}
