// Play: a game that the service referees. The page never learns the answer until it ends.

import { address, visit } from "../lib/address.js";
import { report } from "../lib/api.js";
import { fill, focusView, h, patch } from "../lib/dom.js";
import { dayName, today } from "../lib/format.js";
import { loadLexicon } from "../lib/lexicon.js";
import { announce, toast, toastError } from "../lib/messages.js";
import { savedRules } from "../lib/saved.js";
import { button, failure, iconButton, notes, segments, select } from "../parts/controls.js";
import { confirmed } from "../parts/dialog.js";
import { gameOf, loadGames, siteOf } from "../parts/games.js";
import { colourKeys, keyboard, listenToKeys } from "../parts/keyboard.js";
import { boardChoices, listLink } from "../parts/rules.js";
import { blankRow, boardFrames, clueRow, describeRow, shake, typingRow } from "../parts/tiles.js";
import { resultCard } from "./result.js";
import { Session } from "./session.js";
import { showStats } from "./stats.js";

const KINDS = { daily: "Our daily", random: "Random", absurd: "Absurd", boards: "Boards" };
const ABOUT = {
  daily: "One word a day, the same for everyone.",
  random: "A new word every game.",
  absurd: "The word dodges for as long as it can.",
  boards: "Every guess goes on every board.",
};
const NEXT_HINT = { letter: "Hint", meaning: "Meaning", place: "Shape", word: "The word" };

export async function play(params, signal) {
  const kind = Object.hasOwn(KINDS, params.get("kind")) ? params.get("kind") : "daily";
  const boards = kind === "boards" ? Number(params.get("boards")) || 4 : 1;
  const { list, length, mode } = savedRules.get();
  const rules = { list, length, boards, mode: boards > 1 ? "normal" : mode };
  const wanted = { ...rules, daily: kind === "daily", absurd: kind === "absurd" };
  const [lexicon] = await Promise.all([loadLexicon({ list, length }, signal), loadGames(signal)]);
  const board = { rules, boards, absurd: wanted.absurd };
  // A site's hard mode may be our strict one.
  const usualMode = (mode === "hard" && gameOf(board)?.hard) || mode;

  const go = (values) => visit(address("play", values));
  const extras = h(".cluster.centred.near");
  const toolbar = h(
    ".cluster.toolbar",
    segments("Kind of game", Object.entries(KINDS), kind, (kind) => go({ kind })),
    extras,
  );
  if (kind === "boards")
    extras.append(select("Boards", boardChoices(boards), boards, (boards) => go({ kind, boards })));
  const view = h(".stack.play", h("h1.unseen", "Play"), toolbar);
  try {
    const session = await Session.open(wanted, siteOf(board), signal);
    view.style.setProperty("--rows", session.game.max_guesses);
    view.append(...table(session, { kind, usualMode }, lexicon, extras, signal));
  } catch (error) {
    // A list may be too short for this kind of game. The other kinds must stay within reach.
    if (error.status !== 422) throw error;
    view.append(failure(error.message));
  }
  return view;
}

