// The score pad. Taps are stored as they come, and the engine says what they mean once it is up.

import { linked, onLink, showLink } from "../../web/common/address.js";
import { action, all, announce, inputs, onActions, part, toast } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { notice, report } from "../../web/common/notice.js";
import { copy, shareLink } from "../../web/common/share.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { chosen, house, sameRules, storable, titleOf } from "../../web/rules/rules.js";
import { Correction } from "./correction.js";
import {
  amend,
  dealIn,
  isOver,
  latest,
  nextRound,
  tap,
  undo,
  undoable,
  undoTap,
} from "./evening.js";
import { deleteEvening, drawEvenings, drawVisit } from "./evenings.js";
import { PadForm } from "./form.js";
import { wrongCount } from "./limits.js";
import { PlayersDialog } from "./players.js";
import { addEvening, edit, openEvening, pad, play, same } from "./store.js";
import { drawEvening } from "./view.js";

/**
 * @typedef {import("../../web/types/calls.js").Evening} Evening
 * @typedef {import("../../web/types/calls.js").Sheet} Sheet
 */

/** @param {HTMLElement} button */
const numberOn = (button) => Number(button.getAttribute("value"));

/** The kept evening that the address names. It is only looked at, as a link's is. */
const lookedUp = ({ evenings } = pad.read()) =>
  evenings.find(({ id }) => String(id) === linked("evening"));

