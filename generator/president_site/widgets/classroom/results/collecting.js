// Stores the results that a teacher pastes, opens or adds as files, and reports on each.

import { say, series } from "../../../web/common/words.js";
import { resultsIn } from "../result.js";
import { withEarlierEdits } from "./pupils.js";
import { changeResults, fingerprint } from "./store.js";

/** @import {PupilResult} from "../result.js" */

/**
 * @typedef {{text: string | null, where: string, byLine?: boolean}} ResultText `text` is null
 *   if it was too large to read. `where` names it in messages.
 */

const MAX_RESULTS = 1000;
const MOST_NAMES_LISTED = 40;

/** @type {(sources: ResultText[], refusals: Set<string>) => Promise<PupilResult[]>} */
async function read(sources, refusals) {
  const results = [];
  for (const { text, where: source, byLine } of sources) {
    let any = false;
    for await (const { line, found } of resultsIn(text ?? "")) {
      const where = byLine ? say("script-results-line", { line }) : source;
      any = true;
      if (found === "damaged") refusals.add(say("script-results-damaged", { where }));
      else if (found === "newer") refusals.add(say("script-results-newer", { where }));
      else results.push(found);
    }
    if (text === null) refusals.add(say("script-results-large", { where: source }));
    else if (!any) refusals.add(say("script-results-none-in", { where: source }));
  }
  return results;
}

/**
 * @param {ResultText[]} sources
 * @returns {Promise<{added: string, refusals: string[], lost: boolean}>} The first two are
 *   sentences for the teacher. `lost` says that a valid result was not stored.
 */
export async function collect(sources) {
  /** @type {Set<string>[]} */
  const [refusals, duplicates] = [new Set(), new Set()];
  const results = await read(sources, refusals);
  /** @type {string[]} */
  const names = [];
  let full = false;
  const stored =
    !results.length ||
    changeResults((entries) => {
      const here = new Set(entries.map(fingerprint));
      for (const result of results) {
        const [{ name }, key] = [result, fingerprint(result)];
        if (here.has(key)) duplicates.add(say("script-results-duplicate", { name }));
        else if (entries.length >= MAX_RESULTS) full = true;
        else {
          here.add(key);
          entries.push(withEarlierEdits(result, entries));
          names.push(name);
        }
      }
      return entries;
    });
  if (full) refusals.add(say("script-results-full", { most: MAX_RESULTS }));
  if (!stored)
    return { added: "", refusals: [say("script-results-not-stored"), ...refusals], lost: true };
  const added =
    names.length > MOST_NAMES_LISTED
      ? say("script-results-added-many", { count: names.length })
      : say("script-results-added", { names: series(names) });
  return { added: names.length ? added : "", refusals: [...refusals, ...duplicates], lost: full };
}
