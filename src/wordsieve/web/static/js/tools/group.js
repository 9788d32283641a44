// The players of a chat, ranked by the grids that they shared.

import { ApiError, call, latest, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted, decimal, whole } from "../lib/format.js";
import { share, toastError } from "../lib/messages.js";
import {
  button,
  card,
  failure,
  field,
  form,
  loading,
  notes,
  segments,
  select,
} from "../parts/controls.js";

const PERIODS = [
  [7, "Week"],
  [30, "Month"],
  [null, "All time"],
];
const COLUMNS = {
  Score: ({ score }) => decimal(score),
  Games: ({ played }) => whole(played),
  Lost: ({ lost }) => whole(lost),
  Streak: ({ streak }) => whole(streak),
  "Days won": ({ days_won, shared_days }) => `${whole(days_won)} of ${whole(shared_days)}`,
};

export function group({ signal }) {
  // The latest input counts, so each one empties the other.
  const file = h("input", { type: "file", multiple: true, onchange: () => (text.value = "") });
  const text = h("textarea", { rows: 4, oninput: () => (file.value = "") });
  const outcome = h(".stack", { "aria-live": "polite" });
  const nextSignal = latest(signal);

  /** Run a request. Only the latest is shown, and a refusal takes the table's place. */
  async function attempt(request) {
    try {
      await request(nextSignal());
    } catch (error) {
      report(error, (message) => fill(outcome, failure(message)));
    }
  }

  async function rank(body, query, signal) {
    const standings = await call("POST", "group", { query, body, signal });
    const change = (more) => attempt((signal) => rank(body, { ...query, ...more }, signal));
    const save = () =>
      call("POST", "group.csv", { query, body }).then(
        (csv) => download("group.csv", csv),
        toastError,
      );
    fill(outcome, league(standings, query.last, change, save));
  }

  async function read(signal) {
    fill(outcome, loading("Reading…"));
    await rank(await asBody(file.files, text.value), { last: null }, signal);
    outcome.firstChild.scrollIntoView({ block: "nearest" });
  }

  return [
    h(
      "p.muted",
      "Who is best in the family? Export or copy a chat from WhatsApp, Discord, Slack, Telegram or Messenger. If the export has several files, choose them all. The chat is not kept.",
    ),
    form(
      () => attempt(read),
      field("Exported chat", file, "wide"),
      field("Or paste it", text, "wide"),
      h("button.button.primary", "Rank the players"),
    ),
    outcome,
  ];
}

/** The chosen files with their names, as multipart/form-data, or else the pasted text. */
async function asBody(files, pasted) {
  if (files.length === 0) {
    if (pasted.trim()) return new Blob([pasted]);
    throw new ApiError("Choose the exported chat, or paste some of it.", 422);
  }
  const parts = new FormData();
  for (const file of files) parts.append("file", file);
  return new Response(parts).blob().catch(() => {
    throw new ApiError("That file could not be read. Choose it again.", 422);
  });
}

function league(standings, last, change, save) {
  const { players, puzzles, game, games, text } = standings;
  const titles = Object.entries(games);
  return card(
    `${games[game]}, ${counted(puzzles, "puzzle")}`,
    titles.length > 1 && select("Game", titles, game, (game) => change({ game })),
    segments("Period", PERIODS, last, (last) => change({ last })),
    table(players),
    notes(standings.notes),
    h(
      ".cluster",
      button("Share", () => share(text), { kind: "primary", symbol: "share" }),
      button("Download", save),
    ),
    h(
      "p.small",
      "The score is guesses per game, with a loss as 7. A week is the chat's latest 7 puzzles, and a month is its latest 30. A day is won, or tied, among those who shared it.",
    ),
  );
}

function table(players) {
  const titles = Object.keys(COLUMNS);
  const headings = h(
    "tr",
    h("th", h("span.unseen", "Place")),
    h("th", "Player"),
    titles.map((title) => h("th.number", title)),
  );
  const line = (player) =>
    h(
      "tr",
      h("td.number", player.place),
      h("th", { scope: "row" }, h("bdi", player.name)),
      Object.values(COLUMNS).map((text) => h("td.number", text(player))),
    );
  const unranked = players.filter((player) => !player.ranked);
  const why = "Not ranked, with under a third of the puzzles";
  return h(
    "table.players",
    { "aria-label": "Players" },
    h("thead", headings),
    h("tbody", players.filter((player) => player.ranked).map(line)),
    unranked.length > 0 &&
      h("tbody", h("tr", h("td.small", { colspan: titles.length + 2 }, why)), unranked.map(line)),
  );
}
