// Walking down a decision tree, one pattern at a time.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button } from "../parts/controls.js";
import { clueRow, describeRow } from "../parts/tiles.js";

export function treeBrowser(id, lexicon, signal) {
  const browser = h(".stack.tree");

  /** `trail` holds the clues that lead to the node. */
  async function open(trail, focus) {
    const { guess, branches } = await get(
      `proofs/${id}/tree`,
      { path: trail.map(({ pattern }) => pattern).join(",") },
      signal,
    );
    const go = (next) => () => open(next, true).catch(toastError);
    const branch = ({ pattern, size, guess: reply }) => {
      const row = clueRow(guess, pattern, lexicon, "mini");
      if (!reply) return h("li", h("div", row, h("span.small", "solved")));
      const label = `${describeRow(lexicon.upper(guess), pattern)}: ${counted(size, "word")}, play ${reply}`;
      const step = { "aria-label": label, onclick: go([...trail, { word: guess, pattern }]) };
      return h(
        "li",
        h(
          "button",
          step,
          row,
          h("span.small", counted(size, "word")),
          h("span.word", lexicon.upper(reply)),
        ),
      );
    };
    const heading = h(
      "h3",
      { tabindex: -1 },
      trail.length ? "Then play " : "Decision tree: play ",
      lexicon.upper(guess),
    );
    const save = () =>
      get(`proofs/${id}/tree.txt`).then((text) => download(`${guess}.tree`, text), toastError);
    fill(
      browser,
      trail.length > 0 &&
        h(
          ".stack.tight",
          trail.map(({ word, pattern }) => clueRow(word, pattern, lexicon, "mini")),
        ),
      h(
        ".cluster.spread",
        heading,
        trail.length
          ? button("Back", go(trail.slice(0, -1)), { symbol: "undo" })
          : button("Download", save),
      ),
      h("ul.branches", branches.map(branch)),
    );
    if (focus) heading.focus();
  }

  open([]).catch(toastError);
  return browser;
}
