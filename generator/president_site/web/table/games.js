// Which game is on the table: your own match, one from a link, or another try at a move from a
// review. Each is saved apart after every move.

import { linked, onLink, showLink } from "../common/address.js";
import { all, button } from "../common/dom.js";
import { call } from "../common/engine.js";
import { messageOf, notice, report } from "../common/notice.js";
import { place } from "../common/place.js";
import { say } from "../common/words.js";
import { chosen, house, sameRules, titleOf } from "../house/rules.js";
import { showReview } from "./dialogs.js";
import { keepLinked, matches, settings } from "./saves.js";

/** @typedef {import("../types/calls.js").TableState} State */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const offer = (label, run) => button(label, run, ".quiet");

/** @param {Record<string, string>} rules */
const deal = (rules) =>
  call("table.new", rules, settings.read().players, settings.read().level, null, null);

export class Games {
  /** Set while another tab has the newer copy of this game. */
  stale = false;
  /** @type {string | null} The link that this game, or the one being reviewed, was opened from. */
  #link = null;
  /** @type {string | null} The position being tried again. */
  #tried = null;
  #saved = "";

  /**
   * @param {HTMLElement} table
   * @param {(state: State) => unknown} show
   * @param {() => void} halt Stops whatever is being played out.
   */
  constructor(table, show, halt) {
    this.table = table;
    this.show = show;
    this.halt = halt;
    onLink(["game", "try"], () => table.isConnected && this.#saved && this.open());
    matches.watch((elsewhere) => this.#noticeOtherCopy(elsewhere));
    house.watch(
      () => table.isConnected && this.#saved && this.#showsOwn && this.#followSiteRules(),
    );
  }

  get #showsOwn() {
    return this.#link === null && this.#tried === null && !this.stale;
  }

  /** Whether a new match would end one that is not the game on the table. */
  get hidesOwn() {
    const { own, untouched } = matches.read();
    return !this.#showsOwn && own !== null && !untouched;
  }

  /** @param {State} state */
  keep({ save, started }) {
    const [link, tried] = [this.#link, this.#tried];
    this.#saved = JSON.stringify(save);
    if (tried !== null) return place("try").keep({ [tried]: save });
    matches.update((mine) => {
      const others = Object.entries(mine.linked).filter(([key]) => key !== link);
      if (link !== null) mine.linked = keepLinked([...others, [link, save]]);
      else Object.assign(mine, { own: save, untouched: !started });
    });
  }

  /** @param {State} first */
  beginOwn(first) {
    this.#begin(first, null, null);
    this.#settleSiteRules();
  }

  /** @param {string} position Packed, from the review. */
  tryAgain(position) {
    history.pushState(null, "", location.href);
    showLink({ game: this.#link, try: position, anew: "" });
    return this.open();
  }

  /** Opens the game in the address, or else your own match, or else a new one. */
  async open() {
    this.halt();
    const outdated = all(this.table, "dialog:not([data-dialog=settings])");
    for (const box of outdated) /** @type {HTMLDialogElement} */ (box).close();
    const [link, tried, wasTrying] = [linked("game"), linked("try"), this.#tried !== null];
    /** @type {string[]} */
    const problems = [];
    /** @param {unknown} error */
    const note = (error) => void problems.push(messageOf(error));

    const state = await this.#fromAddress(link, tried).catch(note);
    if (state) this.#begin(state, link, tried);
    else await this.#openOwn(note);
    if (problems.length)
      notice(
        this.table,
        `${problems.join(" ")} `,
        offer(say("script-table-ok"), () => notice(this.table)),
      );
    const over = this.table.matches("[data-phase=over], [data-phase=ended]");
    if (wasTrying && tried === null && over) showReview(this.table);
  }

  /** @type {(link: string | null, tried: string | null) => Promise<State | undefined>} */
  async #fromAddress(link, tried) {
    const position = tried ?? link;
    if (position === null) return;
    const saves = tried === null ? matches.read().linked : (place("try").earlier ?? {});
    const resumes = Object.hasOwn(saves, position) && linked("anew") === null;
    return resumes ? call("table.resume", saves[position]) : call("table.open", position);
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

  /** @type {(state: State, link: string | null, tried: string | null) => void} */
  #begin(state, link, tried) {
    [this.#link, this.#tried, this.stale] = [link, tried, false];
    if (linked("game") !== null || linked("try") !== null) showLink({ game: link, try: tried });
    const restart = offer(say("script-table-restart"), () => {
      showLink({ game: link, try: tried, anew: "" });
      this.open();
    });
    /** @type {(label: string, game: string | null) => HTMLElement} */
    const leave = (label, game) =>
      offer(label, () => location.assign(game === null ? "#" : `#game=${game}`));
    if (tried !== null)
      notice(
        this.table,
        say("script-table-another-try"),
        " ",
        restart,
        leave(say("script-table-to-review"), link),
      );
    else if (link === null) notice(this.table);
    else {
      const label = matches.read().own ? say("script-table-to-own") : say("script-table-deal-own");
      notice(this.table, say("script-table-linked"), " ", restart, leave(label, null));
    }
    this.show(state);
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
    const { own, linked } = matches.read();
    const stored = this.#tried === null && (this.#link === null ? own : linked[this.#link]);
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
