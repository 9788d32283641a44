// Keeping the past answers current. The served page asks once; the static site can only say so.

import { get, post, STANDALONE } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, dayName } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button, notice } from "../parts/controls.js";

const STALE_DAYS = 7;
let fetched = false;

/** Advice never waits for this, and offline nothing is said. */
function fetchMissing() {
  if (!fetched) post("history/updates").catch(() => {});
  fetched = true;
}

function question(date, place) {
  const reply = (auto) => async () => {
    await post("history/auto", { auto }).catch(toastError);
    fill(place);
    if (auto) fetchMissing();
  };
  return notice(
    "",
    h("p", `Advice is better when it knows the past answers, and ours end on ${dayName(date)}.`),
    h("p", "Keep them current, by fetching them from nytimes.com?"),
    h(".cluster", button("Yes, keep them current", reply(true)), button("No", reply(false))),
  );
}

export function currency(signal) {
  const place = h(".stack");
  const show = ({ missing, date, auto }) => {
    if (STANDALONE && missing >= STALE_DAYS) {
      const lack = `This site's past answers stopped coming on ${dayName(date)}, and ${counted(missing, "day is", "days are")} missing.`;
      fill(place, h("p.small", lack, " Advice may favour a word that has been used since."));
    } else if (!STANDALONE && missing && auto === null) fill(place, question(date, place));
    else if (!STANDALONE && missing && auto) fetchMissing();
  };
  get("history", {}, signal).then(show, () => {});
  return place;
}
