// Decides which game is on the table, and saves it after every move. It may be your own match, a
// game that the address names, or another try at a move from a review. Each is saved separately.

import { linked, onLink, showLink } from "../../../web/common/address.js";
import { all, make } from "../../../web/common/dom.js";
import { messageOf, notice, report } from "../../../web/common/notice.js";
import { say } from "../../../web/common/words.js";
import { chosen, sameRules, storedRules, titleOf } from "../../../web/rules/rules.js";
import { onNewDay } from "../../record/calendar.js";
import { dailyOf, playerRecord, sameRound, updateRecord } from "../../record/store.js";
import { ask, deal, resume } from "./answers.js";
import { introduction, offer } from "./introduction.js";
import { isUnderWay, matches, settings } from "./saves.js";
import { inAddress, openGame, reopen, SOURCES } from "./sources.js";

/** @import {TableState as State} from "../../../web/types/calls.js" */
/** @import {GameRef} from "./sources.js" */

/** @param {GameRef | null} named */
const fieldOf = (named) => (named ? { [named.kind]: named.key } : {});

/** @param {(string | Node)[]} content */
const textOf = (content) => make("div", ...content).textContent ?? "";

export class Games {
  /** Set while another tab has the newer copy of this game. */
  stale = false;
  /** @type {GameRef | null} The game shown, or being tried again. Null is your own match. */
  #named = null;
  /** @type {string | null} The packed position that is being tried again. */
  #tried = null;
  #saved = "";
  #guided = false;
  #introduced = "";
  /** Counts calls of `open`, so that an older call shows nothing once a newer one has begun. */
  #openings = 0;

