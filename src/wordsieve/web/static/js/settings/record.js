// The player's record: seeing it, bringing one along from another site, and taking it away.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button, card, field, notes } from "../parts/controls.js";
import { fileForm } from "../parts/fileform.js";
import { showStats } from "../play/stats.js";

export function recordCard() {
  const file = h("input", { type: "file", required: true });
  const save = () => get("stats/games.csv").then((csv) => download("games.csv", csv), toastError);

  async function bring() {
    const change = await post("stats/imports", file.files[0]);
    return notes([`${counted(change.added, "game")} added.`, ...change.notes]);
  }

  return card(
    "Your record",
    null,
    h(
      ".cluster",
      button("Statistics", () => showStats(""), { symbol: "chart" }),
      button("Download as CSV", save),
    ),
    fileForm(
      bring,
      field("Bring a record along", file, "wide"),
      h("button.button", "Import record"),
    ),
    h("p.small", "One of our exports, or the statistics that the Times or a clone of it saved."),
  );
}
