// Which game is on the table: your own match, or one from a link. Either is saved after every move.

import { all, button } from "../common/dom.js";
import { call } from "../common/engine.js";
import { linked, messageOf, notice } from "../common/share.js";
import { chosen, house, sameRules } from "../house/rules.js";
import { showReview } from "./dialogs.js";
import { keep, matches, settings } from "./saves.js";

/** @typedef {import("./view.js").State} State */

/** @type {(label: string, run: () => unknown) => HTMLElement} */
const offer = (label, run) => button(label, run, ".quiet");

/** @param {object} rules */
const deal = (rules) =>
  call("table.new", rules, settings.read().players, settings.read().level, null, null);

export class Games {
  /** @type {string | null} The link that this game was opened from. */
  link = null;
  /** Set while another tab has the newer copy of this game. */
  stale = false;
  /** @type {string | null} While a move is retried, the address of the reviewed game. */
  retryFrom = null;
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
    addEventListener("hashchange", () => {
      if (table.isConnected && (this.link !== null || linked("game") !== null)) this.open();
    });
    addEventListener("storage", () => this.#noticeOtherTab());
    addEventListener("pageshow", () => this.#noticeOtherTab());
  }

  /** @param {State} state */
  keep({ save }) {
    this.#saved = JSON.stringify(save);
    keep(this.link, save);
  }

  /** @param {State} first */
  beginOwn(first) {
    [this.link, this.stale] = [null, false];
    history.replaceState(null, "", location.pathname);
    notice(this.table);
    this.show(first);
  }

  /** Opens the game in the address, or else your own match, or else a new one. */
  async open() {
    this.halt();
    for (const box of all(this.table, "dialog")) /** @type {HTMLDialogElement} */ (box).close();
    const [link, saved, backFromRetry] = [
      linked("game"),
      matches.read(),
      this.retryFrom === location.hash,
    ];
    if (backFromRetry) this.retryFrom = null;
    let problem = "";
    /** @type {(pending: Promise<State>) => Promise<State | undefined>} */
    const tried = (pending) =>
      pending.catch((error) => {
        problem += `${messageOf(error)} `;
        return undefined;
      });

    const known = link !== null && this.retryFrom === null && Object.hasOwn(saved.linked, link);
    const opened =
      link !== null &&
      (await tried(known ? call("table.resume", saved.linked[link]) : call("table.open", link)));
    if (opened) this.#beginLinked(link, opened);
    else {
      let own = saved.own && (await tried(call("table.resume", saved.own)));
      if (saved.own && !own) matches.update((all) => Object.assign(all, { unreadable: saved.own }));
      if (own && !own.started && !sameRules(own.save.start, chosen())) own = null;
      const first =
        own ?? (await tried(deal(chosen().rules))) ?? (await deal({ preset: "two-deck" }));
      this.beginOwn(first);
      if (problem)
        notice(
          this.table,
          problem,
          offer("OK", () => notice(this.table)),
        );
      else if (!sameRules(first.save.start, chosen())) this.#offerChosenRules();
    }
    if (backFromRetry) showReview(this.table);
  }

  /** @type {(link: string, state: State) => void} */
  #beginLinked(link, state) {
    [this.link, this.stale] = [link, false];
    const [what, leave] =
      this.retryFrom !== null
        ? ["Another try. ", "Back to the review"]
        : ["A game from a link. ", matches.read().own ? "Back to my match" : "Deal my own"];
    const restart = offer("Restart", async () => {
      this.halt();
      this.#beginLinked(link, await call("table.open", link));
    });
    notice(
      this.table,
      what,
      restart,
      offer(leave, () => location.assign(this.retryFrom || "#")),
    );
    this.show(state);
  }

  #offerChosenRules() {
    const { name, rules } = chosen();
    if (!house.read().chosen || settings.read().declined === name) return;
    const playOn = offer("Play on", () => {
      settings.update((now) => Object.assign(now, { declined: name }));
      notice(this.table);
    });
    const anew = offer("End it and deal anew", async () => this.beginOwn(await deal(rules)));
    notice(this.table, `This match is not under “${name}”. `, playOn, anew);
  }

  #noticeOtherTab() {
    const { own, linked } = matches.read();
    const stored = this.link === null ? own : linked[this.link];
    if (!this.#saved || !stored || this.stale || JSON.stringify(stored) === this.#saved) return;
    this.stale = true;
    this.halt();
    notice(
      this.table,
      "This match has moved on in another tab. ",
      offer("Catch up", () => this.open()),
    );
  }
}
