// Whether an answer given under one stamp still counts under another. See `content/checks/stamps.py`.

/** Letters added to a prompt or taken from it. A mistyped letter is one of each. */
const MOST_MENDED = 6;
const SHORT_HASH = 6;

/** @param {string} stamp Enough to tell two forms of a question apart, and it keeps a QR code small. */
export const shortStamp = (stamp) => stamp.replace(/^\w+/, (hash) => hash.slice(0, SHORT_HASH));

/**
 * Whether two stamps, whole or short, are of one question, perhaps with a typo mended.
 * @param {string} then
 * @param {string} now
 */
export function sameQuestion(then = "", now = "") {
  const [[hash, answers, letters], other] = [then, now].map((it) => shortStamp(it).split("."));
  if (hash === other[0]) return hash !== "";
  return (
    Boolean(letters && other[2]) &&
    answers === other[1] &&
    changed(letters, other[2]) <= MOST_MENDED
  );
}

/** @type {(before: string, after: string) => number} Each hex digit is a count that wraps at 16. */
const changed = (before, after) =>
  [...after].reduce((sum, digit, group) => {
    const gap = Math.abs(Number.parseInt(digit, 16) - Number.parseInt(before[group], 16));
    return sum + Math.min(gap, 16 - gap);
  }, 0);
