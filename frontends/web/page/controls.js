// Keys, clicks and forms.

import { byId } from "./elements.js";
/** @import { Arcade } from "#arcade" */

const PRESSES_A_BUTTON = ["Enter", " "];

/** @type {(arcade: Arcade, update: () => void) => void} */
export function watchControls(arcade, update) {
  /** @type {(event: Event, selector: string) => HTMLElement | null} */
  const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
  /** @type {(event: Event) => boolean} */
  const point = (event) => {
    const place = within(event, "[data-entry]")?.dataset;
    if (place) arcade.point(Number(place.list), Number(place.entry));
    return Boolean(place);
  };

  addEventListener("keydown", (event) => {
    const { key } = event;
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing || key === "Tab";
    const isTyped = within(event, "#field") && key !== "Escape";
    const isAClick = within(event, "button:not(.entry)") && PRESSES_A_BUTTON.includes(key);
    if (isTheBrowsers || isTyped || isAClick) return;
    // A held Enter would rush through the screens.
    const isHeld = event.repeat && [...PRESSES_A_BUTTON, "Escape"].includes(key);
    if (isHeld || arcade.press(key.replace("Arrow", "").replace("Escape", "Esc"))) event.preventDefault();
    update();
  });
  addEventListener("focusin", (event) => {
    if (point(event)) queueMicrotask(update);
  });
  // After a click on pause or mute, Enter and Space are still the game's.
  addEventListener("mousedown", (event) => {
    if (within(event, "[data-action], #back")) event.preventDefault();
  });
  addEventListener("click", (event) => {
    const [isEntry, action] = [point(event), within(event, "[data-action]")?.dataset.action];
    if (within(event, "#back")) arcade.retreat();
    else if (action) arcade.act(action);
    // Lists side by side make one choice together, which has a button of its own.
    else if (isEntry && byId("lists").children.length < 2) arcade.act("select");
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
