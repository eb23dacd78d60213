// Zooming and scrolling a board that is too large for its room. The whole of it is drawn, and then moved.

import { byId, make } from "./elements.js";
/** @import { View } from "#view" */
/** @typedef {{width: number, height: number}} Size */

/** In CSS pixels. A game's tiles are never smaller than the first, unless the player asks. */
const [LEAST_IN_PLAY, LARGEST] = [11, 56];
const ZOOM_STEP = 1.6;
/** A board with no more tiles to a side needs no buttons, in an editor and elsewhere. */
const [FEW_TO_PAINT, FEW_TO_WATCH] = [11, 31];

/** The steps from the size that it has by itself. */
let zoom = 0;
let isPanning = false;
/** The place among the tiles that is in the middle of the room. */
let middle = [0, 0];
let [subject, lastFocus] = ["", ""];
/** What a tile measures on show, and whether a step could make it smaller or larger. */
let [tile, canShrink, canGrow] = [0, false, false];

/** @type {(view: View) => boolean} */
const canZoom = ({ tiles, layout }) => tiles !== null && Math.max(...tiles) > (layout === "editor" ? FEW_TO_PAINT : FEW_TO_WATCH);

/** @type {(view: View) => string[]} */
export const cameraControls = (view) => (canZoom(view) && !view.dialog ? ["out", "in", ...(view.layout === "editor" ? ["pan"] : [])] : []);

/** @type {(control: string) => HTMLElement} */
export function cameraButton(control) {
  const [sign, name] = { out: ["−", "Zoom out"], in: ["+", "Zoom in"] }[control] ?? ["✥", "Scroll by dragging"];
  return make("button", { type: "button", "data-camera": control, "aria-label": name, ...(control === "pan" && { "aria-pressed": `${isPanning}` }) }, sign);
}

/** @type {(control: string) => void} */
export function useCamera(control) {
  if (control === "in" && canGrow) zoom++;
  if (control === "out" && canShrink) zoom--;
  isPanning = control === "pan" ? !isPanning : isPanning && control !== "brush";
  document.querySelector('[data-camera="pan"]')?.setAttribute("aria-pressed", `${isPanning}`);
}

/** @type {() => boolean} */
export const dragsTheBoard = () => isPanning;

/** @type {(across: number, down: number) => void} By CSS pixels. */
export function scrollBoard(across, down) {
  if (tile > 0) middle = [middle[0] + across / tile, middle[1] + down / tile];
}

/**
 * Returns the size that the board is to have, if it is larger than the room.
 * @type {(view: View, room: Size) => Size | null}
 */
export function aimCamera(view, { width, height }) {
  const [tiles, sides, isEditor] = [view.tiles ?? [1, 1], [width, height], view.layout === "editor"];
  if (subject !== (subject = `${view.layout} ${canZoom(view)}`)) [zoom, isPanning, lastFocus] = [0, false, ""];
  const fitting = Math.min(width / tiles[0], height / tiles[1]);
  const usual = fitting < LEAST_IN_PLAY && view.layout !== "puzzle" ? ZOOM_STEP * LEAST_IN_PLAY : fitting;
  tile = canZoom(view) ? Math.max(fitting, Math.round(usual * ZOOM_STEP ** zoom)) : fitting;
  [canShrink, canGrow] = [tile > fitting + 1, tile < LARGEST];
  const hasMoved = lastFocus !== (lastFocus = `${view.focus} ${tile}`);
  const shifts = sides.map((side, axis) => {
    const [half, focus] = [side / tile / 2, view.focus[axis] + 0.5];
    // An editor's board stays put under the finger.
    if (!isEditor || (hasMoved && Math.abs(focus - middle[axis]) > half + 0.5)) middle[axis] = focus;
    middle[axis] = tiles[axis] < 2 * half ? tiles[axis] / 2 : Math.min(Math.max(middle[axis], half), tiles[axis] - half);
    return `${Math.round((half - middle[axis]) * tile)}px`;
  });
  byId("stage").classList.toggle("zoomed", canShrink);
  byId("board").style.translate = canShrink ? shifts.join(" ") : "";
  return canShrink ? { width: tile * tiles[0], height: tile * tiles[1] } : null;
}
