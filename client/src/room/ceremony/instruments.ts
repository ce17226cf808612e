/** Instruments made of Web Audio's oscillators, noise and filters. Times are in seconds, and pitches in hertz. */

/** A value that changes with the seconds since a note began. */
export type Shape = (time: number) => number;

const TAU = 2 * Math.PI;
/** How many times a second a shape is sampled. */
const STEPS = 1_000;

/** A note's pitch, by its MIDI number: 60 is middle C. */
const pitchOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

/** Rises from 0 to 1 as `share` does, with no corner at either end. */
export const ease = (share: number): number => Math.sin((Math.min(1, Math.max(0, share)) * Math.PI) / 2) ** 2;

export const wave = (hertz: number, time: number): number => Math.sin(TAU * hertz * time);

/** Plays notes into one recording, with a little reverb. */
export class Synthesizer {
  private readonly out: AudioNode;
  private seed = 1;

  constructor(
    private readonly context: BaseAudioContext,
    level: number,
    echo: number,
  ) {
    this.out = new GainNode(context, { gain: level });
    this.out.connect(context.destination);
    const reverb = new ConvolverNode(context, { buffer: this.noise(1.6, (time) => Math.exp(-4.5 * time)) });
    this.out
      .connect(new BiquadFilterNode(context, { frequency: 3_000 }))
      .connect(reverb)
      .connect(new GainNode(context, { gain: echo }))
      .connect(context.destination);
  }

  /** From 0 to 1. It is seeded, so that a sound is the same on every device. */
  random(): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }

  /** A pitched note. `overtones` are the strengths of its harmonics, from the first. */
  tone(at: number, length: number, pitch: number | Shape, level: Shape, overtones = [1]): void {
    const periodicWave = new PeriodicWave(this.context, { imag: [0, ...overtones] });
    const source = new OscillatorNode(this.context, { type: "custom", periodicWave });
    this.follow(source.frequency, at, length, pitch);
    this.play(source, source, at, length, level);
  }

  /** A band of noise round a pitch. A higher `narrowness` makes it whistle. */
  hiss(at: number, length: number, pitch: number | Shape, narrowness: number, level: Shape): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise(length) });
    const filter = new BiquadFilterNode(this.context, { type: "bandpass", Q: narrowness });
    this.follow(filter.frequency, at, length, pitch);
    this.play(source, source.connect(filter), at, length, level);
  }

  /** Something struck. Each partial is a multiple of the pitch, a strength, and the seconds that it rings. */
  strike(at: number, pitch: number, level: number, partials: number[][]): void {
    for (const [ratio = 1, strength = 1, rings = 1] of partials) {
      const fading: Shape = (time) => level * strength * ease(time / 0.003) * Math.exp((-6 * time) / rings);
      this.tone(at, rings, pitch * ratio, fading);
    }
  }

  /** A plucked string, or a music box. */
  pluck(at: number, note: number, level: number, rings = 1.6): void {
    const partials = [1, 0.4, 0.16, 0.07].map((strength, index) => [
      index + 1,
      strength,
      rings / (index + 1),
    ]);
    this.strike(at, pitchOf(note), level, partials);
  }

  /** A chord that swells and dies away. Each note is doubled a little out of tune, as in a string section. */
  strings(at: number, length: number, notes: number[], level: number): void {
    const swell: Shape = (time) =>
      level * ease(time / (length * 0.3)) * ease((length - time) / (length * 0.6));
    for (const note of notes) {
      for (const detune of [-0.05, 0.05]) {
        this.tone(at, length, pitchOf(note + detune), swell, [1, 0.55, 0.35, 0.18, 0.1, 0.05]);
      }
    }
  }

  horn(at: number, length: number, note: number, level: number): void {
    const pitch: Shape = (time) =>
      pitchOf(note - 0.4 * Math.exp(-40 * time) + 0.06 * ease(time) * wave(5, time));
    const breath: Shape = (time) => level * ease(time / 0.04) * ease((length - time) / (length * 0.5));
    this.tone(at, length, pitch, breath, [1, 0.75, 0.5, 0.28, 0.14, 0.06]);
  }

  /** Its upper partials and its slap are what a phone's speaker can play. */
  drum(at: number, level: number): void {
    this.strike(at, 180, level, [
      [1, 0.35, 0.5],
      [2.3, 0.5, 0.5],
      [3.6, 0.9, 0.45],
      [4.9, 0.4, 0.3],
    ]);
    this.hiss(at, 0.15, 900, 1, (time) => level * ease(time / 0.002) * Math.exp(-35 * time));
  }

  /** A few quick, sliding whistles. */
  bird(at: number, pitch: number, slide: number, calls: number, level: number): void {
    const length = 0.09;
    for (let call = 0; call < calls; call++) {
      const from = pitch * (1 + 0.08 * this.random());
      const whistle: Shape = (time) => from + slide * ease(time / length);
      this.tone(at + call * 0.13, length, whistle, (time) => level * wave(0.5 / length, time) ** 2);
    }
  }

  howl(at: number, length: number, note: number, level: number): void {
    const pitch: Shape = (time) =>
      pitchOf(
        note - 7 + 7 * ease(time / 0.55) - 5 * ease(time / length / 0.6 - 0.7) + 0.12 * wave(4.5, time),
      );
    const breath: Shape = (time) => level * ease(time / 0.4) * ease((length - time) / 1.1);
    this.tone(at, length, pitch, breath, [1, 0.3, 0.12, 0.04]);
  }

  private noise(length: number, level: Shape = () => 1): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = this.context.createBuffer(1, Math.ceil(length * sampleRate), sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) {
      samples[index] = (2 * this.random() - 1) * level(index / sampleRate);
    }
    return buffer;
  }

  private follow(parameter: AudioParam, at: number, length: number, shape: number | Shape): void {
    parameter.value = typeof shape === "number" ? shape : shape(0);
    if (typeof shape === "number") return;
    const curve = Float32Array.from({ length: length * STEPS + 1 }, (_, step) => shape(step / STEPS));
    parameter.setValueCurveAtTime(curve, at, length);
  }

  private play(source: AudioScheduledSourceNode, last: AudioNode, at: number, length: number, level: Shape) {
    const envelope = new GainNode(this.context);
    this.follow(envelope.gain, at, length, level);
    last.connect(envelope).connect(this.out);
    source.start(at);
    source.stop(at + length);
  }
}
