// The small pieces that every view uses.

import { report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { savedLook } from "../lib/saved.js";
import { icon } from "./icons.js";

export function button(label, onclick, { kind, symbol, ...attributes } = {}) {
  const defaults = { type: "button", "data-key": label, classes: [kind], onclick };
  return h("button.button", { ...defaults, ...attributes }, symbol && icon(symbol), label);
}

export function iconButton(symbol, label, onclick) {
  return button("", onclick, {
    kind: "quiet",
    symbol,
    "aria-label": label,
    title: label,
    "data-key": label,
  });
}

export function toggle(label, checked, change) {
  const onchange = (event) => change(event.target.checked);
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange,
    "data-key": label,
  });
  return h("label.switch", input, label);
}

/** `options` are [value, text] pairs. */
export function select(label, options, chosen, change) {
  const onchange = (event) => change?.(options[event.target.selectedIndex][0]);
  return h(
    "select",
    { "aria-label": label, "data-key": label, onchange },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

export function segments(label, options, chosen, change) {
  const segment = ([value, text]) =>
    h(
      "button",
      {
        "aria-pressed": `${value === chosen}`,
        "data-key": `${label} ${value}`,
        onclick: () => change(value),
      },
      text,
    );
  return h(".segments", { role: "group", "aria-label": label }, options.map(segment));
}

export function textInput(attributes) {
  return h("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    ...attributes,
  });
}

/** While `submit` is at work, the form cannot be sent again. */
export function form(submit, ...children) {
  let busy = false;
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await submit();
    } finally {
      // The second tap of a pair may come just after a quick reply.
      setTimeout(() => (busy = false), 400);
    }
  }
  const onclick = (event) =>
    busy && event.target.matches("button:not([type])") && event.preventDefault();
  return h("form.cluster.fields", { onsubmit, onclick, oninput: () => (busy = false) }, children);
}

export const field = (label, control, kind = "") =>
  h(`label.field.${kind}`, h("span", label), control);
const QUALITIES = { proven: "proven by a full search", estimate: "from a quick search" };
export const badge = (quality) => h("span.badge", { classes: [quality] }, QUALITIES[quality]);
export const meter = (share) => h("span.meter", { "--share": share });
export const notice = (kind, ...children) => h(`.notice.stack.${kind}`, children);
export const notes = (lines, kind = "") =>
  lines.length > 0 &&
  notice(
    kind,
    lines.map((line) => h("p", line)),
  );
export const failure = (message, ...actions) =>
  notice(
    "error",
    h("p", { role: "alert" }, message),
    actions.some(Boolean) && h(".cluster", actions),
  );

let holdUp = null;

export const loading = (text) =>
  h("p.loading", { role: "status", "data-text": text }, holdUp ?? text);

/** Make every wait on the page say what holds it up. With null, each says its own text again. */
export function explainWaits(reason) {
  holdUp = reason;
  for (const wait of document.querySelectorAll(".loading")) fill(wait, reason ?? wait.dataset.text);
}

export function card(title, aside, ...children) {
  return h("section.card", { "aria-label": title }, h("header", h("h2", title), aside), children);
}

/** Detail a tap away. It stays open for whoever opened it, and `make` is called only then. */
export function disclosure(label, name, make) {
  const open = Boolean(savedLook.get()[name]);
  const body = h(".stack", open && make());
  const ontoggle = ({ target }) => {
    if (target.open && !body.firstChild) fill(body, make());
    if (target.open !== Boolean(savedLook.get()[name])) savedLook.set({ [name]: target.open });
  };
  return h("details", { open, ontoggle }, h("summary", { "data-key": label }, label), body);
}

export function figures(pairs) {
  return h(
    "dl.figures",
    pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

/** Fill an element with what `make` resolves to, showing the wait and any refusal. */
export async function load(element, waiting, make) {
  fill(element, loading(waiting));
  try {
    fill(element, await make());
  } catch (error) {
    const retry = button("Try again", () => load(element, waiting, make));
    report(error, (message) => fill(element, failure(message, error.status === 0 && retry)));
  }
}