  /**
   * @param {HTMLElement} table
   * @param {(state: State) => unknown} show
   * @param {(resumed: boolean) => unknown} review
   * @param {() => void} halt Stops whatever is being played out.
   */
  constructor(table, show, review, halt) {
    this.table = table;
    this.show = show;
    this.review = review;
    this.halt = halt;
    onLink(Object.keys(SOURCES), () => table.isConnected && this.#saved && this.open());
    for (const store of [matches, playerRecord])
      store.watch((elsewhere) => this.#checkForNewerCopy(elsewhere));
    storedRules.watch(
      () => table.isConnected && this.#saved && this.#showsOwn && this.#followSiteRules(),
    );
    playerRecord.watch(() => this.#refreshDailyNotice());
    onNewDay(() => this.#refreshDailyNotice());
  }

  get #showsOwn() {
    return this.#named === null && this.#tried === null && !this.stale;
  }

  /** Saves the game, and records its round if that is over. @param {State} state */
  keep({ save, started, phase }) {
    const [named, tried] = [this.#named, this.#tried];
    this.#saved = JSON.stringify(save);
    if (tried !== null) return SOURCES.try.keep(tried, save);
    const own = { own: save, untouched: !started, ended: phase === "ended" };
    if (named) SOURCES[named.kind].keep(named.key, save);
    else matches.assign(own);
    if (named?.kind === "past" || !(phase === "over" || phase === "ended")) return;
    // A link's deal, and the guided round's, may be stacked, so those rounds are unrated.
    const rated = named?.kind !== "game" && !(save.guided && !save.later.length);
    const day = named?.kind === "daily" ? named.key : undefined;
    recordRound({ rated, day }).catch((error) => report(this.table, error));
  }

  /** @param {State} first */
  beginOwn(first) {
    this.#begin(first, null, null);
    this.#acceptSiteRules();
  }

  /** Opens a packed position from the review. @param {string} position */
  tryAgain(position) {
    history.pushState(null, "", location.href);
    showLink({ ...fieldOf(this.#named), try: position, anew: "" });
    return this.open();
  }

  /** Opens the game in the address, or else your own match, or else a new one. */
  async open() {
    this.halt();
    const outdated = all(this.table, "dialog:not([data-dialog=settings])");
    for (const box of outdated) /** @type {HTMLDialogElement} */ (box).close();
    const [named, tried, wasTrying] = [inAddress(), linked("try"), this.#tried !== null];
    /** @type {string[]} */
    const problems = [];
    /** @param {unknown} error */
    const note = (error) => void problems.push(messageOf(error));

    const opening = ++this.#openings;
    const wanted = tried === null ? named : /** @type {GameRef} */ ({ kind: "try", key: tried });
    const state = wanted && (await openGame(wanted, note).catch(note));
    if (opening !== this.#openings) return;
    if (state && this.#becomesOwnMatch(state, named, tried)) this.beginOwn(state);
    else if (state) this.#begin(state, named, tried);
    else await this.#openOwn(note, () => opening !== this.#openings);
    if (opening !== this.#openings) return;
    const dismiss = offer(say("script-table-ok"), () => this.#introduce());
    if (problems.length) notice(this.table, `${problems.join(" ")} `, dismiss);
    const over = this.table.matches("[data-phase=over], [data-phase=ended]");
    const hasRounds = over || JSON.parse(this.#saved).later.length > 0;
    if (tried === null && hasRounds && (wasTrying || this.#named?.kind === "past"))
      this.review(wasTrying);
  }

  // A newcomer's guided round becomes their own match, so that they find it without the link.
  /** @type {(state: State, named: GameRef | null, tried: string | null) => boolean} */
  #becomesOwnMatch({ save }, named, tried) {
    const { own, untouched } = matches.read();
    return Boolean(save.guided && named?.kind === "game" && tried === null && (!own || untouched));
  }

  /** @type {(note: (error: unknown) => undefined, isOvertaken: () => boolean) => Promise<void>} */
  async #openOwn(note, isOvertaken) {
    const { own } = matches.read();
    const state = own && (await reopen(own, note).catch(note));
    if (isOvertaken()) return;
    if (state) {
      this.#begin(state, null, null);
      return this.#followSiteRules();
    }
    if (own) matches.assign({ unreadable: own });
    const first =
      (await deal(chosen().rules).catch(note)) ??
      (await deal({ preset: "two-deck" }, settings.empty));
    if (!isOvertaken()) this.beginOwn(first);
  }

  /** @type {(state: State, named: GameRef | null, tried: string | null) => void} */
  #begin(state, named, tried) {
    [this.#named, this.#tried, this.stale] = [named, tried, false];
    if (Object.keys(SOURCES).some((kind) => linked(kind) !== null))
      showLink({ ...fieldOf(named), try: tried });
    this.#guided = Boolean(state.save.guided);
    this.#introduce();
    this.show(state);
  }

  #introduction() {
    const again = () => {
      showLink({ ...fieldOf(this.#named), try: this.#tried, anew: "" });
      this.open();
    };
    return introduction(this.#named, this.#tried !== null, this.#guided, again);
  }

  #introduce() {
    const content = this.#introduction();
    this.#introduced = textOf(content);
    notice(this.table, ...content);
  }

  /** A daily deal's notice depends on the date and on the record, and either may change. */
  #refreshDailyNotice() {
    const isShown = this.table.isConnected && this.#named?.kind === "daily" && !this.stale;
    if (isShown && textOf(this.#introduction()) !== this.#introduced) this.#introduce();
  }

  #acceptSiteRules() {
    matches.assign({ siteRules: chosen().rules });
    notice(this.table);
  }

  /** If the chosen rules have changed since your match was dealt, deals anew or offers to. */
  async #followSiteRules() {
    const [{ own, untouched, siteRules = {} }, set] = [matches.read(), chosen()];
    if (!own || sameRules(own.start, set) || sameRules({ rules: siteRules }, set))
      return this.#acceptSiteRules();
    const anew = async () => {
      this.halt();
      await deal(set.rules).then(
        (first) => this.beginOwn(first),
        async (error) => {
          this.show(await resume(own));
          report(this.table, error);
        },
      );
    };
    if (untouched) return anew();
    if (!isUnderWay()) return notice(this.table);
    const playOn = offer(say("script-table-play-on"), () => this.#acceptSiteRules());
    const redeal = offer(say("script-table-deal-anew"), anew);
    const changed = say("script-table-other-rules", { rules: titleOf(set) });
    notice(this.table, changed, " ", playOn, redeal);
  }

  // Reacts to a change in the stored game: by another tab if `elsewhere`, or else by an import.
  /** @param {boolean} elsewhere */
  #checkForNewerCopy(elsewhere) {
    const named = this.#named;
    if (this.#tried !== null || named?.kind === "past") return;
    const stored = named ? SOURCES[named.kind].find(named.key) : matches.read().own;
    if (!this.#saved || !stored || this.stale || JSON.stringify(stored) === this.#saved) return;
    this.stale = true;
    if (!elsewhere) return void this.open();
    this.halt();
    const catchUp = offer(say("script-table-catch-up"), () => this.open());
    notice(this.table, say("script-table-other-tab"), " ", catchUp);
  }
}

// Records the round that has just ended, once: undoing and finishing it again changes nothing.
/** @param {{rated: boolean, day?: string}} how */
async function recordRound({ rated, day }) {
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
