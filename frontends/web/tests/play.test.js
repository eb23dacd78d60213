// Playing: keys, touch, gamepads, time, sound and motion.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, DUEL, GARDEN, PHONE, golden, turns, visit } from "./arcade.js";

/** It has no machines, and no test drinks all its dew. */
const CROSSROADS = ["#########", "#ccc ccc#", "####P####", "#### ####", "####c####", "#########"].join("\n");

test("keys play a game to its end, and the terminal verifies it", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.press("Enter", "ArrowLeft");
  await arcade.wait(120);
  await arcade.expect("What is your name?");
  await arcade.page.keyboard.type("Wasd qm");
  await arcade.press("Enter");
  await arcade.expect("GAME OVER");
  const score = await arcade.score();
  await arcade.press("c");
  const code = await arcade.page.innerText("code");
  const { status, name, score: verified } = JSON.parse(arcade.terminal(["verify", "--json", code]));
  assert.deepEqual({ status, name, verified }, { status: "lost", name: "Wasd qm", verified: score });
  assert.ok(score > 0);
});

test("the focus follows the arrows, and Enter opens what Tab has reached", async (t) => {
  const arcade = await visit(t, DESKTOP);
  const focused = () => arcade.page.evaluate(() => document.activeElement.firstChild.textContent);
  await arcade.press("ArrowRight");
  assert.equal(await focused(), "Endless");
  await arcade.press("Tab", "Enter");
  await arcade.expect("streak");
});

test("the browser keeps its shortcuts", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.press("Enter");
  const isTaken = (init) =>
    arcade.page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), init);
  for (const init of [{ key: "l", ctrlKey: true }, { key: "w", metaKey: true }, { key: "ArrowLeft", altKey: true }, { key: "F5" }, { key: "Tab" }]) {
    assert.equal(await isTaken(init), false, JSON.stringify(init));
  }
  assert.equal(await isTaken({ key: "ArrowDown" }), true);
});

test("one touch turns many times before it lifts, and a tremor does not", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.drop("cross.txt", CROSSROADS);
  await arcade.tap("cross");
  await arcade.wait(3);
  for (const points of [[[180, 300], [180, 284]], [[164, 286]], [[168, 289], [165, 283]], [[184, 286]]]) {
    await arcade.touch(...points);
    await arcade.wait(1);
  }
  await arcade.lift();
  assert.equal(await turns(arcade), "ULR");
  assert.deepEqual(await arcade.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("in a duel each half of the screen steers a seat", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.tap(DUEL, "Two people");
  await arcade.wait(4);
  for (const points of [[[90, 300], [70, 300]], [[270, 300], [290, 300]]]) {
    await arcade.touch(...points);
    await arcade.lift();
    await arcade.wait(1);
  }
  assert.equal(await turns(arcade), "L/R");
});

test("a gamepad chooses and steers", async (t) => {
  const before = () => {
    window.pad = { mapping: "standard", buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  };
  const arcade = await visit(t, DESKTOP, { before });
  const hold = async (button, axes) => {
    await arcade.page.evaluate(([button, axes]) => {
      window.pad.buttons.forEach((each, number) => (each.pressed = number === button));
      window.pad.axes = axes;
    }, [button, axes]);
    await arcade.wait(1);
  };
  await arcade.drop("cross.txt", CROSSROADS);
  await arcade.expect("cross");
  await hold(0, [0, 0]);
  await arcade.wait(2);
  await hold(12, [0.2, 0.2]);
  await hold(null, [0.9, 0.3]);
  assert.equal(await turns(arcade), "UR");
});

test("a game runs as fast at 144 Hz as at 60 and at 30", async (t) => {
  for (const hertz of [30, 60, 144]) {
    const arcade = await visit(t, DESKTOP);
    await arcade.drop("won.ron", golden("pacman-won.ron"));
    await arcade.tap("Watch");
    await arcade.page.locator("#slider").fill("1");
    await arcade.wait(3, hertz);
    await arcade.tap("pause");
    const ticks = Number(await arcade.page.inputValue("#slider")) - 1;
    assert.ok(Math.abs(ticks - 180) <= 1, `${ticks} ticks at ${hertz} Hz`);
  }
});

test("a hidden page pauses and saves", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.press("Enter", "a");
  await arcade.wait(4);
  assert.deepEqual(await arcade.stored(), []);
  await arcade.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await arcade.expect("PAUSED");
  assert.equal((await arcade.stored()).length, 1);
});

test("Back pauses a game, leaves it, and then leaves the page", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.tap(GARDEN);
  await arcade.page.goBack();
  await arcade.expect("PAUSED");
  await arcade.page.goBack();
  await arcade.expect("Tin Derby");
  // A screen that its own button has closed leaves no entry behind.
  await arcade.tap("Settings", "Back");
  await arcade.page.waitForFunction(() => history.state === 0, null, { polling: 20 });
  await arcade.page.goBack();
  assert.equal(arcade.page.url(), "about:blank");
});

test("sound starts with the first key, and mute stops it", async (t) => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.speaker = this.context;
      window.peaks.push(this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample)));
      start.call(this);
    };
  };
  const arcade = await visit(t, DESKTOP, { before });
  const heard = () => arcade.page.evaluate(() => window.peaks.splice(0));
  await arcade.press("Enter", "a");
  await arcade.wait(4);
  const peaks = await heard();
  assert.ok(peaks.length > 1 && peaks.every((peak) => peak > 0.01 && peak <= 1), `${peaks}`);
  await arcade.page.waitForFunction(() => window.speaker.state === "running", null, { polling: 20 });
  await arcade.press("m", "d");
  await arcade.wait(20);
  assert.deepEqual(await heard(), []);
});

test("with reduced motion, a board on which nobody moves is still", async (t) => {
  for (const [reducedMotion, isStill] of [["no-preference", false], ["reduce", true]]) {
    const arcade = await visit(t, { ...DESKTOP, reducedMotion });
    await arcade.drop("still.txt", "#######\n#P c#A#\n#######");
    await arcade.tap("still");
    await arcade.wait(4);
    const pictures = new Set();
    for (let count = 0; count < 10; count++) {
      await arcade.wait(0.1);
      pictures.add(await arcade.page.evaluate(() => document.querySelector("#board").toDataURL()));
    }
    assert.equal(pictures.size === 1, isStill, reducedMotion);
  }
});
