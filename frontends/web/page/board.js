// The canvases: the board, and the posters in menus.

import { Arcade } from "#arcade";
import { aimCamera } from "./camera.js";
import { byId, make } from "./elements.js";
/** @import { Canvas } from "#arcade" */
/** @import { View } from "#view" */

const ICON_SIDE = 64;
/** In pixels. Phones refuse a larger canvas, so the largest maps are stretched. */
const LONGEST_SIDE = 4096;
const board = /** @type {HTMLCanvasElement} */ (byId("board"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let room = { width: 0, height: 0 };
let [isBoardBlank, shownSize] = [true, ""];

/**
 * A canvas's pixels to one of CSS. Edges are drawn hard, so where pixels are large, two make one.
 * @type {() => number}
 */
const density = () => devicePixelRatio * (devicePixelRatio < 1.5 ? 2 : 1);

/** @type {(brush: CanvasRenderingContext2D | null, fit: Canvas["fit"]) => Canvas} */
const canvasOf = (brush, fit) => ({
  fit,
  paint(rgba, left, top, width) {
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer), rgba.byteOffset, rgba.length);
    brush?.putImageData(new ImageData(bytes, width), left, top);
  },
});

const boardCanvas = canvasOf(board.getContext("2d", { alpha: false }), (width, height) => {
  if (!isBoardBlank && board.width === width && board.height === height) return false;
  Object.assign(board, { width, height });
  isBoardBlank = false;
  return true;
});

/** @type {(redraw: () => void) => void} */
export function watchBoard(redraw) {
  new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    redraw();
  }).observe(byId("stage"));
  /** @type {() => void} */
  const startAgain = () => {
    isBoardBlank = true;
    redraw();
  };
  board.addEventListener("contextrestored", startAgain);
  // A move to another monitor changes the ratio alone.
  /** @type {() => void} */
  const watchRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    watchRatio();
    startAgain();
  }, { once: true });
  watchRatio();
}

/** @type {(arcade: Arcade, event: PointerEvent, isDrag: boolean) => void} */
export function touchBoard(arcade, { clientX, clientY }, isDrag) {
  const { left, top, width, height } = board.getBoundingClientRect();
  arcade.touch((clientX - left) / width, (clientY - top) / height, isDrag);
}

/** @type {(arcade: Arcade, view: View) => void} */
export function drawBoard(arcade, view) {
  if (!view.hasScene || room.width < 1 || room.height < 1) return;
  const zoomed = aimCamera(view, room);
  const { width, height } = zoomed ?? room;
  const scale = Math.min(density(), zoomed ? LONGEST_SIDE / Math.max(width, height) : Infinity);
  arcade.draw(boardCanvas, Math.floor(width * scale), Math.floor(height * scale), calm.matches);
  const size = zoomed ?? { width: board.width / scale, height: board.height / scale };
  const style = { width: `${size.width}px`, height: `${size.height}px` };
  if (shownSize !== (shownSize = style.width + style.height)) Object.assign(board.style, style);
}

/** @type {(canvas: HTMLCanvasElement, number: number, width: number, height: number) => void} */
function paintPoster(canvas, number, width, height) {
  Object.assign(canvas, { width, height });
  // Such a canvas is kept in memory, and so cannot be lost.
  Arcade.drawPoster(canvasOf(canvas.getContext("2d", { willReadFrequently: true }), () => true), number, width, height);
}

const posterSizes = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    const [width, height] = [contentRect.width, contentRect.height].map((side) => Math.round(side * Math.min(density(), 2)));
    const canvas = /** @type {HTMLCanvasElement} */ (target.firstChild);
    if (!target.isConnected) posterSizes.unobserve(target);
    else if (width > 0 && height > 0) paintPoster(canvas, Number(canvas.dataset.poster), width, height);
  }
});

/**
 * It is drawn at whatever size the layout gives it.
 * @type {(number: number | null) => HTMLElement | false}
 */
export function poster(number) {
  const frame = number !== null && make("span", { class: "poster", "aria-hidden": "true" }, make("canvas", { "data-poster": `${number}` }));
  if (frame) posterSizes.observe(frame);
  return frame;
}

/** @type {() => void} */
export function drawIcon() {
  const canvas = make("canvas", {});
  paintPoster(canvas, Arcade.icon(), ICON_SIDE, ICON_SIDE);
  byId("icon").setAttribute("href", canvas.toDataURL());
}
