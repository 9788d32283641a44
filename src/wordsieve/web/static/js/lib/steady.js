// A tap can move the page. The second tap of a pair must not press what slid under the finger.

const PAIR_MS = 400;
const NEAR_PIXELS = 24;
let last;

function guard(event) {
  if (!event.isTrusted || !event.detail) return; // The keyboard pressed it.
  // A tap on a label arrives twice, the second time at its input.
  const { target } = event;
  const control = target.closest("label") ?? target.closest("[data-key], button, a") ?? target;
  const tap = {
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    name: (control.control ?? control).dataset.key ?? control,
    box: control.getBoundingClientRect(),
  };
  const paired = last && tap.at - last.at < PAIR_MS && near(tap, last) && within(tap, last.box);
  if (paired && tap.name !== last.name) {
    event.preventDefault();
    event.stopPropagation();
  } else last = tap;
}

const near = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < NEAR_PIXELS;
const within = ({ x, y }, box) => x > box.left && x < box.right && y > box.top && y < box.bottom;

export function ignoreStrayTaps() {
  addEventListener("click", guard, { capture: true });
}
