// The score pad. Taps are stored as they come, and the engine says what they mean once it is up.

import { linked, onLink, showLink } from "../common/address.js";
import { action, all, announce, inputs, onActions, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { notice, report } from "../common/notice.js";
import { copy, shareLink } from "../common/share.js";
import { say } from "../common/words.js";
import { chosen, house, sameRules, titleOf } from "../house/rules.js";
import { PadForm } from "./form.js";
import * as store from "./store.js";
import { drawEvening } from "./view.js";

/**
 * @typedef {import("../types/calls.js").Evening} Evening
 * @typedef {import("../types/calls.js").Sheet} Sheet
 */

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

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
  const form = new PadForm(one(widget, "form"), () => redraw().then(toTop));
  const [fouled] = inputs(widget, "[name=fouled]");
  /** @type {Evening | null} The one in the address, which is only looked at. */
  let visiting = null;
  /** @type {Sheet | undefined} */
  let sheet;
  let [isUp, drawings] = [false, 0];
  const up = ready(widget).then(() => {
    isUp = true;
  });

  /** Shows the right parts, and returns the evening among them, if there is one. */
  function drawFrame() {
    const { evening: own, previous, siteRules } = store.pad.read();
    const hasLink = linked("pad") !== null;
    form.form.hidden = hasLink || Boolean(own && !form.purpose);
    const evening = hasLink ? visiting : form.form.hidden ? own : null;
    const hasOtherRules =
      !hasLink && own && siteRules && ![siteRules, own.rules].some((x) => sameRules(x, chosen()));
    part(widget, "evening").hidden = part(widget, "rules").hidden = !evening;
    part(widget, "linked").hidden = !(hasLink && evening);
    for (const name of ["tapping", "briefing", "own"]) part(widget, name).hidden = hasLink;
    action(widget, "restore").hidden = !previous;
    part(widget, "rules").textContent = evening && titleOf(evening.rules);
    part(widget, "title").textContent =
      evening && !hasLink
        ? say("round-number", { round: evening.rounds.length })
        : say("pad-title");
    part(widget, "other-rules").textContent = hasOtherRules
      ? say("script-pad-other-rules", { rules: titleOf(chosen()) })
      : "";
    return evening;
  }

  async function redraw() {
    const [drawing, evening] = [++drawings, structuredClone(drawFrame())];
    widget.ariaBusy = String(isUp && Boolean(evening));
    if (!evening) return;
    // Once the engine is up it answers within a blink, and drawing twice would flicker.
    if (!isUp) return drawEvening(widget, evening);
    const answer = await call("pad.sheet", evening).catch((error) => void report(widget, error));
    if (drawing !== drawings) return;
    sheet = answer;
    const { rounds } = sheet ?? evening;
    if (!same(rounds, evening.rounds) && same(evening, store.pad.read().evening))
      store.edit((now) => Object.assign(now, { rounds }));
    drawEvening(widget, { ...evening, rounds }, sheet);
    widget.ariaBusy = "false";
  }

  async function openLink() {
    const link = linked("pad");
    visiting = null;
    if (link !== null) {
      redraw();
      await up;
      try {
        const evening = await call("pad.open_link", link);
        if (link === linked("pad")) visiting = evening;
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
    visiting = null;
    showLink({});
  }

  onActions(widget, {
    tap(button) {
      const player = Number(button.getAttribute("value"));
      act(() => store.edit((evening) => store.tap(evening, player, fouled.checked)));
    },
    undo: () => act(() => store.edit(store.undo)),
    next: () => act(() => store.edit(store.nextRound)),
    "undo-round": () => leap(() => store.edit(store.undoRound)),
    change: () => leap(() => form.open("change")),
    new: () => leap(() => form.open("new")),
    restore: () => leap(store.restore),
    leave: () => leap(leaveLink),
    adopt() {
      const [theirs, own] = [visiting, store.pad.read().evening];
      if (!theirs || (own && store.roundsBegun(own) && !confirm(say("script-pad-confirm-adopt"))))
        return;
      leap(() => {
        leaveLink();
        store.replace(theirs, true);
      });
    },
    share: () => sheet && share(sheet),
    link: () => sheet && shareLink(Promise.resolve(sheet.link)),
  });
  ignoreDoubleTaps(widget);
  // Instant navigation leaves listeners behind.
  const follow = () => widget.isConnected && redraw();
  store.pad.watch((elsewhere) => elsewhere && follow());
  house.watch(follow);
  onLink(["pad"], () => widget.isConnected && openLink());
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data === "runtime-kept") part(widget, "offline").hidden = false;
  });
  up.then(redraw);
  openLink();
}
