// What comes in and goes out: files, pasted text and shared games.

import { byId, make } from "./elements.js";

/** @typedef {(name: string | undefined, text: string) => void} Open */

const MOST_BYTES = 16 * 2 ** 20;
const DOWNLOAD_MILLIS = 60_000;

/**
 * It stays until the next key or touch.
 * @type {(words: string) => void}
 */
function toast(words) {
  const line = make("p", {}, words);
  byId("toast").replaceChildren(line);
  for (const type of ["keydown", "pointerdown", "popstate"]) addEventListener(type, () => line.remove(), { once: true });
}

/**
 * Unlike `file.text()`, a reader heeds UTF-16's byte order mark.
 * @type {(file: File) => Promise<string>}
 */
const textOf = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: reject });
  reader.readAsText(file);
});

/** @type {(files: FileList | null, open: Open) => Promise<void>} */
async function openFiles(files, open) {
  for (const file of Array.from(files ?? [])) {
    if (file.size > MOST_BYTES) toast(`${file.name} is larger than the limit of 16 MiB.`);
    else await textOf(file).then((text) => open(file.name, text), () => toast(`${file.name} cannot be read. Is it a folder?`));
  }
}

/** @type {(open: Open) => void} */
export function acceptFiles(open) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    if (!data || (data.files.length === 0 && event.target === byId("field"))) return;
    event.preventDefault();
    if (data.files.length > 0) void openFiles(data.files, open);
    else open(undefined, data.getData("text/plain"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** @type {(open: Open) => void} */
export function pickFile(open) {
  const picker = make("input", { type: "file", multiple: "" });
  picker.onchange = () => openFiles(picker.files, open);
  picker.click();
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

/**
 * A hosted page shares a link to itself. A file's address is of no use to a friend.
 * @type {(words: string, code: string) => Promise<void>}
 */
export async function share(words, code) {
  const text = words + (location.protocol.startsWith("http") ? new URL(`#${code}`, location.href).href : code);
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it to a friend.");
  } catch {
    toast("This browser will not copy it. Select the code, and copy that.");
  }
}
