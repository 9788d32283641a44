// The smaller tools, one at a time.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { segments } from "../parts/controls.js";
import { listLink } from "../parts/rules.js";
import { find } from "./find.js";
import { group } from "./group.js";
import { sheet } from "./sheet.js";

const TOOLS = {
  find: ["Find words", find],
  sheet: ["Cheat sheet", sheet],
  group: ["Group chat", group],
};

export async function tools(params, signal) {
  const tool = Object.hasOwn(TOOLS, params.get("tool"))
    ? params.get("tool")
    : Object.keys(TOOLS)[0];
  const rules = rulesIn(params);
  const lexicon = await loadLexicon(rules, signal);
  const go = (values) => visit(address("tools", { tool, ...rulesOut(rules), ...values }));
  const names = Object.entries(TOOLS).map(([name, [title]]) => [name, title]);
  return h(
    ".stack.tools-view",
    h("h1.unseen", "Tools"),
    h(
      ".cluster.spread.unprinted",
      segments("Tool", names, tool, (tool) => go({ tool })),
      listLink(lexicon, rules.mode),
    ),
    TOOLS[tool][1]({ params, rules, lexicon, go, signal }),
  );
}
