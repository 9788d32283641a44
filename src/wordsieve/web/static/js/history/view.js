// History: past games, newest first, each opening its review, and what they add up to.

import { address, rulesOut } from "../lib/address.js";
import { get, post } from "../lib/api.js";
import { fill, h, patch } from "../lib/dom.js";
import { counted, dayName, decimal, whole } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { savedWishes } from "../lib/saved.js";
import { button, card, figures, iconButton } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { removeGame } from "../parts/keep.js";
import { showStats } from "../play/stats.js";
import { trendChart } from "./trend.js";

const FIRST_GAMES = 30;
const OPENERS = 8;

export async function history(_, signal) {
  const [summary, games, openers] = [h(".stack"), h(".stack"), h(".stack")];
  const tried = new Set();
  let top = FIRST_GAMES;

  async function draw() {
    const [record, past] = await Promise.all([
      get("stats", {}, signal),
      get("stats/games", { top }, signal),
    ]);
    fill(summary, record.played ? summaryCard(record, past) : invitation());
    fill(openers, record.openers.length > 0 && openersCard(record.openers));
    if (!past.count) fill(games);
    else if (!games.firstChild) games.append(card("Games", null, h("ol.games"), h("div")));
    if (past.count) {
      const [list, foot] = [games.querySelector("ol"), games.firstChild.lastChild];
      patch(list, ...past.games.map((game) => gameLine(game, remove)));
      fill(foot, past.count > top && button("Show older games", showMore));
    }
    return past.games;
  }

  /** Games that were never reviewed get their figures one by one, while the view is open. */
  async function grade(shown) {
    const game = shown.find(
      ({ id, luck, patterns }) => luck === null && patterns[0] && !tried.has(id),
    );
    if (!game) return;
    tried.add(game.id);
    const { familiar } = savedWishes.get();
    // One whose list has gone simply keeps no figures.
    await post(`games/${encodeURIComponent(game.id)}/review`, { familiar }, signal).catch(() => {});
    await grade(await draw());
  }

  function showMore() {
    top *= 4;
    draw().then(grade).catch(toastError);
  }

  async function remove(game) {
    const loss = `The game of ${dayName(game.day)} leaves your history and your statistics.`;
    if (!(await confirmed("Remove this game?", loss, "Remove"))) return;
    const { id, list, length, mode } = game;
    await removeGame(id, { list, length, mode, clues: cluesOf(game) })
      .then(draw)
      .catch(toastError);
  }

  grade(await draw()).catch(toastError);
  return h(".stack.history", h("h1.unseen", "History"), h(".columns", summary, games, openers));
}

const cluesOf = ({ guesses, patterns }) =>
  patterns.map((colours, row) => `${guesses[row]}:${colours}`);

function gameLine(game, remove) {
  const { day, name, guesses, patterns, won, max_guesses, skill, luck } = game;
  const href = address("review", {
    ...rulesOut({ ...game, history: true }),
    guesses: cluesOf(game).join(" "),
    game: game.id,
    lent: game.kind.startsWith("real") ? "yes" : "play",
  });
  const squares = patterns.map((colours) =>
    h("span.row.dots", ...[...colours].map((colour) => h(`span.tile.${colour}`))),
  );
  const facts = [
    h("span.squares", { "aria-hidden": "true" }, squares),
    h(
      "span.stack.tight",
      h("b", won ? `Solved in ${guesses.length}` : "Lost", h("span.muted", ` · ${dayName(day)}`)),
      h("span.small", { translate: "no" }, guesses.slice(0, max_guesses).join(" ")),
      luck !== null && h("span.small", `Skill ${whole(skill)}, luck ${whole(luck)}`),
      h("span.small", name),
    ),
  ];
  const drop = iconButton("close", `Remove the game of ${dayName(day)}`, () => remove(game));
  drop.dataset.key = `remove ${game.id}`;
  return h("li", patterns.length > 0 ? h("a", { href }, facts) : h("div", facts), drop);
}

function summaryCard(record, { games, trend }) {
  const { played, won, solver_average, average_beside_solver, average_skill, average_luck } =
    record;
  const scores = [
    solver_average !== null && ["your guesses", decimal(average_beside_solver, 1)],
    solver_average !== null && ["the solver's", decimal(solver_average, 1)],
    average_skill !== null && ["skill", whole(average_skill)],
    average_luck !== null && ["luck", whole(average_luck)],
  ];
  return card(
    `${counted(played, "game")}, ${whole(won)} won`,
    button("Statistics", () => showStats(""), { kind: "quiet", symbol: "chart" }),
    figures(scores.filter(Boolean)),
    solver_average !== null &&
      h("p.small", "Guesses a game, on the same answers. A loss counts as one past the limit."),
    trend && h("p", trend),
    trendChart(games),
  );
}

function openersCard(openers) {
  const line = ({ word, played, won, average }) =>
    h(
      "tr",
      h("th.word.capitals", { scope: "row", translate: "no" }, word),
      h("td.number", whole(played)),
      h("td.number", whole(won)),
      h("td.number", decimal(average, 1)),
    );
  const titles = ["Played", "Won", "Guesses"].map((title) => h("th.number", title));
  const head = h("thead", h("tr", h("th", "First word"), titles));
  return card(
    "Your openers",
    null,
    h("table", head, h("tbody", openers.slice(0, OPENERS).map(line))),
  );
}

function invitation() {
  return h(
    ".stack.empty",
    h("h2", "No games yet"),
    h("p", "Each game that you finish in Solve or Play, or that you review, is kept here."),
    h("a.button.primary", { href: "#/solve" }, "Solve today's"),
  );
}
