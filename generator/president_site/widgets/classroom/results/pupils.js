// Works out which pupil a result belongs to, and applies the teacher's edits, such as a rename.

import { caseless, sameName } from "../../../web/common/names.js";
import { randomId } from "../../../web/common/storage.js";
import { fingerprint } from "./store.js";

/** @import {ResultEntry} from "./store.js" */

/** @typedef {(all: ResultEntry[], ticked: ResultEntry[]) => void} Edit Changes some of `all` in place. */

/**
 * A key for who handed a result in: the pupil's id and name. A name alone proves nothing, so a
 * result without an id gets a key of its own.
 * @param {ResultEntry} entry
 */
const senderOf = (entry) =>
  entry.pupil ? `${entry.pupil} ${caseless(entry.name)}` : fingerprint(entry);

/** A key for the pupil. The teacher's merge or split overrides it. @param {ResultEntry} entry */
export const personOf = (entry) => entry.person ?? senderOf(entry);

/** @type {(all: ResultEntry[], ticked: ResultEntry[]) => ResultEntry[]} From every quiz. */
function resultsOfPeople(all, ticked) {
  const people = new Set(ticked.map(personOf));
  return all.filter((entry) => people.has(personOf(entry)));
}

/**
 * Copies to a new result the edits that the teacher made to its sender's last one.
 * @type {(entry: ResultEntry, earlier: ResultEntry[]) => ResultEntry}
 */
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

/**
 * Sets the class of the ticked results, and of those pupils' other results that have none.
 * @type {(typed: string) => Edit}
 */
export const putInClass = (typed) => (all, ticked) => {
  // Typing "7a" joins an existing "7A", unless all of that class's results are ticked.
  const classmate = all.find((entry) => !ticked.includes(entry) && sameName(entry.group, typed));
  const group = classmate?.group ?? typed;
  for (const entry of resultsOfPeople(all, ticked))
    if (!entry.group || ticked.includes(entry)) entry.group = group || undefined;
};

/** @type {Edit} */
export function merge(all, ticked) {
  const [person, theirs] = [randomId(), resultsOfPeople(all, ticked)];
  const group = ticked.find((entry) => entry.group)?.group;
  for (const entry of theirs) Object.assign(entry, { person, group: entry.group ?? group });
}

/** @type {Edit} Undoes a merge. Where there was none, the result becomes a pupil of its own. */
export function separate(all, ticked) {
  const people = ticked.map((entry) => resultsOfPeople(all, [entry]));
  for (const [n, entry] of ticked.entries()) {
    const sent = people[n].filter((other) => senderOf(other) === senderOf(entry));
    if (sent.length < people[n].length) for (const other of sent) other.person = undefined;
    else entry.person = randomId();
  }
}
