// The form that sends the player's own word files to the server.

import { post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { failure, field, form, loading, notice, select, textInput } from "../parts/controls.js";

export function uploadForm(languages, added, signal) {
  const answers = h("input", { type: "file", required: true });
  const guesses = h("input", { type: "file" });
  const name = textInput({ required: true });
  const lang = select("Language", [["", "Any"], ...Object.entries(languages)], "");
  const length = h("input", { type: "number", placeholder: "automatic" });
  const pick = textInput({ placeholder: "if several" });
  const outcome = h(".stack", { "aria-live": "polite" });

  async function submit() {
    fill(outcome, loading("Reading…"));
    try {
      const body = {
        name: name.value.trim(),
        answers: await upload(answers),
        guesses: await upload(guesses),
        lang: lang.value || null,
        length: Number(length.value) || null,
        pick: pick.value.trim() || null,
      };
      const list = await post("lists", body, signal);
      await added(list.name);
      fields.reset();
      const summary = `Now using ${list.name}: ${counted(list.answers, "answer")} and ${counted(list.guesses, "legal guess", "legal guesses")} of ${list.length} letters.`;
      fill(
        outcome,
        notice(
          "",
          [summary, ...list.notes].map((line) => h("p", line)),
        ),
      );
    } catch (error) {
      if (error.name === "NotReadableError")
        fill(outcome, failure("That file could not be read. Choose it again."));
      else report(error, (message) => fill(outcome, failure(message)));
    }
  }

  const fields = form(
    submit,
    field("Answers file", answers, "wide"),
    field("Other guesses (optional)", guesses, "wide"),
    field("Name", name),
    field("Language", lang),
    field("Length", length),
    field("Array or column", pick),
    h("button.button.primary", "Add list"),
  );
  return [
    h("p.small", "Plain text, CSV with weights, JSON, a source file or a dictionary."),
    fields,
    outcome,
  ];
}

/** A chosen file's name and bytes. They go as they are, since the server works out the encoding. */
function upload({ files: [file] }) {
  if (!file) return null;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new DOMException("", "NotReadableError"));
    reader.readAsDataURL(file);
  });
}
