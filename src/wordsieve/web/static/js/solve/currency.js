// Keeping the past answers current. The served page asks once; the static site can only say so.

import { get, STANDALONE } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, dayName } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button, notice } from "../parts/controls.js";
import { chooseCurrent, FETCH, fetched, keepCurrent } from "../parts/fetching.js";
import { jobPanel } from "../parts/job.js";

const STALE_DAYS = 7;

function question(date, place, signal) {
  const progress = () => jobPanel(FETCH, (_, job) => job && fetched(job), signal);
  const reply = (auto) => () =>
    chooseCurrent(auto).then(() => fill(place, auto && progress()), toastError);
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
    } else if (!STANDALONE && missing && auto === null) fill(place, question(date, place, signal));
    // Advice never waits for this, and only Settings says how it went.
    else if (!STANDALONE) keepCurrent({ auto, missing });
  };
  get("history", {}, signal).then(show, () => {});
  return place;
}
