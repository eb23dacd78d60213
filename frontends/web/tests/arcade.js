// The built page in Chromium, as a player meets it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../../target/web/arcade.html", import.meta.url);
export const GOLDEN = new URL("../../../tests/golden/", import.meta.url);
const TERMINAL = fileURLToPath(new URL("../../../target/debug/arcade", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

export const [GARDEN, ENDLESS, DAILY, DUEL] = ["Play", "Endless", "Daily", "Duel"].map((mode) => `Pip's Garden: ${mode}`);

export const golden = (name) => readFileSync(new URL(name, GOLDEN));

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-quic"],
  });

/** A static host with nothing but the page, for the length of a test. */
export async function host(t, { headers, html = readFileSync(PAGE) } = {}) {
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html", ...headers }).end(html));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/games/arcade.html`;
}

/** Pauses the game in play, and returns its saved turns as letters. */
export async function turns(arcade) {
  await arcade.tap("pause");
  return (await arcade.savedGame()).match(/inputs: "([^"]*)"/)[1].replace(/[^ULDR/]/g, "");
}

let browser;

/** Opens the page in a new profile, for the length of a test. The test fails if the page has a problem. */
export async function visit(t, device, options) {
  const context = await (await (browser ??= launch())).newContext(device);
  const arcade = await Arcade.open(context, options);
  t.after(async () => {
    await context.close();
    assert.deepEqual(arcade.problems, []);
  });
  return arcade;
}

if (process.env.NODE_TEST_CONTEXT) after(async () => (await browser)?.close());

/** In the page: frames come only when a test asks, and luck is the same each time. */
function holdFrames() {
  let [now, due, luck, thought] = [0, [], 1, 0];
  Math.random = () => (luck = (luck * 48271) % 2147483647) / 2147483647;
  performance.now = () => now + thought;
  window.think = () => (thought += 1000);
  window.requestAnimationFrame = (callback) => due.push(callback);
  window.runFrames = (count, hertz) => {
    for (; count > 0; count--) {
      now += 1000 / hertz;
      due.splice(0).forEach((callback) => callback(now));
    }
  };
}

export class Arcade {
  /** Every error and request of the page's is a problem. */
  problems = [];

  static async open(context, { address = PAGE.href, before, time, isLive = false } = {}) {
    const arcade = new Arcade();
    const page = (arcade.page = await context.newPage());
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => arcade.problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && arcade.problems.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || arcade.problems.push(request.url()));
    if (!isLive) await page.addInitScript(holdFrames);
    if (before) await page.addInitScript(before);
    if (time) await page.addInitScript((now) => (Date.now = () => now), Date.parse(time));
    await page.goto(address);
    await page.waitForSelector("h1", { state: "attached" }).catch(() => assert.fail(`It does not start: ${arcade.problems}`));
    arcade.devtools = await context.newCDPSession(page);
    arcade.hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return arcade;
  }

  /** Goes to a link in the same tab, as from the address bar. */
  async follow(fragment) {
    await this.page.evaluate((fragment) => (location.hash = fragment), fragment);
    await this.page.waitForTimeout(100);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("h1", { state: "attached" });
  }

  /** Lets the game's time pass. At 10 Hz a frame has six ticks, which is quickest. */
  wait(seconds, hertz = 10) {
    return this.page.evaluate(([count, rate]) => window.runFrames(count, rate), [Math.round(seconds * hertz), hertz]);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.think();
      await this.page.keyboard.press(key);
    }
  }

  /** Lets as much time pass as a player takes to see a button, and none in the game. */
  think() {
    return this.page.evaluate(() => window.think?.() ?? new Promise((resolve) => setTimeout(resolve, 700)));
  }

  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`, "i") }).first();
  }

  /** Taps or clicks the buttons whose names start so, one after the other. */
  async tap(...names) {
    for (const name of names) {
      await this.button(name).waitFor();
      await this.think();
      await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
    }
  }

  /** Two taps on one spot, a fifth of a second apart. */
  async tapTwice(name) {
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.button(name).boundingBox();
    await this.think();
    for (let count = 0; count < 2; count++) {
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      await this.wait(0.2);
    }
  }

  /** Puts a finger down at the first point, moves it through the others, and leaves it down. */
  async touch(...points) {
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 && !this.isTouching ? "touchStart" : "touchMove";
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      this.isTouching = true;
    }
  }

  /** Drags a finger or the mouse through some points. */
  async stroke(first, ...others) {
    if (this.hasTouch) return this.touch(first, ...others).then(() => this.lift());
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of others) await this.page.mouse.move(...point);
    await this.page.mouse.up();
  }

  /** The middle of one of the board's tiles, of which it has so many. */
  async tile([column, row], [across, down]) {
    const { x, y, width, height } = await this.page.locator("#board").boundingBox();
    return [x + (width * (column + 0.5)) / across, y + (height * (row + 0.5)) / down];
  }

  async lift() {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.isTouching = false;
  }

  async drop(name, contents) {
    await this.page.evaluate(async ([name, bytes]) => {
      const [dataTransfer, file] = [new DataTransfer(), new File([Uint8Array.from(bytes)], name)];
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      // The page has the file once a read that began after its own has ended.
      await new Promise((onload) => Object.assign(new FileReader(), { onload }).readAsText(file));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }, [name, [...Buffer.from(contents)]]);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async download(button) {
    // Chromium drops all but ten downloads a second.
    await this.page.waitForTimeout(110);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async text() {
    return (await this.page.innerText("body")).replace(/\s+/g, " ");
  }

  async expect(...texts) {
    for (const text of texts) {
      const isShown = (text) => document.body.innerText.replace(/\s+/g, " ").includes(text);
      await this.page.waitForFunction(isShown, text, { polling: 20 }).catch(async () => {
        assert.fail(`"${text}" is not in: ${await this.text()}\n${this.problems}`);
      });
    }
  }

  /** Lets the browser lay the page out, and the page draw. */
  async settle() {
    await this.page.screenshot();
    await this.wait(1 / 60, 60);
  }

  async score() {
    return Number(await this.page.innerText(".score dd"));
  }

  notice() {
    return this.page.evaluate(() => document.querySelector("#notice p")?.textContent ?? "");
  }

  /** The only stored game, as the text of a recording's file. */
  async savedGame() {
    const [name, ...others] = await this.stored();
    assert.deepEqual(others, []);
    await this.paste(await this.page.evaluate((name) => localStorage.getItem(name), name));
    return `${(await this.download("download")).bytes}`;
  }

  /** Runs the terminal's `arcade` in a folder with these files, and returns all that it prints. */
  terminal(args, files = {}) {
    const cwd = mkdtempSync(join(tmpdir(), "arcade-"));
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
    const { stdout, stderr, error } = spawnSync(TERMINAL, args, { cwd, env: { ARCADE_DATA_DIR: cwd } });
    rmSync(cwd, { recursive: true });
    assert.ifError(error);
    return `${stdout}${stderr}`;
  }

  stored() {
    return this.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".ron")));
  }
}
