// Counting a game that was played on another site.

import { post } from "../lib/api.js";
import { toast, toastError } from "../lib/messages.js";
import { button } from "./controls.js";

export function keepButton({ history, familiar, safest, avoid, ...game }) {
  const made = button("Save to my statistics", async () => {
    made.disabled = true;
    try {
      toast((await post("stats/games", game)).message);
    } catch (error) {
      made.disabled = false;
      toastError(error);
    }
  });
  return made;
}
