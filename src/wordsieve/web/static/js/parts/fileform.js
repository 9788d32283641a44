// A form that sends a file. If the service needs a choice to read it, the choices become buttons.

import { report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { button, failure, form, loading } from "./controls.js";

/** `send(choices)` resolves to what to show. `choices` are settings that the player was asked for. */
export function fileForm(send, ...fields) {
  const outcome = h(".stack", { "aria-live": "polite" });

  async function submit(chosen = {}) {
    fill(outcome, loading("Reading…"));
    try {
      fill(outcome, await send(chosen));
      element.reset();
    } catch (error) {
      const { setting, choices = [true] } = error.details ?? {};
      const offer = (choice) =>
        button(choice === true ? capitalised(setting) : choice, () =>
          submit({ ...chosen, [setting]: choice }),
        );
      report(error, (message) =>
        fill(outcome, failure(message, ...(setting ? choices.map(offer) : []))),
      );
    }
  }

  const element = form(submit, fields);
  return [element, outcome];
}
