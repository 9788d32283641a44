// Shows the view that the address names.

import { address, currentAddress, rulesOut } from "./lib/address.js";
import { report } from "./lib/api.js";
import { fill, focusView, h } from "./lib/dom.js";
import { capitalised } from "./lib/format.js";
import { openers } from "./openers/view.js";
import { button, failure, loading } from "./parts/controls.js";
import { play } from "./play/view.js";
import { review } from "./review/view.js";
import { settings } from "./settings/view.js";
import { solve } from "./solve/view.js";

// A view is an async function of the address's parameters and a signal that fires when it is left.
const VIEWS = new Map(Object.entries({ solve, play, review, openers, settings }));
const main = document.querySelector("main");
const links = [...document.querySelectorAll("nav a")];
let visit;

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
  }
}

/** New settings apply to every view. A board being solved stays, unless its list has changed. */
function adopt({ detail: rules }) {
  for (const link of links) {
    const old = new URLSearchParams(link.hash.split("?")[1]);
    const sameWords =
      old.get("list") === rules.list && Number(old.get("length")) === Number(rules.length);
    const kept = link.dataset.view === "solve" && sameWords;
    link.href = address(
      link.dataset.view,
      kept ? { ...Object.fromEntries(old), ...rulesOut(rules) } : {},
    );
  }
}

async function show() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const name = viewName();
  document.title = `${capitalised(name)} · wordsieve`;
  markTab();
  const waiting = setTimeout(() => signal.aborted || fill(main, loading("Loading…")), 150);
  try {
    const view = await VIEWS.get(name)(currentAddress().params, signal);
    if (signal.aborted) return;
    fill(main, view);
    if (!main.contains(document.activeElement)) focusView();
  } catch (error) {
    const toSettings = h("a.button", { href: "#/settings" }, "Open the settings");
    const problem = (message) => failure(message, button("Try again", show), toSettings);
    report(error, (message) =>
      fill(main, h(".stack.narrow", h("h1", "That did not load"), problem(message))),
    );
  } finally {
    clearTimeout(waiting);
  }
}

addEventListener("hashchange", show);
addEventListener("wordsieve:address", markTab);
addEventListener("wordsieve:rules", adopt);
show();
