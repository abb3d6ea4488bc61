/** Numbers as players read them. Rounding happens here and nowhere else. */

const MINUS = "−";

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * 1234.5 as "1,234.5", with at most `most` decimals and at least `least`. No value is a dash.
 * @param {number | null | undefined} value
 */
export function number(value, most = 2, least = 0) {
  if (value === null || value === undefined) return "–";
  const key = `${most} ${least}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en-US", {
      maximumFractionDigits: most,
      minimumFractionDigits: least,
      signDisplay: "negative",
    });
  formats.set(key, format);
  return format.format(value).replace("-", MINUS);
}

/**
 * A gain or a loss: "+19.94", "−3.00".
 * @param {number | null | undefined} value
 */
export function signed(value, digits = 2) {
  const text = number(value, digits, digits);
  return value && value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/**
 * 0.3497 as "35.0%". What is possible never shows as 0%, nor what is uncertain as 100%.
 * @param {number | null | undefined} fraction
 */
export function percent(fraction, digits = 1) {
  if (fraction === null || fraction === undefined) return "–";
  const step = 10 ** -digits;
  const points = fraction * 100;
  const noise = 1e-10;
  if (points > noise && points < step / 2) return `<${number(step, digits)}%`;
  if (points < 100 - noise && points >= 100 - step / 2) return `>${number(100 - step, digits)}%`;
  return `${number(points, digits, digits)}%`;
}

/**
 * "1 out", "1,326 combos".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "two pair" as "Two pair".
 * @param {string} text
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * How an answer was reached: "exact, 990 outcomes", or a sample's 95% margin of error.
 * @param {{exact: boolean, outcomes?: number}} answer
 * @param {number} stdError the largest standard error in the answer
 */
export function accuracy({ exact, outcomes }, stdError = 0) {
  if (exact) return outcomes ? `exact, ${counted(outcomes, "outcome")}` : "exact";
  return `sampled, margin of error ${margin(stdError)}`;
}

/**
 * The 95% margin of a sampled share: "±0.04%".
 * @param {number} stdError
 */
export function margin(stdError) {
  return `±${percent(1.96 * stdError, stdError < 0.00005 ? 3 : 2)}`;
}
