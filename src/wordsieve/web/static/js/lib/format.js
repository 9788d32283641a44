// Figures as text, written as the command line writes them.

const ONE_PLACE = new Intl.NumberFormat("en", {
  maximumFractionDigits: 1,
  roundingMode: "halfEven",
});

export const whole = (value) => Math.round(value).toLocaleString("en");
export const decimal = (value, places = 2) => value.toFixed(places);
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const today = () => new Date().toLocaleDateString("sv");

/** A day such as 2026-03-09, with its year only if that is another. */
export function dayName(day) {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const parts = { day: "numeric", month: "short", year };
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", parts);
}

/** A chance. Rounding never turns "nearly" into "never" or "always". */
export function percent(chance) {
  if (chance <= 0) return "0%";
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999 && chance < 1 - 1e-9) return ">99.9%";
  return `${ONE_PLACE.format(chance * 100)}%`;
}

/** A chance of losing. Even a tiny one can decide a ranking, so it keeps its first digit. */
export function risk(chance) {
  if (chance > 0 && chance < 0.00001) return "<0.001%";
  return chance < 0.001 ? `${Number((chance * 100).toPrecision(1))}%` : percent(chance);
}
