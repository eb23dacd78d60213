// The canvas, with one of its pixels for each of the screen's.

import { byId } from "./elements.js";
/** @import { Arcade, Canvas } from "#arcade" */

const board = /** @type {HTMLCanvasElement} */ (byId("board"));
const brush = /** @type {CanvasRenderingContext2D} */ (board.getContext("2d", { alpha: false }));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let room = { width: 0, height: 0 };

/** @type {Canvas} */
const canvas = {
  resize(width, height) {
    Object.assign(board, { width, height });
    fitBoard();
  },
  paint(rgba, left, top, width) {
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer), rgba.byteOffset, rgba.length);
    brush.putImageData(new ImageData(bytes, width), left, top);
  },
};

/** @type {() => void} */
function fitBoard() {
  board.style.width = `${board.width / devicePixelRatio}px`;
  board.style.height = `${board.height / devicePixelRatio}px`;
}

/** @type {(redraw: () => void) => void} */
export function watchBoard(redraw) {
  new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    redraw();
  }).observe(byId("stage"));
  // A move to another monitor changes the ratio alone.
  /** @type {() => void} */
  const watchRatio = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    watchRatio();
    fitBoard();
    redraw();
  }, { once: true });
  watchRatio();
}

/** @type {(arcade: Arcade) => void} */
export function drawBoard(arcade) {
  const [width, height] = [room.width, room.height].map((side) => Math.floor(side * devicePixelRatio));
  if (width > 0 && height > 0) arcade.draw(canvas, width, height, calm.matches);
}
