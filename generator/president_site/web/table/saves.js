import { isRecordOf, Stored } from "../common/storage.js";

/** @typedef {{start: {rules: object}}} Save Only the engine reads more of it than this. */

const LINKED_GAMES_KEPT = 5;

/** Games opened from links are kept apart, so that a link never costs you your own match. */
export const matches = new Stored(
  "match",
  /** @type {{version: number, own: Save | null, linked: Record<string, Save>}} */ ({
    version: 1,
    own: null,
    linked: {},
  }),
  ({ own, linked }) =>
    typeof own === "object" && isRecordOf(linked, (save) => typeof save === "object"),
);

/** @type {(link: string | null, save: Save) => void} */
export function keep(link, save) {
  matches.update((saved) => {
    if (link === null) saved.own = save;
    else {
      const others = Object.entries(saved.linked).filter(([key]) => key !== link);
      saved.linked = Object.fromEntries([...others, [link, save]].slice(-LINKED_GAMES_KEPT));
    }
  });
}

export const settings = new Stored(
  "settings",
  {
    version: 1,
    pace: "normal",
    dim: true,
    autoPass: false,
    tracker: false,
    players: 4,
    level: "steady",
    declined: "",
  },
  ({ pace, players, level }) =>
    typeof pace === "string" && Number.isInteger(players) && typeof level === "string",
);
