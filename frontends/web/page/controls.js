// Keys, clicks and forms.

import { useCamera } from "./camera.js";
import { byId } from "./elements.js";
import { copyLink } from "./files.js";
import { isNew, wasMeant } from "./taps.js";
/** @import { Arcade } from "#arcade" */

const PRESSES_A_BUTTON = ["Enter", " "];
/** @type {Record<string, number[] | undefined>} */
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** @type {Record<string, string>} The toys stand in two rows here, and in two columns in a terminal. */
const IN_THE_LINEUP = { left: "up", right: "down", up: "left", down: "right" };

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
/** @type {() => boolean} */
const isLineup = () => document.body.matches(".lineup");

/** @type {(arcade: Arcade, entry: HTMLElement | null) => void} */
function point(arcade, entry) {
  if (entry) arcade.point(Number(entry.dataset.list), Number(entry.dataset.entry));
}

/**
 * Where entries stand side by side, a direction leads to the one that lies that way. Returns whether it did.
 * @type {(arcade: Arcade, direction: string) => boolean}
 */
export function followLayout(arcade, direction) {
  const [way, from] = [WAYS[direction], document.querySelector("#dialog .selected, .home:not(.asking) .selected")];
  if (way && isLineup()) arcade.act(IN_THE_LINEUP[direction]);
  if (!way || !from) return Boolean(way) && isLineup();
  const own = from.getBoundingClientRect();
  let [nearest, least] = [/** @type {HTMLElement | null} */ (null), Infinity];
  const part = /** @type {HTMLElement} */ (from.closest("#dialog, #lists"));
  for (const entry of /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll("[data-entry]"))) {
    const { left, right, top, bottom } = entry.getBoundingClientRect();
    const [across, down] = [Math.max(left - own.right, own.left - right), Math.max(top - own.bottom, own.top - bottom)];
    const [ahead, aside, shift] = way[0] ? [across, down, (left - own.left) * way[0]] : [down, across, (top - own.top) * way[1]];
    const distance = ahead + 2 * Math.max(aside, 0) + Math.abs(left - own.left) / 100;
    if (shift > 0 && ahead > -1 && (way[1] || aside < 0) && distance < least) [nearest, least] = [entry, distance];
  }
  point(arcade, nearest);
  return nearest !== null;
}

/**
 * Returns whether it means anything. In an alphabet with no Latin letters, a key counts by its place too.
 * @type {(arcade: Arcade, event: KeyboardEvent) => boolean}
 */
function press(arcade, { key, code }) {
  const name = key.replace("Arrow", "").replace("Escape", "Esc");
  if (key.startsWith("Arrow") && !document.querySelector(".form.asking") && followLayout(arcade, name.toLowerCase())) return true;
  return arcade.press(name) || (/^\P{sc=Latin}$/u.test(key) && /^Key.$/.test(code) && arcade.press(code[3]));
}

/** @type {(arcade: Arcade, update: () => void) => void} */
export function watchControls(arcade, update) {
  addEventListener("keydown", (event) => {
    const { key } = event;
    const [button, isAPress] = [within(event, "button"), PRESSES_A_BUTTON.includes(key)];
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing || key === "Tab";
    const isTyped = within(event, "#field") && key !== "Escape";
    const isAClick = isAPress && button && !button.matches(".selected .entry");
    if (isTheBrowsers || isTyped || isAClick) return;
    // A held or doubled Enter would rush through the screens.
    const isHasty = (event.repeat && (isAPress || key === "Escape")) || (isAPress && button && isNew(button));
    if (isHasty || press(arcade, event)) event.preventDefault();
    update();
  });
  // The selection follows Tab, but for the toys, where it is the choice itself.
  addEventListener("focusin", (event) => {
    if (isLineup() || !within(event, "[data-entry]:not(.selected)")) return;
    point(arcade, within(event, "[data-entry]"));
    queueMicrotask(update);
  });
  // Only the click counts. And after one on pause or mute, Enter and Space are still the game's.
  addEventListener("mousedown", (event) => {
    if (within(event, "button")) event.preventDefault();
  });
  addEventListener("click", (event) => {
    const [entry, action] = [within(event, "[data-entry]"), within(event, "[data-action]")?.dataset.action];
    const button = within(event, "button") ?? entry?.querySelector("button");
    if (!button) return;
    if (!wasMeant(button, event)) return event.preventDefault();
    point(arcade, entry);
    if (button.id === "back") arcade.retreat();
    else if (button.id === "copy") void copyLink();
    else if (button.dataset.camera) useCamera(button.dataset.camera);
    else if (action) arcade.act(action);
    else if (entry?.closest(".editor #lists")) useCamera("brush");
    // The two rows of toys make one choice together, which has a button of its own.
    else if (entry && !isLineup()) arcade.act("select");
    update();
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    arcade.submit(/** @type {HTMLInputElement} */ (byId("field")).value);
    update();
  });
  byId("slider").addEventListener("input", () => {
    arcade.seek(/** @type {HTMLInputElement} */ (byId("slider")).valueAsNumber);
    update();
  });
}
