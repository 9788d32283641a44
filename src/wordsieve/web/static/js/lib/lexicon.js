// What the page must know of a list to draw it and type in it. The service decides what a letter is.

import { get } from "./api.js";

export async function loadLexicon({ list, length }, signal) {
  const detail = await get(`lists/${encodeURIComponent(list)}`, { length }, signal).catch(
    (error) => {
      throw Object.assign(error, { unusable: error.status >= 400 && { list, length } });
    },
  );
  const spellings = Object.create(null);
  const upper = (word) => [...word].map((letter) => detail.capitals[letter] ?? letter).join("");
  // Letter by letter, since ß has a tile and must not become SS.
  const capitals = (text) => [...text].map((x) => detail.capitals[x] ?? x.toUpperCase()).join("");
  return {
    ...detail,
    upper,
    /** How words are written with their accents, as far as replies have told. */
    spellings,
    written: (word) => (spellings[word] ? capitals(spellings[word]) : upper(word)),
    /** The tile that a key types, if any. A clue may use letters that the list does not. */
    letter: (key) => detail.folds[key] ?? (/^\p{L}$/u.test(key) ? key.toLowerCase() : null),
  };
}
