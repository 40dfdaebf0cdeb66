// Works out why a script or data file could not be used, and says so in words. Browsers seldom give
// the cause, so each file that may be to blame is fetched again and inspected.

import { assets, root } from "./site.js";
import { say } from "./words.js";

/**
 * @typedef {"unreachable" | "status" | "page" | "pointer" | "compressed" | "type" | "damaged"
 *   | "altered" | "full" | "other"} Fault
 * @typedef {object} Failure
 * @property {Fault} fault The cause to report if no suspect turns out to be bad.
 * @property {string} [url]
 * @property {string | number} [detail]
 * @property {string[]} [suspects] The URLs of the files to inspect.
 */

const TIMEOUT_MS = 15_000;

const GZIP = [0x1f, 0x8b];
const ZSTANDARD = [0x28, 0xb5, 0x2f, 0xfd];
// A zip file with no comment ends in a record of this size, which starts with these bytes.
const [ZIP_END_SIZE, ZIP_END] = [22, [0x50, 0x4b, 5, 6]];

/** @type {Map<string, Promise<string>>} Explanations, cached by the error's message. */
const explained = new Map();

/**
 * @param {unknown} problem A `Failure`, or the error of an `import()`.
 * @returns {Promise<string>} A sentence or two.
 */
export function explain(problem) {
  if (!(problem instanceof Error)) return describe(/** @type {Failure} */ (problem));
  const cause = explained.get(problem.message) ?? describe(importFailure(problem));
  explained.set(problem.message, cause);
  return cause;
}

/** @param {Failure} failure */
async function describe(failure) {
  const found = await Promise.all((failure.suspects ?? []).map(inspect));
  const { fault, url = "", detail = "" } = found.find(Boolean) ?? failure;
  return say("script-fault", { fault, file: displayName(url), detail });
}

/** @type {(error: Error) => Failure} Suspects all our scripts: the error may name the wrong one. */
function importFailure(error) {
  const requested = performance.getEntriesByType("resource").map(({ name }) => name);
  const named = error.message.match(/https?:\S+\.js/) ?? [];
  const suspects = [...new Set([...requested, ...named])].filter(
    (url) => url.startsWith(assets.href) && url.endsWith(".js"),
  );
  const url = error instanceof SyntaxError && scriptWithError(error);
  if (url) return { fault: "damaged", url, suspects };
  return { fault: named.length ? "unreachable" : "other", detail: error.message, suspects };
}

/**
 * The URL of the script with this error, or "". Only an error event gives it, so this raises one.
 * @param {SyntaxError} error
 */
function scriptWithError(error) {
  let source = "";
  /** @param {ErrorEvent} event */
  const note = (event) => {
    event.preventDefault();
    source = event.filename;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  if (!source.startsWith(assets.href) || source === import.meta.url) return "";
  // A script that is cut off between statements just lacks an export, and its importer is blamed.
  return new URL(error.message.match(/'(\.\S+\.js)'/)?.[1] ?? "", source).href;
}

/** @type {(url: string) => Promise<Failure | undefined>} */
async function inspect(url) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // This also replaces a bad copy in the browser's own cache, once the host is mended.
  const response = await fetch(url, { cache: "reload", signal }).catch(() => {});
  if (!response) return { fault: "unreachable", url };
  if (!response.ok) return { fault: "status", url, detail: response.status };
  const type = response.headers.get("content-type") ?? "";
  const wanted = expectedTypeIfWrong(url, type);
  const bytes = await response.arrayBuffer().catch(() => {});
  const fault = bytes && wrongContent(new Uint8Array(bytes));
  if (fault) return { fault, url };
  if (wanted) return { fault: "type", url, detail: wanted };
  if (bytes ? !isWhole(url, new Uint8Array(bytes)) : !signal.aborted)
    return { fault: "damaged", url };
}

/** @type {(bytes: Uint8Array) => Fault | undefined} Spots what hosts send in place of a file. */
function wrongContent(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 200)).trimStart();
  if (start.startsWith("<")) return "page";
  if (start.startsWith("version https://git-lfs")) return "pointer";
  if (startsWith(bytes, GZIP) || startsWith(bytes, ZSTANDARD)) return "compressed";
}

/** @type {(url: string, type: string) => string | undefined} */
function expectedTypeIfWrong(url, type) {
  if (url.endsWith(".wasm") && type !== "application/wasm") return "application/wasm";
  if (/\.m?js$/.test(url) && !/^(text|application)\/(x-)?(java|ecma)script/i.test(type))
    return "text/javascript";
}

/** @type {(url: string, bytes: Uint8Array<ArrayBuffer>) => boolean} */
function isWhole(url, bytes) {
  if (url.endsWith(".wasm")) return WebAssembly.validate(bytes);
  if (url.endsWith(".zip")) return startsWith(bytes.subarray(-ZIP_END_SIZE), ZIP_END);
  try {
    if (url.endsWith(".json")) JSON.parse(new TextDecoder().decode(bytes));
    return bytes.length > 0;
  } catch {
    return false;
  }
}

/** @type {(bytes: Uint8Array, mark: number[]) => boolean} */
const startsWith = (bytes, mark) => mark.every((byte, at) => bytes[at] === byte);

/** The bare name of one of our files, or the path of an author's file. @param {string} url */
function displayName(url) {
  const path = url.includes("/assets/president")
    ? url.split("/").at(-1)
    : url.slice(root.href.length);
  return decodeURIComponent(path?.replace(/(^|\/)$/, "$1index.html") ?? "");
}
