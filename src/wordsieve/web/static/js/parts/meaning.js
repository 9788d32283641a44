// What a word means, from our own short senses or else from Wiktionary.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { iconButton, load } from "./controls.js";
import { openDialog } from "./dialog.js";
import { wordOf } from "./tiles.js";

export const dictionaryLink = (href, text = "Wiktionary") =>
  href && h("a", { href, target: "_blank", rel: "noreferrer" }, text);

function showMeaning(word, lexicon) {
  const body = h(".stack.tight.meaning", { "aria-live": "polite" });
  openDialog(lexicon.written(word), body).querySelector("h2").translate = false;
  load(body, "Looking it up…", async () => {
    const { name: list, length } = lexicon;
    const { meaning, link } = await get("meaning", { list, length, word });
    return [
      h("p", meaning ? `${capitalised(meaning)}.` : "We have no meaning for this word."),
      h("p.small", dictionaryLink(link, "Look it up in Wiktionary")),
    ];
  });
}

/** Words that each tell their meaning at a tap. */
export const lookUps = (words, lexicon) =>
  words.map((word) =>
    h("button", { onclick: () => showMeaning(word, lexicon) }, wordOf(word, lexicon)),
  );

/** For a word whose own tap plays it. */
export const meaningButton = (word, lexicon) =>
  iconButton("book", `Meaning of ${lexicon.written(word)}`, (event) => {
    event.stopPropagation();
    showMeaning(word, lexicon);
  });
