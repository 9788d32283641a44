// A picture of how one guess splits the words that are left: a box for each pattern.

import { wordsOf } from "../lib/address.js";
import { latest, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, percent, whole } from "../lib/format.js";
import { card, failure, loading } from "../parts/controls.js";
import { clueRow } from "../parts/tiles.js";
import { treemap } from "../parts/treemap.js";

const [WIDTH, HEIGHT] = [340, 300];
// Groups of far-fetched words would otherwise be too thin to see.
const LEAST_SHARE = 0.0008;

export class Split {
  element = h(".stack");
  #shown;

  /** `choose(word, pattern)` is called when a box is clicked. */
  constructor(lexicon, choose, signal) {
    Object.assign(this, { lexicon, choose, fresh: latest(signal) });
  }

  async show(position, board, guess) {
    const { game, clues, boards, absurd, avoid } = position;
    const puzzle = { ...wordsOf(position), game, boards, absurd };
    const body = { ...puzzle, clues, avoid, board: board + 1, guess };
    if (this.#shown === JSON.stringify(body)) return;
    this.#shown = JSON.stringify(body);
    if (!this.element.firstChild)
      fill(this.element, card("What it could show", null, loading("Sifting…")));
    this.element.ariaBusy = true;
    try {
      fill(this.element, this.#picture(await post("split", body, this.fresh())));
      this.element.ariaBusy = false;
    } catch (error) {
      report(error, (message) => {
        this.#shown = undefined;
        this.element.ariaBusy = false;
        fill(this.element, failure(message));
      });
    }
  }

  #picture({ guess, groups }) {
    const boxes = treemap(
      groups.map(({ chance }) => Math.max(chance, LEAST_SHARE)),
      WIDTH,
      HEIGHT,
    );
    const largest = Math.max(...groups.map(({ size }) => size));
    // A group's size counts its rare words too, which no other figure on the page does.
    const worst = this.lexicon.weighted ? "" : `; the worst leaves ${counted(largest, "word")}`;
    const summary = counted(groups.length, "outcome") + worst;
    const hint = "Each box is a way that the colours can fall, sized by its chance. Choose yours.";
    const caption = h("p.small.caption", hint);
    const cells = groups.map((group, place) => this.#cell(guess, group, boxes[place], caption));
    const map = { role: "img", "aria-label": summary, onpointerleave: () => fill(caption, hint) };
    return card(
      `What ${this.lexicon.upper(guess)} could show`,
      h("span.small", summary),
      h(".treemap", map, cells),
      caption,
    );
  }

  #cell(guess, { pattern, size, chance, examples: words }, { x, y, width, height }, caption) {
    const { lexicon } = this;
    const examples = words.map(lexicon.upper).join(", ") + (size > words.length ? "…" : "");
    const explain = () =>
      fill(
        caption,
        clueRow(guess, pattern, lexicon, "mini"),
        h("span", `${percent(chance)}: ${examples}`),
      );
    const attributes = {
      classes: [/^g+$/.test(pattern) && "g"],
      "--x": x / WIDTH,
      "--y": y / HEIGHT,
      "--width": width / WIDTH,
      "--height": height / HEIGHT,
      "--depth": Math.min(1, Math.sqrt(chance) * 2.5),
      onpointerenter: explain,
      onclick: () => this.element.ariaBusy === "false" && this.choose(guess, pattern),
    };
    const fits = (characters) => width > 9 * characters + 8 && height > 20;
    // Under weights a count would belie the area: two likely words outweigh thirty rare ones.
    const figure = lexicon.weighted ? percent(chance) : whole(size);
    const word = lexicon.upper(words[0] ?? "") + (size > 1 ? "…" : "");
    const named = fits(word.length + 1) && (size === 1 || height > 56);
    return h(
      ".cell",
      attributes,
      fits(lexicon.length) && height > 38 && clueRow("", pattern, lexicon, "dots"),
      (size > 1 || !named) && fits(figure.length) && h("b", figure),
      named && h("span", word),
    );
  }
}
