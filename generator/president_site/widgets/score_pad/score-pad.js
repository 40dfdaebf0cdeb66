// The score pad's element. Taps are stored at once, and the engine scores them when it has loaded.

import { linked, onLink, showLink } from "../../web/common/address.js";
import { action, all, announce, inputs, onActions, part, toast } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { notice, report } from "../../web/common/notice.js";
import { copy, linkToHere, shareLink } from "../../web/common/share.js";
import { same } from "../../web/common/storage.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { chosen, sameRules, storable, storedRules, titleOf } from "../../web/rules/rules.js";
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
import { deleteEvening, drawEvenings, drawViewBanner } from "./evenings.js";
import { padForm } from "./form.js";
import { playerCountError } from "./limits.js";
import { playersDialog } from "./players.js";
import { addEvening, currentEvening, edit, editAndDropUndo, pad } from "./store.js";
import { drawEvening, numberOn } from "./view.js";

/** @import {Evening, PadRound, PadSheet} from "../../web/types/calls.js" */
/** @import {Pad} from "./store.js" */

/** The stored evening that `#evening=` names, which is shown read-only. */
const viewedEvening = ({ evenings } = pad.read()) =>
  evenings.find(({ id }) => String(id) === linked("evening"));

// Opens the device's share dialog, or else copies the result.
/** @type {(sheet: PadSheet) => Promise<void>} */
async function share({ summary, link }) {
  const text = [...summary, linkToHere(link)].join("\n");
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") copy(Promise.resolve(text), "result");
  }
}

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const form = padForm(widget, () => redraw().then(scrollToTop));
  const players = playersDialog(widget, (player) => Boolean(sheet?.marks[player]), redraw);
  const correction = new Correction();
  const [fouled] = inputs(widget, "[name=fouled]");
  /** @type {Evening | null} The evening in a `#pad=` link, which is shown read-only. */
  let fromLink = null;
  /** @type {PadSheet | undefined} */
  let sheet;
  let [isEngineUp, drawings] = [false, 0];
  const engineReady = ready(widget).then(() => {
    isEngineUp = true;
  });

  /** Shows or hides each part of the pad, and returns the evening to draw, if any. */
  function drawFrame() {
    const mine = pad.read();
    const [own, { siteRules }] = [currentEvening(mine), mine];
    if (correction.draft && !correction.fits(own)) {
      correction.end();
      notice(widget, say("script-pad-round-changed"));
    }
    const visited = fromLink ?? viewedEvening(mine);
    const isVisit = Boolean(visited) || linked("pad") !== null;
    const hasForm = !isVisit && form.shouldShow(own);
    const isCorrecting = !isVisit && !hasForm && Boolean(correction.draft);
    const evening = isVisit ? (visited ?? null) : own && !hasForm ? correction.shown(own) : null;
    const hasOtherRules =
      !isVisit && own && siteRules && ![siteRules, own.rules].some((x) => sameRules(x, chosen()));
    const shown = {
      evening,
      rules: evening,
      visit: visited,
      tapping: !isVisit,
      instructions: !isVisit,
      own: !isVisit,
      correctable: !isVisit,
      presence: !isVisit && !isCorrecting,
      correcting: isCorrecting,
      correction: isCorrecting,
      results: !isCorrecting,
      evenings: !isVisit && !isCorrecting && mine.evenings.length,
    };
    for (const [name, isShown] of Object.entries(shown)) part(widget, name).hidden = !isShown;
    form.element.hidden = !hasForm;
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
    if (visited) drawViewBanner(widget, mine, visited);
    return evening;
  }

  async function redraw() {
    const [drawing, evening] = [++drawings, structuredClone(drawFrame())];
    const draft = fromLink || viewedEvening() ? null : correction.draft;
    widget.ariaBusy = String(isEngineUp && Boolean(evening));
    if (!evening) return;
    // Once the engine is up it answers quickly, and drawing twice would flicker.
    if (!isEngineUp) return drawEvening(widget, evening, draft);
    const answer = await call("score_pad.sheet", evening).catch(
      (error) => void report(widget, error),
    );
    if (drawing !== drawings) return;
    sheet = answer;
    const settled = { ...evening, rounds: (sheet ?? evening).rounds };
    if (draft) correction.edit((round) => Object.assign(round, latest(settled)));
    else if (!same(settled, evening) && same(evening, currentEvening()))
      edit((now) => Object.assign(now, settled));
    drawEvening(widget, settled, draft, sheet);
    widget.ariaBusy = "false";
  }

  async function openLink() {
    const link = linked("pad");
    fromLink = null;
    if (link !== null) {
      redraw();
      await engineReady;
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

  function scrollToTop() {
    all(widget, "h2[tabindex]")
      .find(({ offsetParent }) => offsetParent)
      ?.focus({ preventScroll: true });
    widget.scrollIntoView();
  }

  // Makes a change, redraws, and announces the result.
  /** @type {(change: () => unknown) => Promise<void>} */
  async function act(change) {
    notice(widget);
    change();
    fouled.checked = false;
    await redraw();
    const lines = all(widget, "[data-prompt], [data-part=remarks] p, .pr-winner");
    announce(lines.map(({ textContent }) => textContent).join(" "));
  }

  // Like `act`, for a button that vanishes or is far down the page.
  /** @type {(change: () => unknown) => Promise<void>} */
  const actAndScrollUp = (change) => act(change).then(scrollToTop);

  function leaveLink() {
    fromLink = null;
    showLink({});
  }

  /** @param {number} at The round's index. */
  function correct(at) {
    const own = currentEvening();
    if (own?.rounds[at] && !fromLink) actAndScrollUp(() => correction.begin(own, at));
  }

  // Saves `round` over the one being corrected, or deletes that.
  /** @type {(round?: PadRound) => Promise<void>} */
  async function endCorrection(round) {
    const own = currentEvening();
    if (!own || !correction.fits(own)) return redraw();
    const at = correction.draft?.at ?? 0;
    const later = own.rounds.length - 1 - at;
    await actAndScrollUp(() => {
      edit((evening) => amend(evening, at, round));
      correction.end();
    });
    await engineReady.then(redraw);
    // Changing who was President can change the next round's places, if a President can fall.
    const rounds = currentEvening()?.rounds ?? [];
    const next = rounds.length - later;
    if (rounds[next]?.stale) notice(widget, say("script-pad-check-later", { round: next + 1 }));
  }

  /** @param {(mine: Pad) => number} pick Gives the id of the evening to open. */
  function switchTo(pick) {
    form.close();
    correction.end();
    pad.update((mine) => Object.assign(mine, { open: pick(mine), siteRules: storable(chosen()) }));
  }

  /** @type {(mine: Pad, theirs: Evening) => number} Stores a link's evening, and returns its id. */
  function keep(mine, theirs) {
    const { id, isNew } = addEvening(mine, theirs);
    if (!isNew) notice(widget, say("script-pad-already-kept"));
    return id;
  }

  onActions(widget, {
    tap(button) {
      /** @param {PadRound} round */
      const change = (round) => tap(round, numberOn(button), fouled.checked);
      act(() =>
        correction.draft ? correction.edit(change) : editAndDropUndo((own) => change(latest(own))),
      );
    },
    undo() {
      const own = currentEvening();
      if (correction.draft) act(() => correction.edit(undoTap));
      else if (own && undoable(own)?.step === "round") correct(own.rounds.length - 1);
      else act(() => edit(undo));
    },
    next: () => act(() => editAndDropUndo(nextRound)),
    players: () => players.open(),
    "deal-in": (button) =>
      actAndScrollUp(() => {
        const why = players.set(numberOn(button), "playing");
        if (why) notice(widget, why);
      }),
    correct: (button) => correct(numberOn(button)),
    played: (button) =>
      act(() =>
        correction.edit((round) => {
          const plays = !round.players.includes(numberOn(button));
          const why = playerCountError(widget, round.players.length + (plays ? 1 : -1));
          if (why) toast(why);
          else dealIn(round, numberOn(button), plays);
        }),
      ),
    "save-round"() {
      const { draft } = correction;
      if (draft && isOver(draft.round)) endCorrection(draft.round);
    },
    "cancel-round": () => actAndScrollUp(() => correction.end()),
    "delete-round"() {
      const at = correction.draft?.at ?? -1;
      if (at >= 0 && confirm(say("script-pad-confirm-delete-round", { round: at + 1 })))
        endCorrection();
    },
    change: () => actAndScrollUp(() => form.open("change")),
    new: () => actAndScrollUp(() => form.open("new")),
    reopen: (button) => actAndScrollUp(() => location.assign(`#evening=${numberOn(button)}`)),
    delete: (button) => act(() => deleteEvening(numberOn(button))),
    leave: () => actAndScrollUp(leaveLink),
    adopt() {
      const [theirs, kept] = [fromLink, viewedEvening()];
      actAndScrollUp(() => {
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
  // With the theme's instant navigation, listeners outlive the widget.
  const follow = () => widget.isConnected && redraw();
  pad.watch((elsewhere) => elsewhere && follow());
  storedRules.watch(follow);
  onLink(["pad", "evening"], () => widget.isConnected && openLink());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data === "runtime-kept") part(widget, "offline").hidden = false;
  });
  engineReady.then(redraw);
  openLink();
}
