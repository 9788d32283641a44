// What the browser remembers between visits. It all still works, for one visit, without storage.

/** Storage is read afresh each time, so that one tab never writes back what another has changed. */
function saved(name, defaults, allowed = {}) {
  const key = `wordsieve.${name}`;
  let unsaved;
  const tell = () => dispatchEvent(new CustomEvent(`wordsieve:${name}`, { detail: get() }));

  function get() {
    try {
      const stored = Object.entries(unsaved ?? JSON.parse(localStorage.getItem(key)) ?? {});
      const sound = stored.filter(([field, value]) => allowed[field]?.(value) ?? true);
      return { ...defaults, ...Object.fromEntries(sound) };
    } catch {
      return defaults;
    }
  }

  function set(changes) {
    const value = { ...get(), ...changes };
    try {
      localStorage.setItem(key, JSON.stringify(value));
      unsaved = undefined;
    } catch {
      unsaved = value;
    }
    tell();
  }

  addEventListener("storage", (event) => event.key === key && tell());
  return { get, set };
}

export const MODES = { normal: "Normal", hard: "Hard", strict: "Strict" };
export const DEFAULT_RULES = { list: "nyt", length: null, mode: "normal", history: true };

export const savedRules = saved("rules", DEFAULT_RULES, {
  list: (list) => typeof list === "string",
  mode: (mode) => Object.hasOwn(MODES, mode),
  history: (history) => typeof history === "boolean",
});
export const savedLook = saved("look", { theme: "system", contrast: false, hintsOnly: false });
export const savedWishes = saved("wishes", { familiar: true, safest: false });
/** What the player wants of advice and of grades. `avoid` has the words that their site refused. */
export const wishesWith = (avoid = []) => ({ ...savedWishes.get(), avoid });
/** The player's own first word, by list and length. */
export const savedOpeners = saved("openers", {});
/** The name of the site's game that the player chose. */
export const savedGame = saved("game", {}, { name: (name) => typeof name === "string" });
export const savedGames = saved("games", {});
export const savedBoard = saved("board", {});
/** The real games that this browser has offered to the record. */
export const savedKept = saved("kept", {});
/** The hints that were taken in Solve, and the position that they are for. */
export const savedHints = saved("hints", {});
export const savedJobs = saved("jobs", {});

const today = () => new Date().toDateString();

/** A phone may close the page at any time. Today's board comes back when it is opened again. */
export function keepBoard(hash) {
  savedBoard.set({ query: hash.includes("clues=") && hash.split("?")[1], day: today() });
}

export function keptBoard() {
  const { query, day } = savedBoard.get();
  return (day === today() && query) || "";
}
