// The form that adds the player's own word files as a list.

import { ApiError, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { upload } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { field, notes, select, textInput } from "../parts/controls.js";
import { fileForm } from "../parts/fileform.js";

export function uploadForm(languages, added) {
  const answers = h("input", { type: "file", required: true, multiple: true });
  const guesses = h("input", { type: "file", multiple: true });
  const name = textInput({ required: true });
  const lang = select("Language", [["", "Any"], ...Object.entries(languages)], "");
  const length = h("input", { type: "number", placeholder: "automatic" });
  const pick = textInput({ placeholder: "if several" });

  async function send(chosen) {
    const list = await post("lists", {
      name: name.value.trim(),
      answers: await wordFile(answers),
      guesses: await wordFile(guesses),
      lang: lang.value || null,
      length: Number(length.value) || null,
      pick: pick.value.trim() || null,
      ...chosen,
    });
    await added(list.name);
    const sizes = `${counted(list.answers, "answer")} and ${counted(list.guesses, "legal guess", "legal guesses")}`;
    return notes([`Now using ${list.name}: ${sizes} of ${list.length} letters.`, ...list.notes]);
  }

  return [
    h(
      "p.small",
      "Plain text, CSV with weights, a workbook, JSON, a source file or a dictionary. Choose a .dic together with its .aff.",
    ),
    fileForm(
      send,
      field("Answers file", answers, "wide"),
      field("Other guesses (optional)", guesses, "wide"),
      field("Name", name),
      field("Language", lang),
      field("Length", length),
      field("Array or column", pick),
      h("button.button.primary", "Add list"),
    ),
  ];
}

/** The one file of words in a field, with the affixes that a Hunspell dictionary keeps apart. */
async function wordFile({ files }) {
  const affixes = [...files].find(({ name }) => /\.aff$/i.test(name));
  const [words, ...more] = [...files].filter((file) => file !== affixes);
  if (more.length || (affixes && !words))
    throw new ApiError("Choose one file of words in each field.", 422);
  return words ? { ...(await upload(words)), affixes: (await upload(affixes))?.base64 } : null;
}
