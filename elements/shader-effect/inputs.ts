import type { Uniforms } from '../../src/index.js';
import type { Moment } from './binding.js';
import type { Mouse } from './mouse.js';

const FRAME_RATE = 60;

const date = new Date(0);

/** The local date `time` seconds after the page opened, which is the present for a tag that has just been playing. */
function writeDate(out: Float32Array, { time }: Moment): void {
  date.setTime(performance.timeOrigin + time * 1000);
  out[0] = date.getFullYear();
  out[1] = date.getMonth();
  out[2] = date.getDate();
  out[3] = date.getHours() * 3600 + date.getMinutes() * 60 + date.getSeconds() + date.getMilliseconds() / 1000;
}

type Write = (out: Float32Array, moment: Moment) => void;

/** The inputs that follow from the moment alone. */
const WRITERS: Record<string, Write> = {
  iResolution(out, { width, height }) {
    out[0] = width;
    out[1] = height;
    out[2] = 1;
  },
  iTime(out, { time }) {
    out[0] = time;
  },
  iFrame(out, { time, step }) {
    // The nudge keeps a time of exactly n/60 in frame n, however it was rounded.
    out[0] = step ?? Math.max(0, Math.floor(time * FRAME_RATE + 1e-6));
  },
  iChannelTime: (out, { time }) => out.fill(time),
  iDate: writeDate,
};

const CONSTANTS: Uniforms = { iTimeDelta: 1 / FRAME_RATE, iFrameRate: FRAME_RATE, iSampleRate: 44100 };
const LENGTHS: Record<string, number> = { iChannelTime: 4, iChannelResolution: 12 };

export const dependsOnTime = (inputs: Record<string, string>): boolean =>
  !!(inputs.iTime || inputs.iFrame || inputs.iDate || inputs.iChannelTime);

/**
 * Adds the inputs that a source uses to `uniforms`, and returns the function that brings them up to a moment. `sizes`
 * are those of the channels; one without is as large as the picture.
 */
export function addInputs(
  uniforms: Uniforms,
  inputs: Record<string, string>,
  sizes: (Pick<Moment, 'width' | 'height'> | undefined)[],
  mouse?: Mouse,
): (moment: Moment) => void {
  const all: Record<string, Write> = {
    ...WRITERS,
    iMouse: (out, moment) => mouse!.write(out, moment),
    iChannelResolution(out, moment) {
      for (let n = 0; n < 4; n++) {
        out[3 * n] = (sizes[n] ?? moment).width;
        out[3 * n + 1] = (sizes[n] ?? moment).height;
        out[3 * n + 2] = 1;
      }
    },
  };
  const writers: Write[] = [];
  const arrays: Float32Array[] = [];
  for (const name in inputs) {
    if (name in CONSTANTS) uniforms[name] = CONSTANTS[name];
    if (!all[name]) continue;
    // Ports often declare `vec2 iResolution` for themselves. A typed array ignores what is written past its end.
    const array = new Float32Array(LENGTHS[name] ?? (+inputs[name].slice(-1) || 1));
    uniforms[name] = array;
    arrays.push(array);
    writers.push(all[name]);
  }
  return (moment) => {
    for (let i = 0; i < writers.length; i++) writers[i](arrays[i], moment);
  };
}
