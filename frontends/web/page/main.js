// Starts the arcade, and runs its clock.

import loadArcade, { Arcade } from "#arcade";
import loadUnpack, { unpack } from "#unpack";
import { drawBoard, drawIcon, touchBoard, watchBoard } from "./board.js";
import { watchBrush } from "./brush.js";
import { followLayout, watchControls } from "./controls.js";
import { byId } from "./elements.js";
import { acceptFiles, download, pickFile, share } from "./files.js";
import { pollGamepads } from "./gamepads.js";
import { keepHistory, watchHistory } from "./history.js";
import { isSteered, show } from "./screen.js";
import { hush, play, wakeSpeaker, wakeSpeakerOnInput } from "./sound.js";
import { watchSwipes } from "./swipes.js";
/** @import { Outlet } from "#arcade" */
/** @import { View } from "#view" */

/** After a longer stall the game goes on from where it was, and does not rush to catch up. */
const MOST_TICKS_A_FRAME = 6;
/** The menu comes first. */
const ICON_DELAY_MILLIS = 500;

/** @type {(id: string) => Uint8Array<ArrayBuffer>} */
function embedded(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const inflated = new Blob([embedded("unpack")]).stream().pipeThrough(new DecompressionStream("deflate"));
await loadUnpack({ module_or_path: new Response(inflated).arrayBuffer() });
await loadArcade({ module_or_path: /** @type {Uint8Array<ArrayBuffer>} */ (unpack(embedded("wasm"))) });
const arcade = Arcade.start(matchMedia("(hover: none)").matches);
/** @type {View} */
let view;
let isFrameDue = false;
/** @type {number | undefined} The time up to which ticks have been played, while anything moves. */
let playedUntil;

/** @type {Outlet} */
const outlet = { play, share, download, pickFile };

/** @type {(name: string | undefined, text: string) => string | null} */
function openFile(name, text) {
  arcade.open(name, text);
  answer();
  return view.notice;
}

/** @type {(words: string) => void} */
function warn(words) {
  arcade.warn(words);
  update();
}

/** @type {(seat: number, action: string) => void} */
function actFor(seat, action) {
  const own = `player ${seat} ${action}`;
  if (!followLayout(arcade, action)) arcade.act(view.isSplit && view.hints.some((hint) => hint.actions.includes(own)) ? own : action);
  answer();
}

/** @type {(seat: number, action: string) => void} */
function actForAPad(seat, action) {
  wakeSpeaker();
  actFor(seat, action);
}

/** @type {() => void} */
const answer = () => update(true);

/**
 * Brings the page up to date at once, since sharing and picking a file work only during a tap.
 * @type {(isAnswer?: boolean) => void}
 */
function update(isAnswer = false) {
  view = JSON.parse(arcade.view());
  show(view, arcade.depth() > 0);
  keepHistory(arcade.depth(), view.address, isAnswer);
  arcade.deliver(outlet);
  if (view.isMuted) hush();
  if (!view.isMoving) playedUntil = undefined;
  requestFrame();
}

/** @type {() => void} */
function requestFrame() {
  if (!isFrameDue) requestAnimationFrame(frame);
  isFrameDue = true;
}

/** @type {(now: number) => void} */
function frame(now) {
  const hasPads = pollGamepads(actForAPad);
  const [tick, wasMoving] = [Arcade.tickMillis(), view.isMoving];
  // Half a tick out of step, or a 60 Hz screen's jitter would give frames of no tick and of two.
  playedUntil ??= now - 1.5 * tick;
  const ticks = wasMoving ? Math.floor((now - playedUntil) / tick) : 0;
  playedUntil += ticks * tick;
  for (let count = Math.min(ticks, MOST_TICKS_A_FRAME); count > 0; count--) arcade.tick();
  if (ticks > 0 || !wasMoving) {
    update();
    drawBoard(arcade, view);
  }
  isFrameDue = false;
  if (view.isMoving || hasPads) requestFrame();
}

/** @type {() => void} */
function lookAway() {
  arcade.interrupt();
  hush();
  update();
}

wakeSpeakerOnInput();
watchControls(arcade, answer);
watchSwipes({
  isWanted: () => isSteered(view),
  isByTurns: () => view.layout === "puzzle" && !view.dialog,
  steer: actFor,
  tap(event) {
    touchBoard(arcade, event, false);
    answer();
  },
});
watchBrush(() => view.layout === "editor" && !view.dialog, (event, isDrag) => {
  touchBoard(arcade, event, isDrag);
  answer();
}, requestFrame);
watchBoard(() => drawBoard(arcade, view));
watchHistory(arcade, answer);
acceptFiles({ open: openFile, warn });
addEventListener("gamepadconnected", requestFrame);
addEventListener("storage", ({ key }) => {
  if (!key?.endsWith("settings.json")) return;
  arcade.refresh();
  update();
});
addEventListener("blur", lookAway);
addEventListener("pagehide", lookAway);
document.addEventListener("visibilitychange", () => document.hidden && lookAway());
answer();
setTimeout(drawIcon, ICON_DELAY_MILLIS);
