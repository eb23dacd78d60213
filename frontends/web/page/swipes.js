// Steering by touch. A swipe counts while the finger is still down, and it can go on to swipe again.

/** In CSS pixels: above a resting finger's tremor, and less than a tile. */
const SWIPE = 12;
/** A diagonal start waits until one side leads by this factor, or until it has gone twice as far. */
const CLEAR_LEAD = 1.4;

/** @type {(across: number, down: number) => string} */
export function directionOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}

/**
 * @typedef {object} Steered
 * @property {() => boolean} isWanted
 * @property {() => boolean} isByTurns A finger then makes one move, by a swipe or else a tap.
 * @property {(seat: number, direction: string) => void} steer The left half of the screen is the first seat's.
 * @property {(event: PointerEvent) => void} tap
 */

/** @type {(game: Steered) => void} */
export function watchSwipes({ isWanted, isByTurns, steer, tap }) {
  /** @type {Map<number, {x: number, y: number, seat: number}>} */
  const fingers = new Map();
  addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y, target, button }) => {
    const isOnAButton = target instanceof Element && target.closest("button");
    if (!isByTurns() || (!isOnAButton && button === 0)) fingers.set(pointerId, { x, y, seat: x < innerWidth / 2 ? 1 : 2 });
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const from = fingers.get(pointerId);
    if (!from) return;
    const [across, down] = [x - from.x, y - from.y];
    const [short, long] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
    const least = isByTurns() ? 2 * SWIPE : SWIPE;
    if (long < least || (long < CLEAR_LEAD * short && long < 2 * least)) return;
    if (isByTurns()) fingers.delete(pointerId);
    Object.assign(from, { x, y });
    if (isWanted()) steer(from.seat, directionOf(across, down));
  });
  // Else a quick swipe counts as a fling, and the tap that follows only stops it.
  addEventListener("touchmove", (event) => isWanted() && event.cancelable && event.preventDefault(), { passive: false });
  addEventListener("pointerup", (event) => fingers.delete(event.pointerId) && isByTurns() && tap(event));
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
