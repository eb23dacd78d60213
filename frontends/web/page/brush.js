// Painting on the board, and dragging it.

import { dragsTheBoard, scrollBoard } from "./camera.js";
import { byId } from "./elements.js";

/** @type {(isWanted: () => boolean, paint: (event: PointerEvent, isDrag: boolean) => void, redraw: () => void) => void} */
export function watchBrush(isWanted, paint, redraw) {
  const stage = byId("stage");
  /** @type {Map<number, PointerEvent>} The latest of each finger that is down. */
  const fingers = new Map();
  /** A second finger drags the board, until both are lifted. */
  let isDragging = false;
  stage.addEventListener("pointerdown", (event) => {
    if (!isWanted()) return;
    isDragging = fingers.size > 0 || dragsTheBoard() || event.button !== 0;
    fingers.set(event.pointerId, event);
    if (!isDragging) paint(event, false);
  });
  addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || !isWanted()) return;
    fingers.set(event.pointerId, event);
    if (isDragging) scrollBoard((last.clientX - event.clientX) / fingers.size, (last.clientY - event.clientY) / fingers.size);
    if (isDragging) redraw();
    else if (stage.contains(document.elementFromPoint(event.clientX, event.clientY))) paint(event, true);
  });
  /** @type {(event: PointerEvent) => void} */
  const lift = ({ pointerId }) => void fingers.delete(pointerId);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // Else a quick stroke counts as a fling, and the tap that follows only stops it.
  stage.addEventListener("touchmove", (event) => isWanted() && event.cancelable && event.preventDefault(), { passive: false });
  stage.addEventListener("wheel", ({ deltaX, deltaY }) => {
    scrollBoard(deltaX, deltaY);
    redraw();
  }, { passive: true });
}
