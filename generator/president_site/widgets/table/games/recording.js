// Adds finished rounds to the player's record.

import { dailyOf, playerRecord, sameRound, updateRecord } from "../../record/store.js";
import { ask } from "./answers.js";

// Records the round that has just ended, once: undoing and finishing it again changes nothing.
/** @param {{rated: boolean, day?: string}} how */
export async function recordRound({ rated, day }) {
  const result = await ask("table.result");
  if (!result) return;
  const { save, round, place, players, dealt, helped, marks, lessons } = result;
  const [{ seed }, at] = [save, Date.now()];
  const { rounds, forgotten = [] } = playerRecord.read();
  if ([...rounds, ...forgotten].some((each) => sameRound(each, { seed, round }))) return;
  updateRecord((mine) => {
    const performance = rated && !helped ? result.performance : null;
    const others = mine.matches.filter((each) => each.save.seed !== seed);
    const fresh = result.mistakes.filter((link) => !mine.mistakes.some((it) => it.link === link));
    mine.rounds.push({ seed, round, at, performance, lessons });
    mine.matches = [...others, { at, places: result.places, save, daily: Boolean(day) }];
    mine.mistakes.push(...fresh.map((link) => ({ link, at, due: at, streak: 0 })));
    if (day)
      mine.days[day] ??= { place, players, dealt, helped, marks, late: dailyOf(day, mine)?.late };
  });
}
