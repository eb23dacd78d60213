// The screen's hints, as buttons where nothing else on it does their job, and else as a list of keys.

import { actionButton, make } from "./elements.js";
/** @import { Hint } from "#view" */

/** @type {Record<string, string | undefined>} */
const SIGNS = { up: "+", down: "−", faster: "+", slower: "−", "step back": "‹", "step forward": "›" };
/** @type {Record<string, string | undefined>} By a hint's first action. */
const SWIPES = { left: "Swipe to steer", "player 1 up": "P1 swipes here", "player 2 up": "P2 swipes here" };
const IN_THE_HEADER = ["back", "mute"];
const NEVER_AN_ENTRY = ["film", "download", "step back"];

/** @type {(hints: Hint[], hasMenu: boolean, others: HTMLElement[]) => HTMLElement[]} */
export function hintsOf(hints, hasMenu, others) {
  /** @type {HTMLElement[][]} */
  const [buttons, legend, swipes] = [[], [], []];
  for (const { keys, what, actions } of hints) {
    const key = keys && make("kbd", {}, keys);
    const isOfTheBoard = document.body.matches(".editor") && ["select", "items", "step back"].includes(actions[0]);
    const hasButton = !isOfTheBoard && (hasMenu ? NEVER_AN_ENTRY.includes(actions[0]) : !IN_THE_HEADER.includes(actions[0]));
    if (hasButton && actions.length === 1 && actions[0] !== "left") {
      buttons.push(actionButton(actions[0], what, what, key));
    } else if (hasButton && actions.every((action) => SIGNS[action])) {
      const pair = actions.map((action) => actionButton(action, `${what}: ${action}`, SIGNS[action] ?? ""));
      if (SIGNS[actions[0]] === "+") pair.reverse();
      buttons.push(make("span", { class: "pair", "data-what": what }, pair[0], make("span", {}, what, key), pair[1]));
    } else if (key) {
      legend.push(make("span", {}, key, what));
      if (actions.length === 4) swipes.push(make("span", {}, SWIPES[actions[0]] ?? ""));
    }
  }
  return [make("p", { class: "swipes" }, ...swipes), make("div", { class: "buttons" }, ...buttons, ...others), make("p", { class: "legend" }, ...legend)];
}
