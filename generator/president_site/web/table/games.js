// Which game is on the table: your own match, one from a link, or another try at a move from a
// review. Each is saved apart after every move.

import { linked, onLink, showLink } from "../common/address.js";
import { all, button } from "../common/dom.js";
import { call } from "../common/engine.js";
import { place } from "../common/place.js";
import { messageOf, notice } from "../common/share.js";
import { chosen, house, sameRules } from "../house/rules.js";
import { showReview } from "./dialogs.js";
import { keepLinked, matches, settings } from "./saves.js";

/** @typedef {import("./view.js").State} State */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const offer = (label, run) => button(label, run, ".quiet");

/** @param {object} rules */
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
    matches.watch(() => this.#noticeOtherTab());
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
    if (tried !== null) return place("try").keep({ tried, save });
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
    for (const box of all(this.table, "dialog")) /** @type {HTMLDialogElement} */ (box).close();
    const [link, tried, wasTrying] = [linked("game"), linked("try"), this.#tried !== null];
    const { own, linked: games } = matches.read();
    let problem = "";
    /** @type {(name: string, from: unknown) => Promise<State | undefined>} */
    const attempt = (name, from) =>
      call(`table.${name}`, from).catch((error) => {
        problem += `${messageOf(error)} `;
      });

    const lastTry = place("try").earlier;
    const begun =
      tried !== null
        ? lastTry?.tried === tried && lastTry.save
        : link !== null && Object.hasOwn(games, link) && games[link];
    let state = begun && linked("anew") === null && (await attempt("resume", begun));
    state ||= (tried ?? link) !== null && (await attempt("open", tried ?? link));
    if (state) this.#begin(state, link, tried);
    else {
      state = own && (await attempt("resume", own));
      if (own && !state) matches.update((mine) => Object.assign(mine, { unreadable: own }));
      if (state) {
        this.#begin(state, null, null);
        await this.#followSiteRules();
      } else {
        const first = deal(chosen().rules).catch((error) => {
          problem += messageOf(error);
          return deal({ preset: "two-deck" });
        });
        this.beginOwn(await first);
      }
    }
    if (problem)
      notice(
        this.table,
        problem,
        offer("OK", () => notice(this.table)),
      );
    if (wasTrying && tried === null && ["over", "ended"].includes(state?.phase))
      showReview(this.table);
  }

  /** @type {(state: State, link: string | null, tried: string | null) => void} */
  #begin(state, link, tried) {
    [this.#link, this.#tried, this.stale] = [link, tried, false];
    if (linked("game") !== null || linked("try") !== null) showLink({ game: link, try: tried });
    const restart = offer("Restart", () => {
      showLink({ game: link, try: tried, anew: "" });
      this.open();
    });
    /** @type {(label: string, game: string | null) => HTMLElement} */
    const leave = (label, game) =>
      offer(label, () => location.assign(game === null ? "#" : `#game=${game}`));
    if (tried !== null)
      notice(this.table, "Another try. ", restart, leave("Back to the review", link));
    else if (link === null) notice(this.table);
    else {
      const label = matches.read().own ? "Back to my match" : "Deal my own";
      notice(this.table, "A game from a link. ", restart, leave(label, null));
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
          notice(this.table, messageOf(error));
        },
      );
    };
    if (untouched) return anew();
    const playOn = offer("Play on", () => this.#settleSiteRules());
    notice(
      this.table,
      `The site now follows “${set.name}”, but this match has other rules. `,
      playOn,
      offer("End it and deal anew", anew),
    );
  }

  #noticeOtherTab() {
    const { own, linked } = matches.read();
    const stored = this.#tried === null && (this.#link === null ? own : linked[this.#link]);
    if (!this.#saved || !stored || this.stale || JSON.stringify(stored) === this.#saved) return;
    this.stale = true;
    this.halt();
    notice(
      this.table,
      "A newer copy of this match has been saved. ",
      offer("Catch up", () => this.open()),
    );
  }
}
