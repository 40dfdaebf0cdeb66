// A pupil's result, and the link that carries it. A file and a QR code hold that same link.
import { tidyName } from "../../web/common/names.js";

/**
 * @typedef {[id: string, stamp: string, slips: string[] | null]} Given No slips is right, and null
 *   is skipped.
 * @typedef {object} Result
 * @property {string} name
 * @property {string} quiz Where on the site it was taken.
 * @property {string} title
 * @property {number} at When the last answer was given.
 * @property {Given[]} answers
 * @property {string} [key] Which quiz it is, whatever its page, language or host. Older results
 *   have neither this nor the two ids below.
 * @property {string} [attempt] A random id of this try.
 * @property {string} [pupil] A random id of the person on their device, kept for their later tries.
 */

const VERSION = 1;
const MAX_LINK = 16_000;
export const MAX_NAME = 60;
export const MAX_TITLE = 200;
export const MAX_ANSWERS = 200;
const MAX_KEY = 1000;
const MAX_ID = 24;

/** @type {(bytes: BodyInit, through: GenericTransformStream) => Response} */
const piped = (bytes, through) => new Response(new Response(bytes).body?.pipeThrough(through));

/** @param {Result} result As `model/links.py` packs a link. zlib's checksum shows any damage. */
export async function pack(result) {
  const packed = await piped(
    JSON.stringify(result),
    new CompressionStream("deflate"),
  ).arrayBuffer();
  const text = btoa(String.fromCharCode(...new Uint8Array(packed)));
  return `result=${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Mail programs escape the `=`, and wrap a long link over several lines, perhaps quoted. */
const LINK =
  /(?:#|%(?:25)*23)result(?:=|%(?:25)*3D)(\d*)\.?([\w-]*(?:[ \r]*\n[> ]*[\w-]+){0,250})/gi;

/**
 * @param {string} text
 * @returns {AsyncGenerator<{line: number, found: Result | "damaged" | "newer"}>}
 */
export async function* resultsIn(text) {
  let [line, counted] = [1, 0];
  for (const { 1: version, 2: wrapped, index } of text.matchAll(LINK)) {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    const whole = Number(version) === VERSION && (await unwrap(wrapped.split(/[\s>]+/)));
    yield { line, found: whole || (Number(version) > VERSION ? "newer" : "damaged") };
  }
}

/**
 * The link ends with one of these lines, and only its checksum can say which. That is mostly the
 * first, or else one of the last.
 * @param {string[]} lines
 */
async function unwrap(lines) {
  for (const count of new Set([1, ...lines.map((_, n) => lines.length - n)])) {
    const link = lines.slice(0, count).join("");
    const result = link.length <= MAX_LINK && (await unpack(link).catch(() => null));
    if (result) return result;
  }
}

/** @type {(link: string) => Promise<Result | null>} */
async function unpack(link) {
  const binary = atob(link.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (each) => each.charCodeAt(0));
  const { name, quiz, title, at, answers, key, attempt, pupil } = await piped(
    bytes,
    new DecompressionStream("deflate"),
  ).json();
  const result = { name: tidyName(name), quiz, title, at, answers, key, attempt, pupil };
  return isResult(result) ? result : null;
}

/** @type {(text: unknown, most: number) => boolean} */
const isText = (text, most) => typeof text === "string" && text.length <= most;

/** @param {any} given */
const isGiven = ([id, stamp, slips, ...more]) =>
  isText(id, 160) &&
  isText(stamp, 32) &&
  !more.length &&
  (slips === null ||
    (slips.length <= 60 && slips.every((/** @type {unknown} */ it) => isText(it, 10))));

/** @param {any} result May throw, if it is nothing like one. */
export const isResult = ({ name, quiz, title, at, answers, key = "", attempt = "", pupil = "" }) =>
  isText(name, MAX_NAME) &&
  name !== "" &&
  isText(quiz, 1000) &&
  isText(title, MAX_TITLE) &&
  isText(key, MAX_KEY) &&
  isText(attempt, MAX_ID) &&
  isText(pupil, MAX_ID) &&
  Number.isInteger(at) &&
  !Number.isNaN(new Date(at).getTime()) &&
  answers.length > 0 &&
  answers.length <= MAX_ANSWERS &&
  answers.every(isGiven);
