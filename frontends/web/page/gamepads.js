// Gamepads, in the standard layout. They send no events, so each frame asks.

import { directionOf } from "./swipes.js";

/** @type {Record<number, string | undefined>} */
const BUTTONS = { 0: "select", 1: "back", 2: "items", 3: "new game", 4: "slower", 5: "faster", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" };
const DEAD_ZONE = 0.5;

/** @type {string[][]} */
let held = [];

/**
 * Reports what is newly pressed, and returns whether there is any pad.
 * @type {(act: (seat: number, action: string) => void) => boolean}
 */
export function pollGamepads(act) {
  // A page that came over plain HTTP may have none.
  const pads = Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  held = pads.map(({ buttons, axes: [across, down] }, index) => {
    const actions = buttons.flatMap((button, number) => (button.pressed && BUTTONS[number]) || []);
    if (Math.hypot(across, down) > DEAD_ZONE) actions.push(directionOf(across, down));
    for (const action of actions) if (!held[index]?.includes(action)) act(index + 1, action);
    return actions;
  });
  return pads.length > 0;
}
