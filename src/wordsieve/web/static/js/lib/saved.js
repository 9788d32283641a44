// What the browser remembers between visits. It all still works, for one visit, without storage.

function saved(name, defaults) {
  const key = `wordsieve.${name}`;
  let value = defaults;
  try {
    value = { ...defaults, ...JSON.parse(localStorage.getItem(key)) };
  } catch {
    // Keep the defaults.
  }
  return {
    get: () => value,
    set(changes) {
      value = { ...value, ...changes };
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Keep it in memory.
      }
      dispatchEvent(new CustomEvent(`wordsieve:${name}`, { detail: value }));
    },
  };
}

export const DEFAULT_RULES = { list: "nyt", length: null, mode: "normal", history: true };

export const savedRules = saved("rules", DEFAULT_RULES);
export const savedLook = saved("look", { theme: "system", contrast: false, hintsOnly: false });
export const savedGames = saved("games", {});
