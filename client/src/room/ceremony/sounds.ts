/** The score of every sound. A phone's speaker plays little below 400 Hz, so each has its body above that. */
import { ease, type Shape, Synthesizer, wave } from "./instruments";

const SAMPLE_RATE = 32_000;
const NIGHT_SECONDS = 24;
/** The end of a loop is laid over its start for this many seconds, so that it has no seam. */
const OVERLAP = 2;

interface Score {
  seconds: number;
  level: number;
  echo: number;
  loops?: boolean;
  play(synth: Synthesizer): void;
}

/** Wind and leaves never stop, since they fill the pitches at which sleeves and fingers rustle. */
function night(synth: Synthesizer): void {
  const length = NIGHT_SECONDS + OVERLAP;
  const crossfade: Shape = (time) => Math.sqrt(ease(time / OVERLAP) * ease((length - time) / OVERLAP));
  const gust: Shape = (time) => 0.6 * wave(2 / NIGHT_SECONDS, time) + 0.4 * wave(5 / NIGHT_SECONDS, time + 1);
  const blowing = (level: number, lag: number): Shape => {
    return (time) => level * crossfade(time) * (1 + 0.3 * gust(time - lag));
  };
  synth.hiss(0, length, (time) => 520 + 160 * gust(time), 1.4, blowing(0.42, 0));
  synth.hiss(0, length, (time) => 880 + 240 * gust(time - 0.5), 9, blowing(0.3, 0.5));
  synth.hiss(0, length, 2_400, 0.8, blowing(0.085, 1.2));

  for (const [pitch, chirps, level] of [
    [4_150, 37, 0.06],
    [4_600, 53, 0.035],
    [3_650, 29, 0.028],
  ] as const) {
    const period = NIGHT_SECONDS / chirps;
    const chirp: Shape = (time) => (time % period < 0.12 ? level * wave(1 / 0.08, time % period) ** 2 : 0);
    synth.tone(0, NIGHT_SECONDS, pitch, chirp);
  }

  const hoot = (at: number, length: number, level: number) => {
    const pitch: Shape = (time) => 470 + 35 * wave(0.6 / length, time);
    synth.tone(at, length, pitch, (time) => level * wave(0.5 / length, time) ** 2, [1, 0.15]);
  };
  for (const [at, level] of [
    [5, 0.16],
    [16.5, 0.11],
  ] as const) {
    hoot(at, 0.45, level);
    hoot(at + 0.95, 0.18, level * 0.7);
    hoot(at + 1.25, 0.85, level);
  }
}

function dawn(synth: Synthesizer): void {
  synth.strings(0, 4.2, [62, 69, 74, 78], 0.04);
  for (const [step, note] of [74, 78, 81, 86].entries()) synth.pluck(0.1 + step * 0.22, note, 0.17, 2.4);
  synth.bird(0.9, 2_900, 900, 3, 0.11);
  synth.bird(1.7, 4_100, -1_100, 4, 0.07);
  synth.bird(2.6, 2_700, 1_100, 2, 0.09);
  synth.bird(3.2, 3_900, -800, 5, 0.05);
}

/** A church bell's partials, of which the minor third makes it mournful. The close pairs beat. */
const BELL = [
  [0.5, 0.25, 5],
  [1, 0.4, 5],
  [1.19, 0.55, 4.5],
  [1.5, 0.2, 3],
  [2, 0.8, 4.5],
  [2.006, 0.3, 4.5],
  [2.52, 0.2, 2],
  [3, 0.4, 2.2],
  [4.1, 0.22, 1.2],
  [5.4, 0.12, 0.6],
];

function knell(synth: Synthesizer): void {
  synth.strike(0, 294, 0.2, BELL);
  synth.strike(1.9, 294, 0.13, BELL);
}

function tick(synth: Synthesizer): void {
  synth.strike(0, 1_050, 0.4, [
    [1, 1, 0.16],
    [1.62, 0.4, 0.08],
    [2.7, 0.2, 0.04],
  ]);
}

function fanfare(synth: Synthesizer): void {
  const call = [
    [0, 0.2, 67],
    [0.2, 0.2, 72],
    [0.4, 0.2, 76],
    [0.6, 0.55, 79],
    [1.15, 0.2, 76],
  ] as const;
  for (const [at, length, note] of call) synth.horn(at, length, note, 0.3);
  for (const note of [60, 72, 76, 79]) synth.horn(1.35, 2, note, 0.11);
  for (const [step, note] of [84, 88, 91, 96].entries()) synth.pluck(1.4 + step * 0.12, note, 0.07);
  synth.drum(0.6, 0.12);
  synth.drum(1.35, 0.12);
}

