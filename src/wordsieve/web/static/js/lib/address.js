// The address holds the view and its state: #/solve?list=nyt&clues=crane:bybbg

import { DEFAULT_RULES, MODES, savedRules } from "./saved.js";

export function currentAddress() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  return { view, params: new URLSearchParams(query) };
}

export function address(view, values = {}) {
  const given = Object.entries(values).filter(([, value]) => value);
  // Colons and commas are legal here, and clues are easier to read with them.
  const query = `${new URLSearchParams(given)}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
  return `#/${view}${query && "?"}${query}`;
}

/** Record a view's new state without drawing the view again. */
export function remember(hash, { replace = false } = {}) {
  if (hash === location.hash) return;
  try {
    history[replace ? "replaceState" : "pushState"](null, "", hash);
  } catch {
    // Safari allows only so many a minute. The next change catches up.
  }
  dispatchEvent(new Event("wordsieve:address"));
}

/** Go to an address and draw it, even if it is the current one. */
export function visit(hash, options) {
  remember(hash, options);
  dispatchEvent(new Event("hashchange"));
}

/** An address that names a list carries all its rules; the settings complete any other. */
export function rulesIn(params) {
  const rest = params.has("list") ? DEFAULT_RULES : savedRules.get();
  return {
    list: params.get("list") ?? rest.list,
    length: Number(params.get("length")) || rest.length,
    mode: Object.hasOwn(MODES, params.get("mode")) ? params.get("mode") : rest.mode,
    history: params.has("history") ? params.get("history") !== "no" : rest.history,
    date: params.get("date"),
  };
}

/** The list and the day alone, for requests on which the mode has no bearing. */
export const wordsOf = ({ list, length, date, history }) => ({ list, length, date, history });

export function rulesOut({ list, length, mode, history, date }) {
  return {
    list,
    length,
    mode: mode !== DEFAULT_RULES.mode && mode,
    history: !history && "no",
    date,
  };
}
