// Making a level by thumb, and large maps.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, host, visit } from "./arcade.js";

const drafts = (arcade) => arcade.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("drafts/")).map(([, text]) => text));
const boardBox = (arcade) => arcade.settle().then(() => arcade.page.locator("#board").boundingBox());

for (const device of [PHONE, DESKTOP]) {
  test(`a puzzle is painted, outlasts a reload, and reaches a friend as a link: ${device.viewport.width} wide`, async (t) => {
    const arcade = await visit(t, device, { address: await host(t) });
    await arcade.tap("Tiptoe: Own", "New, from an empty");
    for (const [brush, ...tiles] of [["Hedge", [1, 0], [1, 4]], ["Pip", [0, 0]], ["Dewdrop", [2, 0]]]) {
      await arcade.tap(brush);
      await arcade.settle();
      await arcade.stroke(...(await Promise.all(tiles.map((tile) => arcade.tile(tile, [6, 6])))));
    }
    await arcade.reload();
    await arcade.tap("Tiptoe: Own", "Draft");
    await arcade.wait(0.5);
    await arcade.expect("Solvable in 12.");
    await arcade.tap("play");
    await arcade.expect("PRACTICE");
    await arcade.tap("Back$", "more", "Share");
    await arcade.page.fill("#field", "<i>Wall</i>");
    await arcade.tap("OK");
    await arcade.page.fill("#field", "Ana");
    await arcade.tap("OK");
    const link = await arcade.page.innerText("code");
    assert.match(arcade.terminal(["solve", link]), /par 12/);

    const friend = await visit(t, PHONE, { address: link });
    await friend.expect('"<i>Wall</i>" by Ana', "Solvable in 12.", "Play Keep Edit");
    await friend.tapTwice("Play");
    await friend.expect("MOVES 0 PAR 12");
  });
}

test("a garden zooms, is dragged without being painted, and is painted where the thumb is", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.tap("Pip's Garden: Maps", "New, from a generated", "Zoom in", "Zoom in", "Scroll by dragging");
  const before = await boardBox(arcade);
  assert.ok(before.width / 23 >= 36, `${before.width}`);
  await arcade.stroke([60, 150], [200, 250], [340, 380]);
  await arcade.stroke([60, 150], [340, 380]);
  assert.ok((await boardBox(arcade)).x > before.x + 100);
  assert.deepEqual(await drafts(arcade), []);
  await arcade.tap("Flower");
  await arcade.settle();
  await arcade.stroke(await arcade.tile([3, 2], [23, 19]));
  assert.equal((await drafts(arcade))[0].match(/^\|.*/gm)[2][4], "s");
});

test("in play a large garden follows Pip, and can be seen whole", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.drop("long.txt", `${"#".repeat(120)}\n#P${"c".repeat(117)}#\n${"#".repeat(120)}`);
  await arcade.tap("long");
  const start = await boardBox(arcade);
  assert.ok(start.width / 120 > 16 && start.x >= 0);
  await arcade.press("d");
  await arcade.wait(8);
  assert.ok((await boardBox(arcade)).x < -300);
  await arcade.tap(...Array(5).fill("Zoom out"));
  assert.ok((await boardBox(arcade)).width <= 360);
});
