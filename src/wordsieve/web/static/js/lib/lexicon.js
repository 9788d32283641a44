// What the page must know of a list to draw it and type in it. The service decides what a letter is.

import { get } from "./api.js";

export async function loadLexicon({ list, length }, signal) {
  const detail = await get(`lists/${encodeURIComponent(list)}`, { length }, signal).catch(
    (error) => {
      throw Object.assign(error, { unusable: error.status >= 400 && { list, length } });
    },
  );
  return {
    ...detail,
    upper: (word) => [...word].map((letter) => detail.capitals[letter] ?? letter).join(""),
    /** The tile that a key types, if any. A clue may use letters that the list does not. */
    letter: (key) => detail.folds[key] ?? (/^\p{L}$/u.test(key) ? key.toLowerCase() : null),
  };
}
