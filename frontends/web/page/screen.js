// Lays a view out on the page.

import { poster } from "./board.js";
import { cameraButton, cameraControls } from "./camera.js";
import { actionButton, byId, fill, make } from "./elements.js";
import { racersOf, showFigures } from "./figures.js";
import { linkTo } from "./files.js";
import { hintsOf } from "./hints.js";
import { dialogOf, gridOf, listOf, paragraph } from "./lists.js";
import { noteButtons } from "./taps.js";
/** @import { List, Tabs, View } from "#view" */
/** @import { Entries } from "./lists.js" */

/** @type {Element | null} */
let focused = null;
let [shownScreen, shownSelection] = ["", ""];
/** The slider's places. Each that it moves by costs a layout. */
const SLIDER_PLACES = 100;

/** @type {(view: View) => boolean} */
export const isSteered = (view) => ["board", "puzzle"].includes(view.layout) && !view.dialog && !view.timeline;

/**
 * Without the selection, which moves with no rebuilding.
 * @type {(list: List) => Entries}
 */
const contents = ({ title, picture, entries, columns, ifEmpty }) => ({ title, picture, entries, columns, ifEmpty });

/** @type {(view: View, canGoBack: boolean) => void} */
export function show(view, canGoBack) {
  const { dialog, lists, timeline } = view;
  const kinds = [view.layout, !view.hasScene && "bare", ["win", "puzzle", "editor"].includes(view.layout) && "board", view.layout === "editor" && "puzzle", isSteered(view) && "steered", view.isSplit && "split", dialog && (dialog.isAside ? "aside" : "asking")];
  const className = kinds.filter(Boolean).join(" ");
  if (document.body.className !== className) document.body.className = className;
  const screen = `${view.layout} ${view.title} ${view.badge}`;
  if (shownScreen !== (shownScreen = `${screen} ${view.tabs?.chosen}`)) {
    byId("main").scrollTop = 0;
    byId("toast").replaceChildren();
  }

  showFigures(view.figures.flat());
  fill("text", view.text, (text) => text.map(paragraph));
  fill("racers", view.racers, racersOf);
  const isShownInList = view.layout === "list" && lists[0].entries[lists[0].selected]?.note === view.note?.words;
  fill("note", isShownInList ? null : view.note, (note) => [paragraph(note)]);
  const haveButtonsChanged = fillButtons(view, canGoBack);
  if (haveButtonsChanged) noteButtons(screen, dialog?.lines[0].words ?? "");
  document.querySelector("progress")?.setAttribute("value", `${dialog?.progress}`);

  if (byId("timeline").hidden !== !timeline) byId("timeline").hidden = !timeline;
  if (timeline) {
    fill("speed", timeline.speed, (speed) => [speed]);
    fill("marks", timeline.marks.map((step) => step / timeline.length), (shares) => shares.map((share) => make("i", { style: `left: ${100 * share}%`, title: "A lost life" })));
    const [slider, { length, position }] = [/** @type {HTMLInputElement} */ (byId("slider")), timeline];
    const isBehind = Math.abs(slider.valueAsNumber - position) > (view.isMoving ? length / SLIDER_PLACES : 0);
    if (isBehind || slider.max !== `${length}`) Object.assign(slider, { max: length, value: position });
  }
  const selectable = dialog ? [dialog.answers] : lists;
  if (shownSelection !== (shownSelection = selectable.map((it) => [it.selected, it.isIdle]).join()) || haveButtonsChanged) {
    byId("lists").inert = Boolean(dialog);
    markSelection(byId(dialog ? "dialog" : "lists"), selectable, view.layout === "lineup");
  }
}

/**
 * The parts that have any. Returns whether one has changed.
 * @type {(view: View, canGoBack: boolean) => boolean}
 */
function fillButtons(view, canGoBack) {
  const { title, picture, badge, subtitle, seed, isMuted, dialog, lists } = view;
  const hasMenu = (lists.length > 0 && !["lineup", "editor"].includes(view.layout)) || Boolean(dialog?.answers.entries.length);
  return [
    fill("notice", view.notice ? { words: view.notice, canRescue: view.hasUnsaved } : null, ({ words, canRescue }) => [
      make("p", {}, words),
      canRescue && actionButton("export", "Download my games", "Download my games"),
    ]),
    fill("header", { title, badge, subtitle, seed, isMuted, canGoBack }, () => {
      byId("board").ariaLabel = `Picture: ${title}`;
      return [
        canGoBack && make("button", { type: "button", id: "back", "aria-label": "Back" }, "←"),
        picture === null ? make("h1", {}, title, badge && make("small", {}, badge)) : make("h1", { "aria-label": title }, poster(picture)),
        actionButton("mute", isMuted ? "Unmute" : "Mute", make("span", { class: isMuted ? "struck" : "" }, "♪")),
        make("p", { class: subtitle ? "" : "seed" }, subtitle || seed),
      ];
    }),
    fill("tabs", view.tabs, stepper),
    fill("lists", lists.map(contents), (all) => all.map(view.layout === "grid" ? gridOf : listOf)),
    fill("code", view.code, (code) => [make("button", { type: "button", id: "copy" }, "Copy"), make("code", {}, linkTo(code))]),
    fill("dialog", dialog && { ...dialog, answers: contents(dialog.answers), progress: dialog.progress !== null }, (it) => [dialogOf(it.lines, it.field, it.answers, it.progress)]),
    fill("hints", { hints: view.hints, hasMenu, camera: cameraControls(view) }, ({ hints, camera }) => hintsOf(hints, hasMenu, camera.map(cameraButton))),
  ].includes(true);
}

/** @type {(tabs: Tabs) => HTMLElement[]} */
function stepper({ names, chosen }) {
  const [name, place, count] = [names[chosen], chosen + 1, names.length];
  const progress = !name.includes(`${count}`) && make("small", {}, `${place} of ${count}`);
  return [actionButton("left", "Previous", "‹"), make("h2", {}, name, progress), actionButton("right", "Next", "›")];
}

/**
 * The focus follows the selection, and stays where Tab has put it until that moves.
 * @type {(part: HTMLElement, lists: List[], marksIdle: boolean) => void}
 */
function markSelection(part, lists, marksIdle) {
  const chosen = lists.map((list, index) => (list.isIdle && !marksIdle ? null : part.querySelector(`[data-list="${index}"][data-entry="${list.selected}"]`)));
  for (const old of part.querySelectorAll(".selected")) old.classList.toggle("selected", chosen.includes(old));
  for (const entry of chosen) entry?.classList.toggle("selected", true);
  const target = part.querySelector("input") ?? chosen[lists.findIndex((list) => !list.isIdle)]?.querySelector("button") ?? null;
  if (target !== focused) target?.focus();
  focused = target;
}
