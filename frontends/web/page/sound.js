// The speaker. A browser allows it from the first touch or key on.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();

/** A sound that has waited longer for the speaker is dropped. */
const STALE_MILLIS = 150;

/** @type {() => void} */
export function wakeSpeaker() {
  // Those that were cut off, as by a call, must not go on later.
  speaker ??= Object.assign(new AudioContext(), { onstatechange: () => speaker?.state !== "running" && hush() });
  void speaker.resume();
}

/** @type {() => void} */
export function wakeSpeakerOnInput() {
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, wakeSpeaker, { capture: true });
}

/** @type {(samples: Float32Array, rate: number) => void} */
export function play(samples, rate) {
  if (!speaker) return;
  const buffer = speaker.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const voice = new AudioBufferSourceNode(speaker, { buffer });
  voice.connect(speaker.destination);
  voice.onended = () => voices.delete(voice);
  const asked = performance.now();
  /** @type {() => void} */
  const start = () => {
    if (speaker?.state !== "running" || performance.now() - asked > STALE_MILLIS) return;
    voices.add(voice);
    voice.start();
  };
  if (speaker.state === "running") start();
  else speaker.addEventListener("statechange", start, { once: true });
}

/** @type {() => void} */
export const hush = () => voices.forEach((voice) => voice.stop());
