// Every sound is synthesised, so there is nothing to download.

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after the player has touched the page. */
function context() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume().catch(() => {});
  return audio.state === "running" ? audio : undefined;
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {{delay: number, length: number, volume: number}} shape
 */
function strike(source, output, { delay, length, volume }) {
  const start = source.context.currentTime + delay;
  const fade = new GainNode(source.context, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(volume, start + 0.004);
  fade.gain.exponentialRampToValueAtTime(0.0001, start + length);
  output.connect(fade).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

/**
 * @param {number[]} pitches in hertz
 * @param {number} gap seconds from one note to the next
 * @param {number} length
 */
function notes(pitches, gap, length) {
  const now = context();
  if (!now) return;
  for (const [index, frequency] of pitches.entries()) {
    const tone = new OscillatorNode(now, { type: "triangle", frequency });
    strike(tone, tone, { delay: index * gap, length, volume: 0.09 });
  }
}

export const sounds = {
  card() {
    const now = context();
    if (!now) return;
    const buffer = now.createBuffer(1, now.sampleRate / 8, now.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const hiss = new AudioBufferSourceNode(now, { buffer });
    const filter = hiss.connect(new BiquadFilterNode(now, { type: "bandpass", frequency: 2200 }));
    strike(hiss, filter, { delay: 0, length: 0.12, volume: 0.2 });
  },
  /** @type {(holes: number, seconds: number) => void} */
  peg: (holes, seconds) =>
    notes(
      Array.from({ length: seconds ? holes : 1 }, (_, hole) => 620 + hole * 14),
      seconds / holes,
      0.06,
    ),
  win: () => notes([523, 659, 784, 1047], 0.13, 0.7),
  loss: () => notes([392, 330], 0.2, 0.6),
};
