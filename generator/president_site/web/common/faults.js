// Says why a file could not be used. A browser seldom tells, so each suspect is fetched again and
// looked at. Nothing loads this until something has failed.

import { assets, root } from "./site.js";
import { say } from "./words.js";

/**
 * @typedef {"unreachable" | "status" | "page" | "pointer" | "compressed" | "type" | "damaged"
 *   | "altered" | "full" | "other"} Fault
 * @typedef {object} Failure
 * @property {Fault} fault As far as it is known.
 * @property {string} [url]
 * @property {string | number} [detail]
 * @property {string[]} [suspects] Files to look at, which may tell more.
 */

const PATIENCE_MS = 15_000;

const GZIP = [0x1f, 0x8b];
const ZSTANDARD = [0x28, 0xb5, 0x2f, 0xfd];
// A zip file with no comment ends in a record of this size, which starts with these bytes.
const [ZIP_END_SIZE, ZIP_END] = [22, [0x50, 0x4b, 5, 6]];

/** @type {Map<string, Promise<string>>} By error, as every widget that needs a script gets one. */
const explained = new Map();

/**
 * @param {unknown} problem A `Failure`, or the error of an `import()`.
 * @returns {Promise<string>} A sentence or two.
 */
export function explain(problem) {
  if (!(problem instanceof Error)) return worded(/** @type {Failure} */ (problem));
  const cause = explained.get(problem.message) ?? worded(ofImport(problem));
  explained.set(problem.message, cause);
  return cause;
}

/** @param {Failure} failure */
async function worded(failure) {
  const found = await Promise.all((failure.suspects ?? []).map(inspect));
  const { fault, url = "", detail = "" } = found.find(Boolean) ?? failure;
  return say("script-fault", { fault, file: shown(url), detail });
}

/** @type {(error: Error) => Failure} The error may name a sound script that imports the bad one. */
function ofImport(error) {
  const requested = performance.getEntriesByType("resource").map(({ name }) => name);
  const named = error.message.match(/https?:\S+\.js/) ?? [];
  const suspects = [...new Set([...requested, ...named])].filter(
    (url) => url.startsWith(assets.href) && url.endsWith(".js"),
  );
  const url = error instanceof SyntaxError && sourceOf(error);
  if (url) return { fault: "damaged", url, suspects };
  return { fault: named.length ? "unreachable" : "other", detail: error.message, suspects };
}

/** @param {SyntaxError} error Only an error event says which script it is in. */
function sourceOf(error) {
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
  const signal = AbortSignal.timeout(PATIENCE_MS);
  // This also replaces a bad copy in the browser's own cache, once the host is mended.
  const response = await fetch(url, { cache: "reload", signal }).catch(() => {});
  if (!response) return { fault: "unreachable", url };
  if (!response.ok) return { fault: "status", url, detail: response.status };
  const type = response.headers.get("content-type") ?? "";
  const wanted = wantedType(url, type);
  const bytes = await response.arrayBuffer().catch(() => {});
  const fault = bytes && impostor(new Uint8Array(bytes));
  if (fault) return { fault, url };
  if (wanted) return { fault: "type", url, detail: wanted };
  if (bytes ? !isWhole(url, new Uint8Array(bytes)) : !signal.aborted)
    return { fault: "damaged", url };
}

/** @type {(bytes: Uint8Array) => Fault | undefined} What a host may send in place of a file. */
function impostor(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 200)).trimStart();
  if (start.startsWith("<")) return "page";
  if (start.startsWith("version https://git-lfs")) return "pointer";
  if (startsWith(bytes, GZIP) || startsWith(bytes, ZSTANDARD)) return "compressed";
}

/** @type {(url: string, type: string) => string | undefined} The type it needs, if it lacks it. */
function wantedType(url, type) {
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

/** @param {string} url Ours go by their last part, and an author's by their path in the site. */
function shown(url) {
  const path = url.includes("/assets/president")
    ? url.split("/").at(-1)
    : url.slice(root.href.length);
  return decodeURIComponent(path?.replace(/(^|\/)$/, "$1index.html") ?? "");
}
