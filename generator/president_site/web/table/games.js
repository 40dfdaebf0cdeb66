// Which game is on the table: your own match, one that the address names, or another try at a
// move from a review of either. Each is saved apart after every move.

import { linked, onLink, showLink } from "../common/address.js";
import { all, button } from "../common/dom.js";
import { call } from "../common/engine.js";
import { messageOf, notice, report } from "../common/notice.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { chosen, house, sameRules, titleOf } from "../house/rules.js";
import { dailyNews, day, shareDaily } from "../record/daily.js";
import { kept } from "../record/store.js";
import { recordRound } from "./recording.js";
import { matches, settings } from "./saves.js";
import { SHELVES } from "./shelves.js";

/**
 * @typedef {import("../types/calls.js").TableState} State
 * @typedef {{kind: import("./shelves.js").Kind, key: string}} Named
 */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const offer = (label, run) => button(label, run, ".quiet");

/** @param {Record<string, string>} rules */
const deal = (rules) =>
  call("table.new", rules, settings.read().players, settings.read().level, null, null);

/** @returns {Named | null} A daily deal is today's, unless that of an earlier day is under way. */
function inAddress() {
  const kind = /** @type {const} */ (["game", "daily", "past"]).find((it) => linked(it) !== null);
  const key = (kind && linked(kind)) ?? "";
  const isOpen = SHELVES.daily.find(key) && !(key in kept.read().days);
  return kind ? { kind, key: kind === "daily" && !isOpen ? day() : key } : null;
}

/** @param {Named | null} named Only a game from a link can be begun afresh. */
async function fromShelf(named) {
  if (!named) return;
  const { kind, key } = named;
  const anew = linked("anew") !== null && (kind === "game" || kind === "try");
  const save = !anew && SHELVES[kind].find(key);
  return save ? call("table.resume", save) : SHELVES[kind].open(key);
}

/** @param {Named | null} named */
const fieldOf = (named) => (named ? { [named.kind]: named.key } : {});

export class Games {
  /** Set while another tab has the newer copy of this game. */
  stale = false;
  /** @type {Named | null} This game, or the one being reviewed, unless it is your own match. */
  #named = null;
  /** @type {string | null} The position being tried again. */
  #tried = null;
  #saved = "";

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
    onLink(Object.keys(SHELVES), () => table.isConnected && this.#saved && this.open());
    for (const store of [matches, kept])
      store.watch((elsewhere) => this.#noticeOtherCopy(elsewhere));
    house.watch(
      () => table.isConnected && this.#saved && this.#showsOwn && this.#followSiteRules(),
    );
  }

  get #showsOwn() {
    return this.#named === null && this.#tried === null && !this.stale;
  }

  /** Whether a new match would end one that is not the game on the table. */
  get hidesOwn() {
    const { own, untouched } = matches.read();
    return !this.#showsOwn && own !== null && !untouched;
  }

