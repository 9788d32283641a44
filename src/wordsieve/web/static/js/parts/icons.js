// Line icons on a 24 by 24 grid.

import { svg } from "../lib/dom.js";

const PATHS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5M12 6c2-1.5 5-2 8-1.5v13c-3-.5-6 0-8 1.5V6",
  chart: "M5 20v-8M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  image: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 3M15.5 9h.1",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12h-4",
};

export function icon(name) {
  return svg(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
