// What comes in and goes out: files, pasted text and shared games.

import { byId, make } from "./elements.js";

/**
 * @typedef {object} Receiver
 * @property {(name: string | undefined, text: string) => string | null} open Returns what is wrong with it.
 * @property {(words: string) => void} warn
 */

const MOST_BYTES = 16 * 2 ** 20;
const DOWNLOAD_MILLIS = 60_000;

/**
 * It stays until the next screen.
 * @type {(words: string) => void}
 */
const toast = (words) => byId("toast").replaceChildren(make("p", {}, words));

/**
 * Unlike `file.text()`, a reader heeds UTF-16's byte order mark.
 * @type {(file: File) => Promise<string>}
 */
const textOf = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: reject });
  reader.readAsText(file);
});

/** @type {(files: FileList | null, receiver: Receiver) => Promise<void>} */
async function openFiles(files, { open, warn }) {
  const problems = [];
  for (const file of Array.from(files ?? [])) {
    if (file.size > MOST_BYTES) problems.push(`${file.name} is larger than the limit of 16 MiB.`);
    else problems.push(await textOf(file).then((text) => open(file.name, text), () => `${file.name} cannot be read. Is it a folder?`));
  }
  if (problems.some(Boolean)) warn([...new Set(problems.filter(Boolean))].join("\n"));
}

/** @type {(receiver: Receiver) => void} */
export function acceptFiles(receiver) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    if (!data || (data.files.length === 0 && event.target === byId("field"))) return;
    event.preventDefault();
    if (data.files.length > 0) void openFiles(data.files, receiver);
    else receiver.open(undefined, data.getData("text/plain"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.onchange = () => openFiles(picker.files, receiver).then(() => (picker.value = ""));
}

/** @type {() => void} */
export const pickFile = () => byId("picker").click();

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
}

/**
 * A hosted page shares a link to itself. A file's address is of no use to a friend.
 * @type {(code: string) => string}
 */
export const linkTo = (code) => (location.protocol.startsWith("http") ? `${location.href.split("#")[0]}#${code}` : code);

/** @type {(text: string) => Promise<void>} */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it to a friend.");
  } catch {
    getSelection()?.selectAllChildren(/** @type {Node} */ (document.querySelector("code")));
    toast(document.execCommand("copy") ? "Copied. Paste it to a friend." : "This browser will not copy it. It is selected, for you to copy.");
  }
}

/** @type {() => Promise<void>} */
export const copyLink = () => copy(document.querySelector("code")?.textContent ?? "");

/** @type {(words: string, code: string) => Promise<void>} */
export async function share(words, code) {
  const text = words + linkTo(code);
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copy(text);
}
