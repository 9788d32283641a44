// Saving all that the player keeps to a file, and restoring such a file from any device.

import { call, get, report, STANDALONE } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { keptBoard } from "../lib/saved.js";
import { button, card, failure, field, loading, notice } from "../parts/controls.js";
import { saysMore } from "../parts/job.js";

const PREFIX = "wordsieve.";

function savedSettings() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(entries);
  } catch {
    return {};
  }
}

/** The entries of both copies. Where both have one, this device's stays unless `isFuller`. */
function united(own, backup, isFuller = () => false) {
  const wanted = Object.entries(backup).filter(
    ([key, entry]) => !(key in own) || isFuller(entry, own[key]),
  );
  return { ...own, ...Object.fromEntries(wanted) };
}

/** A preference has one value, and restoring asks for the backup's. */
const preferred = (own, backup) => ({ ...own, ...backup });

/** How each setting is merged. One that is not named here is `united`, so it loses nothing. */
const MERGES = {
  rules: preferred,
  look: preferred,
  wishes: preferred,
  game: preferred,
  board: (own, backup) => (keptBoard() ? own : backup),
  // Opening Play makes a game, which must not hide the one that was being played.
  games: (own, backup) => united(own, backup, (_, mine) => !mine.turn && !mine.draft),
  jobs: (own, backup) => united(own, backup, (one, mine) => saysMore(one.result, mine.result)),
};

function adoptSettings(settings) {
  for (const [key, text] of Object.entries(settings)) {
    if (!key.startsWith(PREFIX)) continue;
    try {
      const merge = MERGES[key.slice(PREFIX.length)] ?? united;
      const merged = merge(JSON.parse(localStorage.getItem(key)) ?? {}, JSON.parse(text));
      localStorage.setItem(key, JSON.stringify(merged));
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
      "Restoring adds to the games, lists, openers and proofs that are here.",
      STANDALONE && " A browser may delete what a site keeps, so save one now and then.",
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
