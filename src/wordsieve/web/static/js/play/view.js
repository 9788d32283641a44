// Play: a game that the server referees. The page never learns the answer until it ends.

import { address, visit } from "../lib/address.js";
import { get, post, report } from "../lib/api.js";
import { fill, focusView, h, patch } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { announce, toast, toastError } from "../lib/messages.js";
import { savedGames, savedRules } from "../lib/saved.js";
import { button, iconButton, segments, select } from "../parts/controls.js";
import { keyboard, listenToKeys } from "../parts/keyboard.js";
import { BOARD_COUNTS, listLink } from "../parts/rules.js";
import { blankRow, boardFrames, clueRow, describeRow, shake, typingRow } from "../parts/tiles.js";
import { resultCard } from "./result.js";
import { showStats } from "./stats.js";

const KINDS = [
  ["daily", "Daily"],
  ["random", "Random"],
  ["absurd", "Absurd"],
  ["boards", "Boards"],
];
const ABOUT = {
  daily: "One word a day, the same for everyone.",
  random: "A new word every game.",
  absurd: "No word is chosen: each guess leaves the largest group.",
  boards: "Every guess goes on every board.",
};

export async function play(params, signal) {
  const kind = Object.hasOwn(ABOUT, params.get("kind")) ? params.get("kind") : "daily";
  const boards = kind === "boards" ? Number(params.get("boards")) || 4 : 1;
  const { list, length, mode } = savedRules.get();
  const wanted = {
    list,
    length,
    boards,
    mode: boards > 1 ? "normal" : mode,
    daily: kind === "daily",
    absurd: kind === "absurd",
  };
  const slot = JSON.stringify(wanted);
  const lexicon = await loadLexicon({ list, length }, signal);
  let game = await resume(slot, wanted, signal);
  let draft = [];
  let flipping = -1;
  // Keys wait their turn behind a guess that is on its way, so a fast typist loses none.
  let turn = Promise.resolve();
  const inTurn =
    (action) =>
    (...args) =>
      (turn = turn.then(() => game.over || action(...args)).catch(toastError));

  const frames = boardFrames(game.boards.length, lexicon);
  const hint = h("p.prompt", { "aria-live": "polite" });
  const below = h(".stack.below");
  const buttons = h(".cluster.near");
  const actions = {
    letter: inTurn((letter) => type([...draft, letter].slice(0, lexicon.length))),
    erase: inTurn(() => type(draft.slice(0, -1))),
    enter: inTurn(submit),
  };
  const askHint = inTurn(async () => show(await post(`games/${game.id}/hints`, undefined, signal)));

  function again() {
    savedGames.set({ [slot]: undefined });
    visit(location.hash);
  }

  function type(letters) {
    draft = letters;
    drawBoards();
  }

  async function submit() {
    if (!draft.length) return;
    try {
      const next = await post(`games/${game.id}/guesses`, { guess: draft.join("") }, signal);
      [draft, flipping] = [[], game.guesses.length];
      announce(describeTurn(next, lexicon));
      show(next);
    } catch (error) {
      report(error, toast);
      if (error.status === 404) visit(location.hash);
      else shake(frames);
    }
  }

  function drawBoards() {
    game.boards.forEach(({ rows, solved }, board) => {
      const drawn = rows.map(({ word, pattern }) => clueRow(word, pattern, lexicon));
      drawn[flipping]?.classList.add("flip");
      if (!solved && !game.over) drawn.push(typingRow(draft, lexicon));
      while (drawn.length < game.max_guesses) drawn.push(blankRow(lexicon));
      patch(frames.children[board], drawn);
      frames.children[board].classList.toggle("solved", solved);
    });
  }

  function show(next) {
    game = next;
    savedGames.set({ [slot]: { id: game.id, day: game.day, guesses: game.guesses } });
    drawBoards();
    const count = `Guess ${game.guesses.length + 1} of ${game.max_guesses}.`;
    const status = game.guesses.length ? count : `${ABOUT[kind]} ${count}`;
    fill(
      hint,
      !game.over &&
        (game.hints.length ? h("b", game.hints.map(({ text }) => text).join(" ")) : status),
    );
    const known = game.boards.map(({ solved, letters }) => (solved ? null : letters));
    fill(below, game.over ? resultCard(game, lexicon, again) : keyboard(lexicon, actions, known));
    below.classList.toggle("late", game.over && flipping >= 0);
    if (game.over && flipping >= 0) below.scrollIntoView({ block: "nearest" });
    fill(
      buttons,
      !game.over &&
        button("Hint", () => (askHint(), focusView()), {
          symbol: "hint",
          disabled: !game.more_hints,
        }),
      kind !== "daily" && iconButton("plus", "New game", again),
      iconButton("chart", "Statistics", () => showStats(game)),
    );
  }

  listenToKeys(lexicon, actions, signal);
  show(game);
  const go = (values) => visit(address("play", values));
  const counts = BOARD_COUNTS.map((count) => [count, `${count} boards`]);
  const count =
    kind === "boards" && select("Boards", counts, boards, (boards) => go({ kind, boards }));
  const toolbar = h(
    ".cluster.toolbar",
    segments("Kind of game", KINDS, kind, (kind) => go({ kind })),
    h(".cluster.centred.near", count, listLink(lexicon, game.mode), buttons),
  );
  return h(
    ".stack.play",
    { "--rows": game.max_guesses },
    h("h1.unseen", "Play"),
    toolbar,
    frames,
    hint,
    below,
  );
}

/** The game that this browser left in a slot, or a new one. */
async function resume(slot, wanted, signal) {
  const saved = savedGames.get()[slot];
  const start = () => post("games", wanted, signal);
  if (!saved) return start();
  try {
    const game = await get(`games/${saved.id}`, {}, signal);
    return game.outdated && (game.over || !game.guesses.length) ? await start() : game;
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  // The server has restarted. Only the day's word comes back, so only that game can be replayed.
  let game = await start();
  for (const guess of game.day && game.day === saved.day ? saved.guesses : []) {
    if (!game.over) game = await post(`games/${game.id}/guesses`, { guess }, signal);
  }
  return game;
}

function describeTurn({ boards, guesses, over, won }, lexicon) {
  const rows = boards.map(({ rows }, board) => {
    const row = rows[guesses.length - 1];
    return (
      row &&
      `${boards.length > 1 ? `Board ${board + 1}: ` : ""}${describeRow(lexicon.upper(row.word), row.pattern)}.`
    );
  });
  return [...rows, over && (won ? "You won." : "Out of guesses.")].filter(Boolean).join(" ");
}
