// Gamepads, in the standard layout. They send no events, so each frame asks.

import { directionOf } from "./swipes.js";

/** @type {Record<number, string | undefined>} */
const BUTTONS = { 0: "select", 1: "back", 2: "items", 3: "new game", 4: "slower", 5: "faster", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" };
const DEAD_ZONE = 0.5;

/** @type {string[][]} By each pad's index. */
let held = [];
/** @type {number[]} The index of the pad in each seat, or -1. A pad sits down with its first press, and stays. */
let seats = [-1, -1];

/** @type {() => (Gamepad | null)[]} */
function connectedPads() {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    // A host can forbid them, and a page that came over plain HTTP may have none.
    return [];
  }
}

/**
 * Reports what is newly pressed, and returns whether there is any pad.
 * @type {(act: (seat: number, action: string) => void) => boolean}
 */
export function pollGamepads(act) {
  const pads = connectedPads();
  seats = seats.map((index) => (pads[index] ? index : -1));
  held = pads.map((pad, index) => {
    const actions = pad?.buttons.flatMap((button, number) => (button.pressed && BUTTONS[number]) || []) ?? [];
    // A wheel or a pedal may rest far from its middle.
    const [across, down] = pad?.mapping === "standard" || seats.includes(index) ? (pad?.axes ?? []) : [];
    if (Math.hypot(across, down) > DEAD_ZONE) actions.push(directionOf(across, down));
    for (const action of actions.filter((it) => !held[index]?.includes(it))) {
      if (!seats.includes(index) && seats.includes(-1)) seats[seats.indexOf(-1)] = index;
      act(seats.indexOf(index) + 1, action);
    }
    return actions;
  });
  return pads.some(Boolean);
}