/** @param {Sheet} sheet By the device's own means of sharing, if it has any. */
async function share({ summary, link }) {
  const text = [...summary, new URL(`#${link}`, location.href).href].join("\n");
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") copy(Promise.resolve(text), "result");
  }
}

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const form = new PadForm(widget, () => redraw().then(toTop));
  const players = new PlayersDialog(widget, (player) => Boolean(sheet?.marks[player]), redraw);
  const correction = new Correction();
  const [fouled] = inputs(widget, "[name=fouled]");
  /** @type {Evening | null} The one in a link, which is only looked at. */
  let fromLink = null;
  /** @type {Sheet | undefined} */
  let sheet;
  let [isUp, drawings] = [false, 0];
  const up = ready(widget).then(() => {
    isUp = true;
  });

  /** Shows the right parts, and returns the evening among them, if there is one. */
  function drawFrame() {
    const mine = pad.read();
    const [own, { siteRules }] = [openEvening(mine), mine];
    if (correction.draft && !correction.fits(own)) {
      correction.end();
      notice(widget, say("script-pad-round-changed"));
    }
    const visited = fromLink ?? lookedUp(mine);
    const isVisit = Boolean(visited) || linked("pad") !== null;
    const hasForm = !isVisit && form.isWanted(own);
    const isCorrecting = !isVisit && !hasForm && Boolean(correction.draft);
    const evening = isVisit ? (visited ?? null) : own && !hasForm ? correction.shown(own) : null;
    const hasOtherRules =
      !isVisit && own && siteRules && ![siteRules, own.rules].some((x) => sameRules(x, chosen()));
    const shown = {
      evening,
      rules: evening,
      visit: visited,
      tapping: !isVisit,
      briefing: !isVisit,
      own: !isVisit,
      correctable: !isVisit,
      presence: !isVisit && !isCorrecting,
      correcting: isCorrecting,
      correction: isCorrecting,
      results: !isCorrecting,
      evenings: !isVisit && !isCorrecting && mine.evenings.length,
    };
    for (const [name, isShown] of Object.entries(shown)) part(widget, name).hidden = !isShown;
    form.form.hidden = !hasForm;
    action(widget, "next").hidden = isCorrecting;
    action(widget, "save-round").hidden = !isCorrecting;
    part(widget, "rules").textContent = evening && titleOf(evening.rules);
    part(widget, "title").textContent =
      evening && !isVisit
        ? say("round-number", { round: evening.rounds.length })
        : say("pad-title");
    part(widget, "other-rules").textContent = hasOtherRules
      ? say("script-pad-other-rules", { rules: titleOf(chosen()) })
      : "";
    players.draw(shown.presence ? evening : null);
    drawEvenings(widget, mine);
    if (visited) drawVisit(widget, mine, visited);
    return evening;
  }

  async function redraw() {
    const [drawing, evening] = [++drawings, structuredClone(drawFrame())];
    const draft = fromLink || lookedUp() ? null : correction.draft;
    widget.ariaBusy = String(isUp && Boolean(evening));
    if (!evening) return;
    // Once the engine is up it answers within a blink, and drawing twice would flicker.
    if (!isUp) return drawEvening(widget, evening, draft);
    const answer = await call("score_pad.sheet", evening).catch(
      (error) => void report(widget, error),
    );
    if (drawing !== drawings) return;
    sheet = answer;
    const settled = { ...evening, rounds: (sheet ?? evening).rounds };
    if (draft) correction.edit((round) => Object.assign(round, latest(settled)));
    else if (!same(settled, evening) && same(evening, openEvening()))
      edit((now) => Object.assign(now, settled));
    drawEvening(widget, settled, draft, sheet);
    widget.ariaBusy = "false";
  }

  async function openLink() {
    const link = linked("pad");
    fromLink = null;
    if (link !== null) {
      redraw();
      await up;
      try {
        const evening = await call("score_pad.open_link", link);
        if (link === linked("pad")) fromLink = evening;
        notice(widget);
      } catch (error) {
        report(widget, error);
        showLink({});
      }
    }
    await redraw();
  }

  function toTop() {
    all(widget, "h2[tabindex]")
      .find(({ offsetParent }) => offsetParent)
      ?.focus({ preventScroll: true });
    widget.scrollIntoView();
  }

  /** @param {() => unknown} deed Then what it led to is read out. */
  async function act(deed) {
    notice(widget);
    deed();
    fouled.checked = false;
    await redraw();
    const lines = all(widget, "[data-prompt], [data-part=remarks] p, .pr-winner");
    announce(lines.map(({ textContent }) => textContent).join(" "));
  }

  /** @param {() => unknown} deed One whose button is gone afterwards, or far down the page. */
  const leap = (deed) => act(deed).then(toTop);

  function leaveLink() {
    fromLink = null;
    showLink({});
  }

  /** @param {number} at The round's index. */
  function correct(at) {
    const own = openEvening();
    if (own?.rounds[at] && !fromLink) leap(() => correction.begin(own, at));
  }

  /** @param {import("./evening.js").Round} [round] Replaces the one being corrected, which otherwise goes. */
  async function endCorrection(round) {
    const own = openEvening();
    if (!own || !correction.fits(own)) return redraw();
    const at = correction.draft?.at ?? 0;
    const later = own.rounds.length - 1 - at;
    await leap(() => {
      edit((evening) => amend(evening, at, round));
      correction.end();
    });
    await up.then(redraw);
    // Who was President decides who falls in the next round.
    const rounds = openEvening()?.rounds ?? [];
    const next = rounds.length - later;
    if (rounds[next]?.stale) notice(widget, say("script-pad-check-later", { round: next + 1 }));
  }

  /** @param {(mine: import("./store.js").Pad) => number} pick Gives the id of the evening to open. */
  function switchTo(pick) {
    form.close();
    correction.end();
    pad.update((mine) => Object.assign(mine, { open: pick(mine), siteRules: storable(chosen()) }));
  }

  /** @type {(mine: import("./store.js").Pad, theirs: Evening) => number} Gives its id. */
  function keep(mine, theirs) {
    const { id, isNew } = addEvening(mine, theirs);
    if (!isNew) notice(widget, say("script-pad-already-kept"));
    return id;
  }

  onActions(widget, {
    tap(button) {
      /** @param {import("./evening.js").Round} round */
      const change = (round) => tap(round, numberOn(button), fouled.checked);
      act(() => (correction.draft ? correction.edit(change) : play((own) => change(latest(own)))));
    },
    undo() {
      const own = openEvening();
      if (correction.draft) act(() => correction.edit(undoTap));
      else if (own && undoable(own)?.step === "round") correct(own.rounds.length - 1);
      else act(() => edit(undo));
    },
    next: () => act(() => play(nextRound)),
    players: () => players.open(),
    "deal-in": (button) =>
      leap(() => {
        const why = players.set(numberOn(button), "playing");
        if (why) notice(widget, why);
      }),
    correct: (button) => correct(numberOn(button)),
    played: (button) =>
      act(() =>
        correction.edit((round) => {
          const plays = !round.players.includes(numberOn(button));
          const why = wrongCount(widget, round.players.length + (plays ? 1 : -1));
          if (why) toast(why);
          else dealIn(round, numberOn(button), plays);
        }),
      ),
    "save-round"() {
      const { draft } = correction;
      if (draft && isOver(draft.round)) endCorrection(draft.round);
    },
    "cancel-round": () => leap(() => correction.end()),
    "delete-round"() {
      const at = correction.draft?.at ?? -1;
      if (at >= 0 && confirm(say("script-pad-confirm-delete-round", { round: at + 1 })))
        endCorrection();
    },
    change: () => leap(() => form.open("change")),
    new: () => leap(() => form.open("new")),
    reopen: (button) => leap(() => location.assign(`#evening=${numberOn(button)}`)),
    delete: (button) => act(() => deleteEvening(numberOn(button))),
    leave: () => leap(leaveLink),
    adopt() {
      const [theirs, kept] = [fromLink, lookedUp()];
      leap(() => {
        leaveLink();
        if (theirs) switchTo((mine) => keep(mine, theirs));
        else if (kept) switchTo(() => kept.id);
      });
    },
    share: () => sheet && share(sheet),
    link: () => sheet && shareLink(Promise.resolve(sheet.link)),
  });
  ignoreDoubleTaps(widget);
  // The rounds are listed only on request, as there may be hundreds.
  part(widget, "rounds").ontoggle = redraw;
  // Instant navigation leaves listeners behind.
  const follow = () => widget.isConnected && redraw();
  pad.watch((elsewhere) => elsewhere && follow());
  house.watch(follow);
  onLink(["pad", "evening"], () => widget.isConnected && openLink());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data === "runtime-kept") part(widget, "offline").hidden = false;
  });
  up.then(redraw);
  openLink();
}
