// Every screen, at each size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, PHONE, visit } from "./arcade.js";
import { SIZES, everyScreen } from "./screens.js";

/** In the page: what is wrong with the layout. */
function faults() {
  const found = [];
  const isInPlay = document.body.matches(".board, .race");
  const isInside = ({ left, right, top, bottom }) => left >= 0 && right <= innerWidth + 0.5 && (!isInPlay || (top >= 0 && bottom <= innerHeight + 0.5));
  for (const element of document.querySelectorAll("button, input, textarea, canvas, dd, h1")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const [box, name] = [element.getBoundingClientRect(), element.ariaLabel || element.innerText];
    if (!isInside(box)) found.push(`"${name}" is off the screen`);
    if (element.matches("dd, h1")) continue;
    if (!name) found.push(`${element.outerHTML} has no name`);
    if (Math.min(box.width, box.height) < 44) found.push(`"${name}" is ${box.width} x ${box.height}`);
    if (element.width && Math.abs(box.width * devicePixelRatio - element.width) > 0.1) found.push("the canvas is scaled");
  }
  for (const part of document.querySelectorAll("html, body, main")) {
    if (part.scrollWidth > part.clientWidth || (isInPlay && part.scrollHeight > part.clientHeight)) found.push(`${part.tagName} scrolls`);
  }
  return found;
}

for (const [size, device] of Object.entries(SIZES)) {
  test(`every screen fits, with named targets of 44 pixels: ${size}`, async (t) => {
    const [arcade, found] = [await visit(t, device), []];
    await everyScreen(arcade, async (name) => found.push(...(await arcade.page.evaluate(faults)).map((fault) => `${name}: ${fault}`)));
    assert.deepEqual(found, []);
  });
}

test("the board stays sharp at an odd pixel ratio, and when the phone is turned", async (t) => {
  const arcade = await visit(t, { ...PHONE, deviceScaleFactor: 2.625 });
  await arcade.tap("Pac-Man");
  const widths = [];
  for (const viewport of [{ width: 412, height: 800 }, { width: 800, height: 412 }]) {
    await arcade.page.setViewportSize(viewport);
    await arcade.settle();
    assert.deepEqual(await arcade.page.evaluate(faults), []);
    widths.push(await arcade.page.evaluate(() => document.querySelector("canvas").width));
  }
  assert.ok(widths[0] > 1000 && widths[1] > widths[0], `${widths}`);
});

test("the file is at most 500 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(PAGE));
  assert.ok(length <= 500_000, `${length} bytes`);
});
