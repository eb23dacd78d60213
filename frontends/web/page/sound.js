// The speaker. A browser allows it from the first touch or key on.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();

/** @type {() => void} */
export function wakeSpeakerOnInput() {
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => void (speaker ??= new AudioContext()).resume(), { capture: true });
  }
}

/** @type {(samples: Float32Array, rate: number) => void} */
export function play(samples, rate) {
  if (!speaker) return;
  const buffer = speaker.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const voice = new AudioBufferSourceNode(speaker, { buffer });
  voice.connect(speaker.destination);
  voice.onended = () => voices.delete(voice);
  voices.add(voice);
  voice.start();
}

/** @type {() => void} */
export const hush = () => voices.forEach((voice) => voice.stop());
