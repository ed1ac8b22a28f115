// Sound that tests make for themselves, and a tag that shows levels.
import { defineEffect, number, standalone } from 'shader-elements';
import { mediabunny, once } from './media.js';
import { markup, pixels } from './tags.js';

export const RATE = 48000;

/** A signal is a function from seconds to a sample. */
export const tone =
  (hertz, amplitude = 0.5) =>
  (time) =>
    amplitude * Math.sin(2 * Math.PI * hertz * time);

export const silence = () => 0;

/** Each signal for one second. */
export const inTurn =
  (...signals) =>
  (time) =>
    signals[Math.floor(time)]?.(time) ?? 0;

/** A quiet voice: a vowel's harmonics on a wandering pitch, in four syllables a second that peak at 0.125 s, 0.375 s… */
export function speech(time) {
  const phase = 2 * Math.PI * (130 * time + Math.sin(5 * time));
  const vowel = [0.5, 0.7, 0.4, 0.8, 1, 0.5, 0.2, 0.3].reduce(
    (sum, gain, i) => sum + gain * Math.sin((i + 1) * phase),
    0,
  );
  return 0.05 * Math.sin(4 * Math.PI * time) ** 2 * vowel;
}

/** A mono WAV file of 16 bits. */
export function wav(signal, seconds, rate = RATE) {
  const samples = Int16Array.from({ length: seconds * rate }, (_, i) => 32767 * signal(i / rate));
  const bytes = samples.byteLength;
  const sizes = (...values) => Uint32Array.from(values);
  const format = [sizes(16), Uint16Array.of(1, 1), sizes(rate, 2 * rate), Uint16Array.of(2, 16)];
  const parts = ['RIFF', sizes(36 + bytes), 'WAVEfmt ', ...format, 'data', sizes(bytes), samples];
  return new Blob(parts, { type: 'audio/wav' });
}

/** The same as Opus in WebM. */
export async function webm(signal, seconds) {
  const { AudioBufferSource, BufferTarget, Output, Quality, WebMOutputFormat } = await mediabunny();
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new AudioBufferSource({ codec: 'opus', quality: new Quality('high') });
  const buffer = new AudioBuffer({ length: seconds * RATE, sampleRate: RATE });
  buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = signal(i / RATE)));
  output.addAudioTrack(source);
  await output.start();
  await source.add(buffer);
  await output.finalize();
  return new Blob([output.target.buffer], { type: 'audio/webm' });
}

const players = [];

afterEach(() => {
  for (const audio of players.splice(0)) audio.remove();
});

/** An `<audio id="song">` that is on the page until the test ends, and knows its length. */
export async function player(file) {
  const src = file instanceof Blob ? URL.createObjectURL(file) : file;
  const audio = Object.assign(document.createElement('audio'), { id: 'song', preload: 'auto', src });
  players.push(document.body.appendChild(audio));
  await once(audio, 'loadedmetadata');
  return audio;
}

export async function seek(audio, time) {
  audio.currentTime = time;
  await once(audio, 'seeked');
}

defineEffect(
  'sound-meter',
  standalone({
    params: { whole: number(0), low: number(0), high: number(0) },
    glsl: 'vec4 paint(vec2 uv) { return vec4(toLinear(vec3(whole, low, high)), 1); }',
  }),
);

/** Shows the whole sound in red, the bass in green and the treble in blue. */
export const meter = (attributes) =>
  markup('sound-meter', { width: 16, whole: 'sound(0, 1)', low: 'bass(0, 1)', high: 'treble(0, 1)', ...attributes });

/** The three levels that a meter shows. */
export const levels = (tag) =>
  pixels(tag)
    .at(1, 1)
    .slice(0, 3)
    .map((byte) => byte / 255);