  /** @param {State} state */
  keep({ save, started, phase }) {
    const [named, tried] = [this.#named, this.#tried];
    this.#saved = JSON.stringify(save);
    if (tried !== null) return SHELVES.try.keep(tried, save);
    const own = { own: save, untouched: !started, ended: phase === "ended" };
    if (named) SHELVES[named.kind].keep(named.key, save);
    else matches.update((mine) => Object.assign(mine, own));
    if (named?.kind !== "past" && (phase === "over" || phase === "ended")) this.#record(named);
  }

  /** @param {Named | null} named Anyone can stack the cards of a link, so its game is not rated. */
  async #record(named) {
    const daily = named?.kind === "daily" ? named.key : undefined;
    await recordRound({ rated: named?.kind !== "game", day: daily });
    if (daily && named === this.#named && !this.stale) this.#introduce();
  }

  /** @param {State} first */
  beginOwn(first) {
    this.#begin(first, null, null);
    this.#settleSiteRules();
  }

  /** @param {string} position Packed, from the review. */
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

    const state = await fromShelf(tried === null ? named : { kind: "try", key: tried }).catch(note);
    if (state) this.#begin(state, named, tried);
    else await this.#openOwn(note);
    if (problems.length)
      notice(
        this.table,
        `${problems.join(" ")} `,
        offer(say("script-table-ok"), () => notice(this.table)),
      );
    const over = this.table.matches("[data-phase=over], [data-phase=ended]");
    const hasRounds = over || JSON.parse(this.#saved).later.length > 0;
    if (tried === null && hasRounds && (wasTrying || this.#named?.kind === "past"))
      this.review(wasTrying);
  }

  /** @param {(error: unknown) => undefined} note */
  async #openOwn(note) {
    const { own } = matches.read();
    const state = own && (await call("table.resume", own).catch(note));
    if (state) {
      this.#begin(state, null, null);
      return this.#followSiteRules();
    }
    if (own) matches.update((mine) => Object.assign(mine, { unreadable: own }));
    this.beginOwn((await deal(chosen().rules).catch(note)) ?? (await deal({ preset: "two-deck" })));
  }

  /** @type {(state: State, named: Named | null, tried: string | null) => void} */
  #begin(state, named, tried) {
    [this.#named, this.#tried, this.stale] = [named, tried, false];
    if (Object.keys(SHELVES).some((kind) => linked(kind) !== null))
      showLink({ ...fieldOf(named), try: tried });
    this.#introduce();
    this.show(state);
  }

  /** Says what game this is, unless it is your own match, and offers the ways out of it. */
  #introduce() {
    const [named, tried, { table }] = [this.#named, this.#tried, this];
    const restart = offer(say("script-table-restart"), () => {
      showLink({ ...fieldOf(named), try: tried, anew: "" });
      this.open();
    });
    /** @type {(label: string, address: string | URL) => HTMLElement} */
    const leave = (label, address) => offer(label, () => location.assign(address));
    const own = matches.read().own ? say("script-table-to-own") : say("script-table-deal-own");
    if (tried !== null) {
      const back = leave(
        say("script-table-to-review"),
        named ? `#${named.kind}=${named.key}` : "#",
      );
      notice(table, say("script-table-another-try"), " ", restart, back);
    } else if (!named) notice(table);
    else if (named.kind === "game")
      notice(table, say("script-table-linked"), " ", restart, leave(own, "#"));
    else if (named.kind === "past") {
      const { record } = site.pages;
      const back =
        record !== undefined && leave(say("script-table-to-record"), new URL(record, root));
      notice(table, say("script-table-past"), " ", back || "", leave(own, "#"));
    } else {
      const done = named.key in kept.read().days;
      const share = done && offer(say("record-share-daily"), () => shareDaily(named.key));
      const news = done
        ? `${dailyNews(named.key)} ${say("script-daily-first-try")}`
        : say("script-table-daily");
      notice(table, news, " ", share || "", leave(own, "#"));
    }
  }

  #settleSiteRules() {
    matches.update((mine) => Object.assign(mine, { siteRules: chosen().rules }));
    notice(this.table);
  }

  /** The site's rules may have changed since your match was dealt. */
  async #followSiteRules() {
    const [{ own, untouched, siteRules = {} }, set] = [matches.read(), chosen()];
    if (!own || sameRules(own.start, set) || sameRules({ rules: siteRules }, set))
      return this.#settleSiteRules();
    const anew = async () => {
      this.halt();
      await deal(set.rules).then(
        (first) => this.beginOwn(first),
        async (error) => {
          this.show(await call("table.resume", own));
          report(this.table, error);
        },
      );
    };
    if (untouched) return anew();
    const playOn = offer(say("script-table-play-on"), () => this.#settleSiteRules());
    notice(
      this.table,
      say("script-table-other-rules", { rules: titleOf(set) }),
      " ",
      playOn,
      offer(say("script-table-deal-anew"), anew),
    );
  }

  /** @param {boolean} elsewhere Otherwise the copy has just been imported here. */
  #noticeOtherCopy(elsewhere) {
    const named = this.#named;
    if (this.#tried !== null || named?.kind === "past") return;
    const stored = named ? SHELVES[named.kind].find(named.key) : matches.read().own;
    if (!this.#saved || !stored || this.stale || JSON.stringify(stored) === this.#saved) return;
    this.stale = true;
    if (!elsewhere) return void this.open();
    this.halt();
    notice(
      this.table,
      say("script-table-other-tab"),
      " ",
      offer(say("script-table-catch-up"), () => this.open()),
    );
  }
}
