// History: past games, newest first, each opening its review, and what they add up to.

import { address, rulesOut } from "../lib/address.js";
import { get } from "../lib/api.js";
import { fill, h, patch, times } from "../lib/dom.js";
import { capitalised, counted, dayName, decimal, whole } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { wishesWith } from "../lib/saved.js";
import { button, card, figures, iconButton } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { recordedReview, removeGame } from "../parts/keep.js";
import { showStats } from "../play/stats.js";
import { trendChart } from "./trend.js";

const FIRST_GAMES = 30;
const OPENERS = 8;

export async function history(_, signal) {
  const [lead, summary, games, openers] = times(4, () => h(".stack"));
  const tried = new Set();
  let top = FIRST_GAMES;

  async function draw() {
    const [record, past] = await Promise.all([
      get("stats", {}, signal),
      get("stats/games", { top }, signal),
    ]);
    fill(lead, record.played ? standingCard(record) : invitation());
    fill(summary, record.played > 0 && summaryCard(record, past));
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

  /** Games with no grades, or an earlier release's, are graded in turn while the view is open. */
  async function grade(shown) {
    const game = shown.find(({ id, graded, patterns }) => !graded && patterns[0] && !tried.has(id));
    if (!game) return;
    tried.add(game.id);
    // One whose list has gone simply keeps no figures.
    await recordedReview(game.id, wishesWith(), signal).catch(() => {});
    await grade(await draw());
  }

  function showMore() {
    top *= 4;
    draw().then(grade).catch(toastError);
  }

  async function remove(game) {
    const loss = `The game of ${dayName(game.day)} leaves your history and your statistics.`;
    if (!(await confirmed("Remove this game?", loss, "Remove"))) return;
    const { id, game: site, list, length, mode } = game;
    await removeGame(id, { game: site, list, length, mode, clues: cluesOf(game) })
      .then(draw)
      .catch(toastError);
  }

  grade(await draw()).catch(toastError);
  return h(
    ".stack.history",
    h("h1.unseen", "History"),
    lead,
    h(".columns", summary, games, openers),
  );
}

const cluesOf = ({ guesses, patterns }) =>
  patterns.map((colours, row) => `${guesses[row]}:${colours}`);

function gameLine(game, remove) {
  const { day, name, guesses, patterns, won, max_guesses, par, graded, skill, luck } = game;
  const href = address("review", {
    ...rulesOut({ ...game, history: true, date: game.dated && day }),
    guesses: cluesOf(game).join(" "),
    answer: !won && game.answer,
    absurd: game.kind.includes("absurd") && "yes",
    limit: max_guesses,
    game: game.id,
    lent: game.kind.startsWith("real") ? "yes" : "play",
  });
  const squares = patterns.map((colours) =>
    h("span.row.dots", ...[...colours].map((colour) => h(`span.tile.${colour}`))),
  );
  const grades = [
    par && `par ${decimal(par, 1)}`,
    graded && `skill ${whole(skill)}, luck ${whole(luck)}`,
  ];
  const usual = game.kind === "real" && (game.game ?? "wordle") === "wordle";
  const facts = [
    h("span.squares", { "aria-hidden": "true" }, squares),
    h(
      "span.stack.tight",
      h("b", won ? `Solved in ${guesses.length}` : "Lost", h("span.muted", ` · ${dayName(day)}`)),
      h("span.small", { translate: "no" }, guesses.slice(0, max_guesses).join(" ")),
      grades.some(Boolean) && h("span.small", capitalised(grades.filter(Boolean).join(", "))),
      !usual && h("span.small", name),
    ),
  ];
  const drop = iconButton("close", `Remove the game of ${dayName(day)}`, () => remove(game));
  drop.dataset.key = `remove ${game.id}`;
  return h("li", patterns.length > 0 ? h("a", { href }, facts) : h("div", facts), drop);
}

function standingCard({ standing, lesson }) {
  return (
    (standing || lesson) &&
    h(
      "section.stack.standing",
      { "aria-label": "Your standing" },
      standing && h("h2.headline", standing),
      lesson && h("p.lesson", lesson.text),
    )
  );
}

function summaryCard(record, { games, trend }) {
  const { played, won, average_score, average_par, average_skill, average_luck } = record;
  const graded = games.some(({ graded }) => graded);
  const scores = [
    average_score !== null && ["your guesses", decimal(average_score, 1)],
    average_par !== null && ["par", decimal(average_par, 1)],
    graded && average_skill !== null && ["skill", whole(average_skill)],
    graded && average_luck !== null && ["luck", whole(average_luck)],
  ];
  return card(
    `${counted(played, "game")}, ${whole(won)} won`,
    button("Statistics", () => showStats(""), { kind: "quiet", symbol: "chart" }),
    figures(scores.filter(Boolean)),
    average_score !== null &&
      h(
        "p.small",
        "Par is what we estimate other players take. A loss counts as one past the limit.",
      ),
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
