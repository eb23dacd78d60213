// Browsers and hosts, as they are documented to behave.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, DUEL, GARDEN, PAGE, PHONE, golden, host, turns, visit } from "./arcade.js";

const [CODE] = `${golden("gardens.codes")}`.split("\n");
const picture = (arcade) => arcade.page.evaluate(() => document.querySelector("#board").toDataURL());

async function play(arcade) {
  await arcade.tap(GARDEN);
  await arcade.press("a");
  await arcade.wait(4);
  assert.ok((await arcade.score()) > 0);
}

test("leaving for another address in mid-game stays there", async (t) => {
  const [address, elsewhere] = [await host(t), await host(t, { html: "<link rel=icon href=data:,>Elsewhere" })];
  const arcade = await visit(t, DESKTOP, { address });
  await play(arcade);
  await arcade.page.goto(elsewhere);
  await arcade.page.waitForTimeout(500);
  assert.equal(arcade.page.url(), elsewhere);
});

test("it plays under the manual's policy, without gamepads, at a path with two slashes", async (t) => {
  const [policy] = readFileSync(new URL("../../../docs/web.md", import.meta.url), "utf8").match(/default-src [^`\n]*/);
  const address = await host(t, { headers: { "content-security-policy": policy, "permissions-policy": "gamepad=()" } });
  const arcade = await visit(t, DESKTOP, { address: address.replace("/games/", "//") });
  await play(arcade);
  arcade.problems = arcade.problems.filter((it) => !it.includes("Permissions policy violation"));
});

test("it starts in a frame with srcdoc", async (t) => {
  const { page } = await visit(t, DESKTOP, { isLive: true });
  await page.evaluate((srcdoc) => document.body.append(Object.assign(document.createElement("iframe"), { srcdoc })), readFileSync(PAGE, "utf8"));
  await page.frameLocator("iframe").getByRole("button", { name: GARDEN }).dispatchEvent("click");
  await page.frameLocator("iframe").getByText("SCORE").waitFor({ state: "attached" });
});

test("a canvas that is lost and restored is drawn whole", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await play(arcade);
  await arcade.tap("pause");
  await arcade.settle();
  const whole = await picture(arcade);
  await arcade.page.evaluate(() => document.querySelector("#board").getContext("2d").reset());
  assert.notEqual(await picture(arcade), whole);
  await arcade.page.dispatchEvent("#board", "contextrestored");
  await arcade.settle();
  assert.ok((await picture(arcade)) === whole);
});

test("pads keep their seats when one is unplugged, and an odd device gets none", async (t) => {
  const before = () => {
    const pad = (mapping, axes) => ({ mapping, axes, buttons: [] });
    window.pads = [pad("", [1, -1]), pad("standard", [0, 0]), pad("standard", [0, 0])];
    navigator.getGamepads = () => window.pads;
  };
  const arcade = await visit(t, DESKTOP, { before });
  await arcade.tap(DUEL, "Two people");
  await arcade.wait(4);
  for (const change of [() => (window.pads[1].axes = [-1, 0]), () => (window.pads[2].axes = [1, 0]), () => (window.pads[1] = null), () => (window.pads[2].axes = [0, -1])]) {
    await arcade.page.evaluate(change);
    await arcade.wait(0.3);
  }
  assert.equal(await turns(arcade), "L/R/U");
});

test("sounds do not queue up while audio is suspended", async (t) => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.started = 0;
    AudioBufferSourceNode.prototype.start = function () {
      [window.speaker, window.started] = [this.context, window.started + 1];
      start.call(this);
    };
  };
  const arcade = await visit(t, DESKTOP, { before });
  await play(arcade);
  await arcade.page.waitForFunction(() => window.started > 0, null, { polling: 20 });
  await arcade.page.evaluate(() => window.speaker.suspend().then(() => (window.started = 0)));
  await arcade.wait(60);
  await arcade.think();
  await arcade.page.evaluate(() => window.speaker.resume());
  await arcade.page.waitForTimeout(100);
  assert.equal(await arcade.page.evaluate(() => window.started), 0);
});

test("the link is shown with Copy, whatever the share sheet and the clipboard do", async (t) => {
  const before = () => {
    navigator.share = async () => {};
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  };
  const address = `${await host(t)}#${CODE}`;
  const arcade = await visit(t, PHONE, { before, address });
  await arcade.tap("Share", "Copy");
  assert.equal(await arcade.page.evaluate(() => `${getSelection()}`), address);
});

test("WASD steers on a Russian layout", async (t) => {
  const arcade = await visit(t, DESKTOP);
  await arcade.tap(GARDEN);
  await arcade.wait(3);
  await arcade.page.dispatchEvent("body", "keydown", { key: "ф", code: "KeyA" });
  await arcade.wait(1);
  assert.equal(await turns(arcade), "L");
});
