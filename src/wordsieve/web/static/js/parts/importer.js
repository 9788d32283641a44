// Screenshots and share text, pasted, dropped or picked, and read by the service.

import { call, latest } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { button, field } from "./controls.js";
import { withCoveredWords } from "./covered.js";
import { aimedElsewhere } from "./keyboard.js";
import { openDialog } from "./dialog.js";

/** Listen for boards, hand each reading to `use`, and return a function that asks for one. */
export function importer({ list, length }, use, signal) {
  const fresh = latest(signal);

  function read(body) {
    call("POST", "read", { query: { list, length }, body, signal: fresh() })
      .then((reading) => (body.type.startsWith("image/") ? withCoveredWords(reading) : reading))
      .then((reading) => signal.aborted || use(reading))
      .catch(toastError);
  }

  function take(event, data) {
    const text = data.getData("text/plain");
    const body = data.files[0] ?? (text.trim() && new Blob([text]));
    if (!body) return;
    event.preventDefault();
    document.querySelector("dialog[open]")?.close();
    read(body);
  }

  function dragging(event) {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
  }

  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  on("paste", (event) => {
    const { files } = event.clipboardData;
    if (files.length || !aimedElsewhere(event)) take(event, event.clipboardData);
  });
  on("dragover", dragging);
  on("dragleave", dragging);
  on("drop", (event) => {
    dragging(event);
    take(event, event.dataTransfer);
  });
  addEventListener("wordsieve:shared", ({ detail }) => read(detail), { signal });
  return () => ask(read);
}

// Phones have no paste key and nothing to drop.
function ask(read) {
  const send = (body) => {
    dialog.close();
    read(body);
  };
  const file = h("input", {
    type: "file",
    accept: "image/*,.txt",
    onchange: () => file.files[0] && send(file.files[0]),
  });
  const text = h("textarea", { rows: 5, placeholder: "Wordle 1,234 4/6\n⬛🟨⬛⬛🟩 CRANE" });
  const dialog = openDialog(
    "Import a board",
    h("p.small", "You can also paste or drop either anywhere on the page."),
    h("div", field("A screenshot", file)),
    h("div", field("Or share text", text)),
    button("Read the text", () => send(new Blob([text.value])), { kind: "primary" }),
  );
}
