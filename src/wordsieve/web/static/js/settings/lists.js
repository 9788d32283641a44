// Choosing a word list and its length, and adding or removing the player's own.

import { call, get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, counted } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { DEFAULT_RULES, savedRules } from "../lib/saved.js";
import { card, field, iconButton, notice, select } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { isOffered } from "../parts/rules.js";
import { uploadForm } from "./upload.js";

export async function listsCard(signal) {
  const choices = h(".stack");
  let { lists, languages, notes } = await get("lists", {}, signal);

  function choose(list, length = null) {
    savedRules.set({ list, length });
    draw();
  }

  async function reload(chosen) {
    if (chosen) savedRules.set({ list: chosen, length: null });
    ({ lists, notes } = await get("lists", {}, signal));
    draw();
  }

  async function remove(name) {
    const loss = "Its words go, and any unfinished game on it. Your record stays.";
    if (!(await confirmed(`Remove “${name}”?`, loss, "Remove"))) return;
    await call("DELETE", `lists/${encodeURIComponent(name)}`);
    await reload(name === savedRules.get().list && DEFAULT_RULES.list);
  }

  function option({ name, description, answers, length, lengths, shipped }) {
    const checked = name === savedRules.get().list;
    const radio = h("input", {
      type: "radio",
      name: "list",
      checked,
      "data-key": `list ${name}`,
      onchange: () => choose(name),
    });
    const title = h(
      "span.cluster.spread",
      h("b", name),
      h("span.small", counted(answers, "answer"), lengths.length > 1 && ` of ${length} letters`),
    );
    return h(
      "div",
      h("label", radio, h("span.stack", title, h("span.small", capitalised(description)))),
      !shipped && iconButton("close", `Remove ${name}`, () => remove(name).catch(toastError)),
    );
  }

  function draw() {
    const { list, length } = savedRules.get();
    const chosen = lists.find(({ name }) => name === list);
    const lengths = (chosen?.lengths ?? []).map((letters) => [letters, `${letters} letters`]);
    const picker = select("Word length", lengths, length ?? chosen?.length, (letters) =>
      choose(list, letters),
    );
    picker.disabled = lengths.length < 2;
    const offered = lists.filter(({ name }) => isOffered("list", name, list));
    fill(
      choices,
      notes.map((note) => notice("warning", note)),
      h(".choices", { role: "group", "aria-label": "Lists" }, offered.map(option)),
      chosen && h("div", field("Word length", picker)),
    );
  }

  // Another tab may have chosen, added or removed a list.
  addEventListener(
    "storage",
    ({ key }) => key === "wordsieve.rules" && reload().catch(toastError),
    { signal },
  );
  addEventListener("wordsieve:look", draw, { signal });
  draw();
  return [
    card("Word list", null, choices),
    card("Add your own list", null, uploadForm(languages, reload)),
  ];
}
