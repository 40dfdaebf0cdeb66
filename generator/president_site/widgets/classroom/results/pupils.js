// Whose each result is, and what a teacher can do about that: rename, merge, separate, put in a class.

import { caseless, sameName } from "../../../web/common/names.js";
import { fingerprint } from "./store.js";

/**
 * @typedef {import("./store.js").Entry} Entry
 * @typedef {(all: Entry[], ticked: Entry[]) => void} Edit Changes some of `all` in place.
 */

/**
 * Who handed a result in: one name, from one person on one device. A name alone proves nothing, so
 * a result that has no `pupil` is nobody else's.
 * @param {Entry} entry
 */
const senderOf = (entry) =>
  entry.pupil ? `${entry.pupil} ${caseless(entry.name)}` : fingerprint(entry);

/** @param {Entry} entry The sender, unless the teacher has said otherwise. */
export const personOf = (entry) => entry.person ?? senderOf(entry);

const newPerson = () => Math.random().toString(36).slice(2);

/** @type {(all: Entry[], ticked: Entry[]) => Entry[]} In every quiz. */
function resultsOfPeople(all, ticked) {
  const people = new Set(ticked.map(personOf));
  return all.filter((entry) => people.has(personOf(entry)));
}

/** @type {(entry: Entry, earlier: Entry[]) => Entry} With the edits made to its sender's last result. */
export function withEarlierEdits(entry, earlier) {
  const last = earlier.findLast(
    (other) => entry.pupil && other.pupil === entry.pupil && senderOf(other) === senderOf(entry),
  );
  return { ...entry, called: last?.called, group: last?.group, person: last?.person };
}

/** @type {(name: string) => Edit} */
export const rename = (name) => (all, ticked) => {
  for (const entry of resultsOfPeople(all, ticked)) entry.called = name;
};

/** @type {(typed: string) => Edit} Their other results follow, unless those have a class already. */
export const putInClass = (typed) => (all, ticked) => {
  // A class keeps the spelling that it has, unless all of it is ticked.
  const classmate = all.find((entry) => !ticked.includes(entry) && sameName(entry.group, typed));
  const group = classmate?.group ?? typed;
  for (const entry of resultsOfPeople(all, ticked))
    if (!entry.group || ticked.includes(entry)) entry.group = group || undefined;
};

/** @type {Edit} */
export function merge(all, ticked) {
  const [person, theirs] = [newPerson(), resultsOfPeople(all, ticked)];
  const group = ticked.find((entry) => entry.group)?.group;
  for (const entry of theirs) Object.assign(entry, { person, group: entry.group ?? group });
}

/** @type {Edit} Undoes a merge. Where there was none, the result becomes a pupil of its own. */
export function separate(all, ticked) {
  const people = ticked.map((entry) => resultsOfPeople(all, [entry]));
  for (const [n, entry] of ticked.entries()) {
    const sent = people[n].filter((other) => senderOf(other) === senderOf(entry));
    if (sent.length < people[n].length) for (const other of sent) other.person = undefined;
    else entry.person = newPerson();
  }
}
