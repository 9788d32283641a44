// Saving all that the player keeps to a file, and restoring such a file from any device.

import { call, get, report, STANDALONE } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { button, card, failure, field, loading, notice } from "../parts/controls.js";

const PREFIX = "wordsieve.";

function savedSettings() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(entries);
  } catch {
    return {};
  }
}

/** The backup's settings win, but a game under way on this device stays the current one. */
function adoptSettings(settings) {
  for (const [key, text] of Object.entries(settings)) {
    try {
      const own = key === `${PREFIX}games` && JSON.parse(localStorage.getItem(key));
      const merged = JSON.stringify({ ...JSON.parse(text), ...own });
      if (key.startsWith(PREFIX)) localStorage.setItem(key, merged);
    } catch {
      // Storage is off, or this setting is damaged. The rest is still worth having.
    }
  }
}

/** Download a backup, and resolve to the file's name. */
export async function saveBackup(signal) {
  const backup = { ...JSON.parse(await get("backup", {}, signal)), settings: savedSettings() };
  const name = `wordsieve-${new Date().toLocaleDateString("sv")}.json`;
  download(name, JSON.stringify(backup));
  return name;
}

export function backupCard(signal) {
  const outcome = h(".stack", { "aria-live": "polite" });

  async function attempt(waiting, work) {
    fill(outcome, loading(waiting));
    try {
      fill(outcome, await work());
    } catch (error) {
      report(error, (message) => fill(outcome, failure(message)));
    }
  }

  const save = async () => notice("", h("p", `Saved as ${await saveBackup(signal)}.`));

  async function restore() {
    const [body] = file.files;
    const added = await call("POST", "backup", { body }).finally(() => (file.value = ""));
    adoptSettings(added.settings);
    const games = counted(added.games + added.open_games, "game");
    const rest = `${counted(added.lists, "list")} and ${counted(added.past_answers, "past answer")}`;
    return notice(
      "",
      [`Restored. New here: ${games}, ${rest}.`, ...added.notes].map((line) => h("p", line)),
      h(
        "div",
        button("Reload to use them", () => location.reload(), { kind: "primary" }),
      ),
    );
  }

  const onchange = () => file.files.length && attempt("Restoring…", restore);
  const file = h("input", { type: "file", accept: ".json,application/json", onchange });
  return card(
    "Backup",
    null,
    h(
      "p.small",
      "Your games, lists, past answers and settings in one file, for this or another device. ",
      "Restoring adds to the games and lists that are here.",
    ),
    h(
      "div",
      button("Save a backup", () => attempt("Saving…", save)),
    ),
    h("div", field("Restore a backup", file)),
    outcome,
    STANDALONE && h("p.small", h("a", { href: "licences.txt" }, "Licences")),
  );
}
