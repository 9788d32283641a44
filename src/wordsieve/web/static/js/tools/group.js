// The players of a chat, ranked by the grids that they shared.

import { ApiError, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted, decimal, whole } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button, card, field, notes } from "../parts/controls.js";
import { fileForm } from "../parts/fileform.js";

const COLUMNS = {
  Games: ({ played }) => whole(played),
  Average: ({ average }) => (average === null ? "" : decimal(average)),
  Lost: ({ lost }) => whole(lost),
  Streak: ({ streak }) => whole(streak),
  "Days won": ({ days_won, shared_days }) => `${whole(days_won)} of ${whole(shared_days)}`,
};

export function group({ signal }) {
  const file = h("input", { type: "file" });
  const text = h("textarea", { rows: 4 });

  async function rank() {
    const chat = file.files[0] ?? (text.value.trim() && new Blob([text.value]));
    if (!chat) throw new ApiError("Choose the exported chat, or paste some of it.", 422);
    const standings = await post("group", chat, signal);
    const save = () =>
      post("group.csv", chat).then((csv) => download("group.csv", csv), toastError);
    return [notes(standings.notes), table(standings, save)];
  }

  return [
    h(
      "p.muted",
      "Who is best in the family? Export or copy a chat from WhatsApp, Discord, Slack, Telegram or Messenger. The chat is not kept.",
    ),
    fileForm(
      rank,
      field("Exported chat", file, "wide"),
      field("Or paste it", text, "wide"),
      h("button.button.primary", "Rank the players"),
    ),
  ];
}

function table({ players, puzzles }, save) {
  const headings = h(
    "tr",
    h("th", "Player"),
    Object.keys(COLUMNS).map((title) => h("th.number", title)),
  );
  const line = (player) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("bdi", player.name)),
      Object.values(COLUMNS).map((text) => h("td.number", text(player))),
    );
  const scrolls = { tabindex: 0, role: "group", "aria-label": "Players" };
  return card(
    counted(puzzles, "puzzle"),
    button("Download", save),
    h(".scrolls", scrolls, h("table.players", h("thead", headings), h("tbody", players.map(line)))),
    h(
      "p.small",
      "The average is of games won; the ranking counts a loss as 7. A day is won, or tied, among those who shared it.",
    ),
  );
}
