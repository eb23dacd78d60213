// Lays a view out on the page.

import { actionButton, byId, fill, make } from "./elements.js";
import { figureOf, racersOf } from "./figures.js";
import { hintsOf } from "./hints.js";
import { dialogOf, listOf, paragraph } from "./lists.js";
/** @import { List, Tabs, View } from "#view" */
/** @import { Entries } from "./lists.js" */

/** @type {Element | null} */
let focused = null;

/** @type {(view: View) => boolean} */
export const isSteered = (view) => view.layout === "board" && !view.dialog && !view.timeline;

/**
 * Without the selection, which moves with no rebuilding.
 * @type {(list: List) => Entries}
 */
const contents = ({ entries, columns, ifEmpty }) => ({ entries, columns, ifEmpty });

/** @type {(view: View, canGoBack: boolean) => void} */
export function show(view, canGoBack) {
  const { dialog, lists, timeline } = view;
  const kinds = [view.layout, !view.hasScene && "bare", view.layout === "win" && "board", isSteered(view) && "steered", dialog && (dialog.isAside ? "aside" : "asking")];
  const className = kinds.filter(Boolean).join(" ");
  if (document.body.className !== className) document.body.className = className;

  fill("notice", view.notice ? { words: view.notice, canRescue: view.hasUnsaved } : null, ({ words, canRescue }) => [
    make("p", { class: words.includes("\n") ? "quote" : "" }, words),
    canRescue && actionButton("export", "Download my games", "Download my games"),
  ]);
  const { title, badge, subtitle, seed, isMuted } = view;
  fill("header", { title, badge, subtitle, seed, isMuted, canGoBack }, () => {
    byId("board").ariaLabel = `Picture: ${title}`;
    return [
      canGoBack && make("button", { type: "button", id: "back", "aria-label": "Back" }, "←"),
      make("h1", {}, title, badge && make("small", {}, badge)),
      actionButton("mute", isMuted ? "Unmute" : "Mute", make("span", { class: isMuted ? "struck" : "" }, "♪")),
      make("p", {}, subtitle || seed),
    ];
  });
  fill("figures", view.figures, (figures) => figures.flat().map(figureOf));
  fill("tabs", view.tabs, stepper);
  fill("text", view.text, (text) => text.map(paragraph));
  fill("lists", lists.map(contents), (all) => all.map(listOf));
  fill("racers", view.racers, racersOf);
  fill("code", view.code, (code) => [make("code", {}, code)]);
  const isShownInList = lists.some((list) => list.entries[list.selected]?.note === view.note?.words);
  fill("note", isShownInList ? null : view.note, (note) => [paragraph(note)]);
  fill("dialog", dialog && { ...dialog, answers: contents(dialog.answers), progress: dialog.progress !== null }, (it) => [dialogOf(it.lines, it.field, it.answers, it.progress)]);
  document.querySelector("progress")?.setAttribute("value", `${dialog?.progress}`);
  const hasMenu = lists.length === 1 || Boolean(dialog?.answers.entries.length);
  fill("hints", { hints: view.hints, hasMenu }, ({ hints }) => hintsOf(hints, hasMenu));

  byId("timeline").hidden = !timeline;
  byId("lists").inert = Boolean(dialog);
  if (timeline) {
    fill("speed", timeline.speed, (speed) => [speed]);
    Object.assign(byId("slider"), { max: timeline.length, value: timeline.position });
  }
  markSelection(byId(dialog ? "dialog" : "lists"), dialog ? [dialog.answers] : lists);
}

/** @type {(tabs: Tabs) => HTMLElement[]} */
function stepper({ names, chosen }) {
  const [name, place, count] = [names[chosen], chosen + 1, names.length];
  const progress = !name.includes(`${count}`) && make("small", {}, `${place} of ${count}`);
  return [actionButton("left", "Previous", "‹"), make("h2", {}, name, progress), actionButton("right", "Next", "›")];
}

/**
 * The focus follows the selection, and stays where Tab has put it until that moves.
 * @type {(part: HTMLElement, lists: List[]) => void}
 */
function markSelection(part, lists) {
  const chosen = lists.map((list, index) => part.querySelector(`[data-list="${index}"][data-entry="${list.selected}"]`));
  for (const old of part.querySelectorAll(".selected")) old.classList.toggle("selected", chosen.includes(old));
  for (const entry of chosen) entry?.classList.toggle("selected", true);
  const target = part.querySelector("input") ?? chosen[lists.findIndex((list) => !list.isIdle)]?.querySelector("button") ?? null;
  if (target !== focused) target?.focus();
  focused = target;
}
