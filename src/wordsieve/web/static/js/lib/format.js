// Figures as text.

export const whole = (value) => Math.round(value).toLocaleString("en");
export const decimal = (value, places = 2) => value.toFixed(places);
export const counted = (count, one, many = `${one}s`) =>
  `${whole(count)} ${count === 1 ? one : many}`;
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A chance. Rounding never turns "nearly" into "never" or "always". */
export function percent(chance) {
  if (chance <= 0) return "0%";
  if (chance < 0.001) return "<0.1%";
  if (chance < 0.0995) return `${decimal(chance * 100, 1)}%`;
  if (chance >= 0.995 && chance < 1) return ">99%";
  return `${whole(chance * 100)}%`;
}
