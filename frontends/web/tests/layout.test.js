// Every screen, at each size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { GARDEN, PAGE, PHONE, visit } from "./arcade.js";
import { SIZES, everyScreen } from "./screens.js";

/** In the page: what is cut off, covered, out of sight, too small or nameless. */
function faults() {
  const [found, main] = [[], document.querySelector("main")];
  const mayScroll = !document.body.matches(".board, .race, .home") || Boolean(document.querySelector(".home #notice p"));
  const scrollTop = main.scrollTop;
  for (const element of document.querySelectorAll("button, input, textarea, #board, dd, dt, h1, #alerts p, #note p, #words p, #text p, header p")) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest("[inert], .zoomed")) continue;
    if (mayScroll && main.contains(element)) element.scrollIntoView({ block: "center" });
    const [box, name] = [element.getBoundingClientRect(), element.ariaLabel || element.innerText];
    const isScrolled = element.closest("#notice") || (mayScroll && main.contains(element) && box.height > main.clientHeight);
    const isControl = element.matches("button, input, textarea");
    if (box.left < 0 || box.right > innerWidth + 0.5 || (!isScrolled && (box.top < -0.5 || box.bottom > innerHeight + 0.5))) found.push(`"${name}" is off the screen`);
    if (element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0 && !element.matches("input")) found.push(`"${name}" is cut`);
    // A dialog may stand before the board and what belongs to it, and before nothing else.
    const isBehindADialog = document.querySelector("#dialog section") && (main.contains(element) || element.closest("#note"));
    for (const y of isScrolled || isBehindADialog || box.width * box.height === 0 ? [] : [box.top + 3, box.bottom - 3]) {
      const onTop = document.elementFromPoint(box.left + box.width / 2, y);
      if (!element.contains(onTop) && !onTop?.closest(".swipes")) found.push(`"${name}" is under ${onTop?.tagName} ${onTop?.id}`);
    }
    if (isControl && !name) found.push(`${element.outerHTML} has no name`);
    if (isControl && Math.min(box.width, box.height) < 43.9) found.push(`"${name}" is ${box.width} x ${box.height}`);
    if (element.width && ![1, 2].some((times) => Math.abs(box.width * devicePixelRatio * times - element.width) < 0.2)) found.push("the canvas is scaled");
  }
  main.scrollTop = scrollTop;
  for (const part of document.querySelectorAll("html, body, main, #figures, #dialog section, .card")) {
    const isTooHigh = part.scrollHeight > part.clientHeight + 1 && !(mayScroll && part === main);
    if (part.scrollWidth > part.clientWidth || isTooHigh) found.push(`${part.tagName} ${part.id} scrolls`);
  }
  return [...new Set(found)];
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
  await arcade.tap(GARDEN);
  const widths = [];
  for (const viewport of [{ width: 412, height: 800 }, { width: 800, height: 412 }]) {
    await arcade.page.setViewportSize(viewport);
    await arcade.settle();
    assert.deepEqual(await arcade.page.evaluate(faults), []);
    widths.push(await arcade.page.evaluate(() => document.querySelector("#board").width));
  }
  assert.ok(widths[0] > 1000 && widths[1] > widths[0], `${widths}`);
});

test("the file is at most 500 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(PAGE));
  assert.ok(length <= 500_000, `${length} bytes`);
});
