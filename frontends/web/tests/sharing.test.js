// What comes in and goes out: links, codes, files, and their errors.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { DESKTOP, GOLDEN, PAGE, PHONE, golden, host, visit } from "./arcade.js";

const CODES = golden("version-1.codes").toString().match(/^SAgc\w+/gm);
const [DAILY] = CODES;
const checksumOf = (recording) => `${recording}`.match(/checksum: (\d+)/)[1];

test("every golden recording plays out to its native checksum, and to no other", async (t) => {
  const arcade = await visit(t, DESKTOP);
  const names = readdirSync(GOLDEN).filter((name) => name.endsWith(".ron"));
  assert.ok(names.length >= 9);
  for (const name of names) {
    const [text, checksum] = [`${golden(name)}`, checksumOf(golden(name))];
    await arcade.drop(name, text.replace(checksum, `${BigInt(checksum) ^ 1n}`));
    const refusal = await arcade.notice();
    assert.match(refusal, /checksum/, name);
    await arcade.drop(name, text);
    assert.equal(await arcade.notice(), "", name);
    await arcade.tap(...(name.startsWith("puzzle") ? ["give up", "Give up"] : ["Watch"]));
    assert.equal(checksumOf((await arcade.download("download")).bytes), checksum, name);
  }
});

test("every golden code opens from a link, and downloads as the same game", async (t) => {
  const arcade = await visit(t, DESKTOP);
  assert.ok(CODES.length >= 15);
  for (const code of CODES) {
    await arcade.follow(code);
    await arcade.tap("Watch");
    const { bytes } = await arcade.download("download");
    assert.equal(arcade.terminal(["share", "game.ron"], { "game.ron": bytes }).match(/SAgc\w+/)[0], code);
  }
});

test("a link's game can be raced, and survives a reload; #daily opens today's", async (t) => {
  const arcade = await visit(t, PHONE, { address: `${PAGE.href}#${DAILY}` });
  await arcade.reload();
  await arcade.expect("9290");
  await arcade.tap("Race it");
  await arcade.expect("RACE", "LEAD");
  await arcade.follow(CODES[1]);
  await arcade.page.waitForURL(`${PAGE.href}#${CODES[1]}`);
  await arcade.page.goBack();
  await arcade.expect("Tin Derby");
  const daily = await visit(t, PHONE, { address: `${PAGE.href}#daily`, time: "2031-05-06T23:00:00Z" });
  await daily.expect("2031-05-06", "streak");
});

test("a hosted page copies a link to itself, which opens the game", async (t) => {
  const address = await host(t);
  const arcade = await visit(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, { address });
  await arcade.paste(`Look at this!\n> ${DAILY.replace(/.{60}/g, "$&\n> ")}`);
  await arcade.tap("Share");
  await arcade.expect("Copied");
  const message = await arcade.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(message, arcade.terminal(["share", DAILY]).trimEnd().replace(DAILY, `${address}#${DAILY}`));
  const friend = await visit(t, PHONE, { address: message.split("\n").at(-1) });
  await friend.expect("9290", "Race it");
});

test("Share uses the system's sheet where there is one, and a file shares the bare code", async (t) => {
  const before = () => (navigator.share = async ({ text }) => void (window.shared = text));
  const arcade = await visit(t, PHONE, { before, address: `${PAGE.href}#${DAILY}` });
  await arcade.tap("Share");
  assert.equal(await arcade.page.evaluate(() => window.shared), arcade.terminal(["share", DAILY]).trimEnd());
});

test("a picked recording becomes a GIF", async (t) => {
  const arcade = await visit(t, PHONE);
  await arcade.tap("Files");
  const [chooser] = await Promise.all([arcade.page.waitForEvent("filechooser"), arcade.tap("Pick a file")]);
  await chooser.setFiles({ name: "snake.ron", mimeType: "text/plain", buffer: golden("snake-caught.ron") });
  await arcade.tap("Watch");
  const { name, bytes } = await arcade.download("GIF");
  const size = await arcade.page.evaluate(async (bytes) => (await createImageBitmap(new Blob([Uint8Array.from(bytes)]))).width, [...bytes]);
  assert.deepEqual([name, `${bytes.subarray(0, 6)}`], ["step-arcade.gif", "GIF89a"]);
  assert.ok(size > 100);
});

test("a bad file or link gets the terminal's message", async (t) => {
  const arcade = await visit(t, PHONE);
  const won = `${golden("pacman-won.ron")}`;
  const files = [
    ["verify", "cut.ron", won.slice(0, 700)],
    ["verify", "edited.ron", won.replace("score: 5610", "score: 9999")],
    ["verify", "newer.ron", won.replace("format: 1", "format: 9")],
    ["verify", "cut.txt", DAILY.slice(0, 99)],
  ];
  for (const [command, name, contents] of files) {
    await arcade.drop(name, contents);
    const [notice, printed] = [await arcade.notice(), arcade.terminal([command, name], { [name]: contents })];
    assert.ok(notice.includes(name) && printed.includes(notice), `${notice}\nis not in\n${printed}`);
  }
  for (const [name, contents, cause] of [["typo.txt", "#####\n#Pcx#\n#####", "#Pc»x«#"], ["empty.txt", "", "has no game code"], ["photo.png", [0x89, 0x50, 0, 0xff], "not a text file"]]) {
    await arcade.drop(name, contents);
    await arcade.expect(name, cause);
  }
  for (const code of [DAILY.slice(0, 99), DAILY.replace("Ahwv", "Ahwx")]) {
    await arcade.follow(code);
    await arcade.expect("link: ");
    const [cause, printed] = [(await arcade.notice()).replace("link: ", ""), arcade.terminal(["verify", code])];
    assert.ok(printed.includes(cause), `${cause}\nis not in\n${printed}`);
  }
});

test("files as people save them open like clean ones", async (t) => {
  const arcade = await visit(t, DESKTOP);
  const forms = [(text) => `\ufeff${text.replaceAll("\n", "\r\n")}`, (text) => Buffer.from(`\ufeff${text}`, "utf16le")];
  for (const [number, form] of forms.entries()) {
    await arcade.drop("WON.RON.txt", form(`${golden("pacman-won.ron")}`));
    await arcade.expect("5610", "Race it");
    await arcade.drop(`Labirinto nº ${number}.txt`, form("####\n#Pc#\n####\n"));
    await arcade.expect("OWN MAPS", "Labirinto nº");
  }
});

test("names and map text stay text", async (t) => {
  const arcade = await visit(t, DESKTOP);
  const markup = "<img src=x>&lt;";
  await arcade.tap("Settings", "Name");
  await arcade.page.fill("#field", markup);
  await arcade.press("Enter");
  await arcade.drop(`${markup}.txt`, `####\n#P${markup}\n####`);
  await arcade.expect("img src=x>&lt;");
  await arcade.drop(`${markup}.txt`, "####\n#Pc#\n####");
  await arcade.tap("<img");
  await arcade.press("d");
  await arcade.wait(8);
  await arcade.tap("Main menu", "Scores");
  await arcade.expect(`(normal, ${markup})`, `1 you (${markup})`);
  assert.equal(await arcade.page.locator("img").count(), 0);
});