/** The boards, and under them the keyboard or the result. */
function table(session, { kind, usualMode }, lexicon, extras, signal) {
  const frames = boardFrames(session.game.boards.length, lexicon);
  const remarks = h(".cluster.centred.small.remarks");
  // Its height is fixed, so that a hint moves neither the board nor the keyboard.
  const label = { role: "log", "aria-label": "Progress and hints", tabindex: 0 };
  const prompt = h(".prompt", label);
  let [shown, flipping] = [null, -1];

  function failed(error) {
    report(error, toast);
    if (error.status === 404) visit(location.hash);
    else if (error.status > 0) shake(frames);
  }

  const actions = {
    letter: (letter) => session.type(letter, lexicon.length),
    erase: () => session.erase(),
    enter: () => session.submit().catch(failed),
  };
  const [buttons, warnings, keys] = [h(".cluster.near"), h(".stack"), keyboard(lexicon, actions)];
  const below = h(".stack.below", warnings, h(".dock", prompt, keys));

  async function again() {
    const { over, guesses } = session.game;
    if (over || !guesses.length) {
      session.forget();
      visit(location.hash);
    } else if (
      await confirmed("Give up this game?", "It counts as lost, and you see the answer.", "Give up")
    )
      session.resign().catch(toastError);
  }

  function draw() {
    const { game, thinking } = session;
    if (shown && game.guesses.length > shown.guesses.length) {
      flipping = game.guesses.length - 1;
      announce(describeTurn(game, lexicon));
    }
    drawBoards(session, frames, lexicon, flipping);
    const hints = game.hints.map(({ text }) => h("li", text));
    const count = `Guess ${game.guesses.length + 1} of ${game.max_guesses}.`;
    const status = game.guesses.length ? count : `${ABOUT[kind]} ${count}`;
    const waiting = thinking && h("p", "Thinking…");
    patch(prompt, hints.length > 0 ? [h("ol", hints), waiting] : waiting || h("p", status));
    if (game !== shown || thinking) prompt.scrollTop = prompt.scrollHeight;
    if (game === shown) return;
    const turned = game.guesses.length !== shown?.guesses.length;
    shown = game;
    const known = game.boards.map(({ solved, letters }) => (solved ? null : letters));
    colourKeys(keys, lexicon, known);
    fill(warnings, notes(game.notes, "warning"));
    fill(remarks, !game.over && remarksOn(session, usualMode, lexicon));
    if (game.over) fill(below, resultCard(game, lexicon, again));
    below.classList.toggle("late", game.over && flipping >= 0);
    if (game.over && below.isConnected) below.scrollIntoView({ block: "nearest" });
    else if (turned) frames.querySelector(".typing")?.scrollIntoView({ block: "nearest" });
    const hint = () => (session.hint().catch(toastError), focusView());
    patch(
      buttons,
      button(NEXT_HINT[game.next_hint] ?? "Hint", hint, {
        "data-key": "hint",
        kind: "hint",
        symbol: "hint",
        disabled: !game.next_hint,
      }),
      kind !== "daily" && iconButton("plus", "New game", again),
      iconButton("chart", "Statistics", () => showStats(game.name)),
    );
  }

  session.changed = draw;
  listenToKeys(lexicon, actions, signal);
  addEventListener("focus", () => session.refresh().catch(() => {}), { signal });
  extras.append(listLink(lexicon, session.game.mode), buttons);
  draw();
  if (kind === "daily") watchMidnight(signal);
  return [remarks, frames, below];
}

/** Whose daily word this is, and what sets a game apart from one that would start now. */
function remarksOn(session, chosen, { dated }) {
  const { outdated, day, mode, boards } = session.game;
  const skip = () => (session.forget(), visit(location.hash));
  return [
    day && h("span", `Our own word of ${dayName(day)}${dated ? ", not the Times's" : ""}.`),
    outdated && button("Skip to today's", skip),
    boards.length === 1 &&
      mode !== chosen &&
      `This game goes on in ${mode} mode. The next will be in ${chosen} mode.`,
  ];
}

/** A sleeping phone runs no timer, so the day is also checked whenever the page is used. */
function watchMidnight(signal) {
  const opened = today();
  const check = () => today() !== opened && !signal.aborted && visit(location.hash);
  const timer = setInterval(check, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ["focus", "keydown", "pointerdown"]) addEventListener(type, check, { signal });
}

function drawBoards({ game, draft }, frames, lexicon, flipping) {
  game.boards.forEach(({ rows, solved }, board) => {
    const drawn = rows.map(({ word, pattern }) => clueRow(word, pattern, lexicon));
    drawn[flipping]?.classList.add("flip");
    if (!solved && !game.over) drawn.push(typingRow(draft, lexicon));
    while (drawn.length < game.max_guesses) drawn.push(blankRow(lexicon));
    patch(frames.children[board], drawn);
    frames.children[board].classList.toggle("solved", solved);
  });
}

function describeTurn({ boards, guesses, over, won }, lexicon) {
  const rows = boards.map(({ rows }, board) => {
    const row = rows[guesses.length - 1];
    const name = boards.length > 1 ? `Board ${board + 1}: ` : "";
    return row && `${name}${describeRow(lexicon.upper(row.word), row.pattern)}.`;
  });
  return [...rows, over && (won ? "You won." : "Out of guesses.")].filter(Boolean).join(" ");
}
