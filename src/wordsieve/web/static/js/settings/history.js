// Past NYT answers: whether advice uses them, how old they are, and adding the missing ones.

import { STANDALONE, call, get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { upload } from "../lib/files.js";
import { counted, whole } from "../lib/format.js";
import { toast, toastError } from "../lib/messages.js";
import { savedRules } from "../lib/saved.js";
import { button, card, field, load, notes, toggle } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { chooseCurrent, FETCH, fetched, keepCurrent } from "../parts/fetching.js";
import { fileForm } from "../parts/fileform.js";
import { forgetJob, jobPanel } from "../parts/job.js";

export function historyCard(signal) {
  const file = h("input", { type: "file", required: true });
  const current = h(".stack");

  /** What is known, and what the last fetch came to. While one runs, its progress is here. */
  function status(start, job) {
    const element = h(".stack");
    load(element, "Counting…", async () => {
      const past = await get("history", {}, signal);
      const { count, through, date, missing } = past;
      const age = missing
        ? `${counted(missing, "day is", "days are")} missing.`
        : "That is every day so far.";
      const known = `${counted(count, "past answer")}, through puzzle ${whole(through)} of ${date}.`;
      const fetchNow = button("Fetch missing days", () => (clearOutcome(), start()));
      return [
        h("p", known, " ", age),
        notes(past.notes, "warning"),
        !STANDALONE && missing > 0 && h("div", fetchNow),
      ];
    });
    return [job && fetched(job), element];
  }

  function offerToKeepCurrent(past) {
    const choose = (auto) => (clearOutcome(), chooseCurrent(auto).catch(toastError));
    fill(current, toggle("Keep them current", Boolean(past.auto), choose));
    keepCurrent(past);
  }

  async function importFile(chosen) {
    const change = await post("history/imports", { file: await upload(file.files[0]), ...chosen });
    forgetJob(FETCH);
    return notes([`${counted(change.added, "new answer")} added.`, ...change.notes]);
  }

  async function clear() {
    const loss = "The days that you imported are forgotten. Shipped and fetched ones stay.";
    if (!(await confirmed("Clear imports?", loss, "Clear"))) return;
    toast(`${counted((await call("DELETE", "history/imports")).removed, "answer")} removed.`);
    clearOutcome();
    forgetJob(FETCH);
  }

  const use = (history) => savedRules.set({ history });
  const network =
    "Fetching asks nytimes.com for past days only, never today's; nothing else here uses the network.";
  const [importForm, importOutcome] = fileForm(
    importFile,
    field("Import a file", file, "wide"),
    h("button.button", "Import"),
    button("Clear imports", () => clear().catch(toastError)),
  );
  const clearOutcome = () => fill(importOutcome);
  // If this fails, the status says why.
  if (!STANDALONE) get("history", {}, signal).then(offerToKeepCurrent, () => {});
  return card(
    "Past answers",
    null,
    toggle("Treat past answers as less likely", savedRules.get().history, use),
    current,
    jobPanel(FETCH, status, signal),
    importForm,
    importOutcome,
    h(
      "p.small",
      "This applies to the NYT Wordle words. ",
      STANDALONE ? "Each update of this app brings newer days." : network,
    ),
  );
}
