// Shows the view that the address names.

import { history } from "./history/view.js";
import { address, currentAddress, rulesOut, visit } from "./lib/address.js";
import { report } from "./lib/api.js";
import { fill, focusView, h } from "./lib/dom.js";
import { toast } from "./lib/messages.js";
import { DEFAULT_RULES, keepBoard, keptBoard, savedBoard, savedRules } from "./lib/saved.js";
import { ignoreStrayTaps } from "./lib/steady.js";
import { openers } from "./openers/view.js";
import { button, failure, loading } from "./parts/controls.js";
import { resumeJobs } from "./parts/job.js";
import { play } from "./play/view.js";
import { review } from "./review/view.js";
import { settings } from "./settings/view.js";
import { solve } from "./solve/view.js";
import { tools } from "./tools/view.js";

// A view is an async function of the address's parameters and a signal that fires when it is left.
const VIEWS = new Map(Object.entries({ solve, play, review, history, openers, tools, settings }));
const main = document.querySelector("main");
const links = [...document.querySelectorAll("nav a")];
const more = document.getElementById("more");
const moreTab = document.querySelector("[popovertarget=more]");
let showing, shown;

function viewName() {
  const { view } = currentAddress();
  return VIEWS.has(view) ? view : "solve";
}

/** Each tab leads back to where its view was left. */
function markTab() {
  for (const link of links) {
    const current = link.dataset.view === viewName();
    link.ariaCurrent = current ? "page" : null;
    if (current && location.hash) link.href = location.hash;
    if (current) document.title = `${(link.firstElementChild ?? link).textContent} · wordsieve`;
  }
  moreTab.ariaCurrent = more.querySelector("[aria-current]") ? "true" : null;
}

/** New settings apply to every other view. A board being solved stays, under the new rules. */
function adopt({ detail: rules }) {
  for (const link of links.filter(({ ariaCurrent }) => !ariaCurrent)) {
    if (link.dataset.view === "play") continue; // Its address holds only the kind of game.
    const board = link.dataset.view === "solve" && (link.hash.split("?")[1] ?? keptBoard());
    const old = Object.fromEntries(new URLSearchParams(board || ""));
    link.href = address(
      link.dataset.view,
      board ? { ...old, ...rulesOut(rules), date: old.date } : {},
    );
    if (board && viewName() === "settings") keepBoard(link.hash);
    // If the new words have another length, Solve starts afresh and this is a step back.
    if (old.clues && new URLSearchParams(savedBoard.get().before).get("clues") !== old.clues)
      savedBoard.set({ before: board });
  }
}

/** A list may have been removed or changed since it was chosen. That must not lock any view. */
function withoutList({ list, length }, message) {
  const instead = { list: length ? list : DEFAULT_RULES.list, length: null };
  const go = () => {
    const params = Object.fromEntries(currentAddress().params);
    visit(address(viewName(), params.list || params.length ? { ...params, ...instead } : params), {
      replace: true,
    });
  };
  const saved = savedRules.get();
  if (saved.list !== list || saved.length !== length)
    return button(`Use the ${instead.list} list`, go, { kind: "primary" });
  if (list === instead.list && !length) return null;
  savedRules.set(instead);
  toast(`${message} Using the ${instead.list} list as it is.`);
  go();
  return null;
}

async function show() {
  showing?.abort();
  const { signal } = (showing = new AbortController());
  markTab();
  const waiting = setTimeout(() => signal.aborted || fill(main, loading("Loading…")), 150);
  try {
    const view = await VIEWS.get(viewName())(currentAddress().params, signal);
    if (signal.aborted) return;
    fill(main, view);
    if (shown !== viewName()) scrollTo(0, 0);
    shown = viewName();
    if (!main.contains(document.activeElement)) focusView();
  } catch (error) {
    report(error, (message) => {
      const way = error.unusable && withoutList(error.unusable, message);
      const toSettings = h("a.button", { href: "#/settings" }, "Open the settings");
      const problem = failure(message, way, button("Try again", show), toSettings);
      if (!signal.aborted) fill(main, h(".stack.narrow", h("h1", "That did not load"), problem));
    });
  } finally {
    clearTimeout(waiting);
  }
}

addEventListener("hashchange", show);
addEventListener("wordsieve:address", markTab);
addEventListener("wordsieve:rules", adopt);
more.addEventListener("click", () => more.hidePopover());
ignoreStrayTaps();
show().then(resumeJobs);
