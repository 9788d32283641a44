// Past NYT answers: whether advice uses them, how old they are, and adding the missing ones.

import { STANDALONE, call, get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { upload } from "../lib/files.js";
import { counted, whole } from "../lib/format.js";
import { toast, toastError } from "../lib/messages.js";
import { savedRules } from "../lib/saved.js";
import { button, card, field, load, notes, toggle } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { fileForm } from "../parts/fileform.js";
import { jobPanel } from "../parts/job.js";

const FETCH = { key: "history", path: "history/updates", title: "Fetching NYT history" };

export function historyCard(signal) {
  const status = h(".stack");
  const file = h("input", { type: "file", required: true });

  function showStatus() {
    load(status, "Counting…", async () => {
      const {
        count,
        through,
        date,
        missing,
        auto,
        notes: problems,
      } = await get("history", {}, signal);
      const age = missing
        ? `${counted(missing, "day is", "days are")} missing.`
        : "That is every day so far.";
      const known = `${counted(count, "past answer")}, through puzzle ${whole(through)} of ${date}.`;
      const choose = (auto) => post("history/auto", { auto }).catch(toastError);
      const current = !STANDALONE && toggle("Keep them current", Boolean(auto), choose);
      return [h("p", known, " ", age), current, notes(problems, "warning")];
    });
  }

  function fetcher(start, job) {
    showStatus();
    const stopped = job?.state === "cancelled" ? "Stopped. " : "";
    const done =
      job && notes([`${stopped}${counted(job.result.added, "day")} added.`, ...job.result.notes]);
    return [
      done,
      h(
        "div",
        button("Fetch missing days", () => start()),
      ),
    ];
  }

  async function importFile(chosen) {
    const change = await post("history/imports", { file: await upload(file.files[0]), ...chosen });
    showStatus();
    return notes([`${counted(change.added, "answer")} added.`, ...change.notes]);
  }

  async function clear() {
    const loss = "The days that you imported are forgotten. Shipped and fetched ones stay.";
    if (!(await confirmed("Clear imports?", loss, "Clear"))) return;
    toast(`${counted((await call("DELETE", "history/imports")).removed, "answer")} removed.`);
    showStatus();
  }

  const use = (history) => savedRules.set({ history });
  const network =
    "Fetching asks nytimes.com for past days only, never today's; nothing else here uses the network.";
  showStatus();
  return card(
    "NYT history",
    null,
    toggle("Treat past answers as less likely", savedRules.get().history, use),
    status,
    !STANDALONE && jobPanel(FETCH, fetcher, signal),
    fileForm(
      importFile,
      field("Import a file", file, "wide"),
      h("button.button", "Import"),
      button("Clear imports", () => clear().catch(toastError)),
    ),
    h(
      "p.small",
      "This applies to the NYT Wordle words. ",
      STANDALONE ? "Each update of this app brings newer days." : network,
    ),
  );
}