function menace(synth: Synthesizer, level: number): void {
  synth.drum(0, 0.25);
  synth.drum(0.45, 0.18);
  synth.strings(0, 4.4, [50, 62, 65, 69], level);
}

function pack(synth: Synthesizer): void {
  menace(synth, 0.03);
  synth.howl(0.4, 3.2, 74, 0.22);
  synth.howl(1.5, 2.9, 77, 0.11);
}

/** For a pack that a theme has made human. */
function gang(synth: Synthesizer): void {
  menace(synth, 0.03);
  for (const [step, note] of [69, 74, 77, 76].entries()) synth.horn(0.5 + step * 0.4, 0.45, note, 0.26);
  synth.horn(2.1, 1.9, 74, 0.26);
}

/** A tune that tiptoes downstairs, and winks. */
function mischief(synth: Synthesizer): void {
  for (const [step, note] of [79, 78, 77, 76, 72, 75, 76].entries()) {
    synth.pluck(step * 0.24 + (step % 2) * 0.07, note, 0.32, 0.9);
  }
  for (const note of [72, 79, 84]) synth.pluck(2, note, 0.14, 2);
}

/** A music box over a chord that never resolves. */
function loner(synth: Synthesizer): void {
  synth.strings(0, 4.4, [59, 65, 71, 72], 0.035);
  for (const [step, note] of [83, 79, 77, 72, 71].entries()) synth.pluck(0.2 + step * 0.5, note, 0.26, 2.4);
}

function lovers(synth: Synthesizer): void {
  synth.strings(0, 4.4, [65, 69, 72, 76], 0.035);
  for (const [step, note] of [65, 69, 72, 76, 77, 81, 84].entries())
    synth.pluck(step * 0.17, note, 0.17, 2.4);
  for (const note of [81, 84]) synth.pluck(1.7, note, 0.14, 2.6);
}

/** Three bare fifths, falling. */
function nobody(synth: Synthesizer): void {
  for (const [step, note] of [69, 67, 64].entries()) {
    synth.strings(step * 0.9, 1.4 + step * 0.5, [note, note + 7], 0.08);
  }
}

const SCORES = {
  night: { seconds: NIGHT_SECONDS, level: 1.05, echo: 0.4, loops: true, play: night },
  dawn: { seconds: 5, level: 1, echo: 0.6, play: dawn },
  knell: { seconds: 6, level: 1, echo: 0.6, play: knell },
  tick: { seconds: 0.5, level: 1, echo: 0.1, play: tick },
  ballot: { seconds: 1, level: 1, echo: 0.3, play: (synth) => synth.drum(0, 0.26) },
  fanfare: { seconds: 4.5, level: 1, echo: 0.6, play: fanfare },
  pack: { seconds: 5.2, level: 1, echo: 0.8, play: pack },
  gang: { seconds: 5.2, level: 1, echo: 0.6, play: gang },
  mischief: { seconds: 4, level: 1, echo: 0.4, play: mischief },
  loner: { seconds: 5.2, level: 1, echo: 0.8, play: loner },
  lovers: { seconds: 5.2, level: 1, echo: 0.6, play: lovers },
  nobody: { seconds: 5, level: 1.4, echo: 0.7, play: nobody },
} satisfies Record<string, Score>;

export type Sound = keyof typeof SCORES;

export const SOUNDS = Object.keys(SCORES) as Sound[];

/** Records a sound. The browser does the work off the page's thread. */
export async function record(sound: Sound): Promise<AudioBuffer> {
  const { seconds, level, echo, loops, play }: Score = SCORES[sound];
  const length = seconds * SAMPLE_RATE;
  const context = new OfflineAudioContext(1, length + (loops ? OVERLAP * SAMPLE_RATE : 0), SAMPLE_RATE);
  play(new Synthesizer(context, level, echo));
  const whole = (await context.startRendering()).getChannelData(0);
  const samples = whole.slice(0, length);
  whole.subarray(length).forEach((sample, index) => {
    samples[index] = (samples[index] ?? 0) + sample;
  });
  const recording = context.createBuffer(1, length, SAMPLE_RATE);
  recording.copyToChannel(samples, 0);
  return recording;
}
