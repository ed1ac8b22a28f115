import * as library from 'shader-elements';
import { solidUrl } from './images.js';
import { markup } from './tags.js';

/** Every built-in tag that draws, as `[name, class]`. */
export const effects = Object.values(library).flatMap((value) =>
  value?.definition ? [[customElements.getName(value), value]] : [],
);

export const slides = [solidUrl(255, 0, 0), solidUrl(0, 0, 255)].map((src) => `<img src="${src}">`).join('');

/** What a tag needs beyond its defaults to differ from one thirtieth of a second to the next: attributes and content. */
const LIVELY = {
  'color-grade': [{ speed: 2 }],
  'dissolve-reveal': [{ progress: 'loop(0.3, 0.7 / 2s linear)' }],
  'letter-motion': [{ text: 'Hello', preset: 'ripple' }],
  'image-transition': [{ progress: 'loop(0.1, 0.9 / 2s linear)' }, slides],
};

/** Markup for a tag that shows something and keeps moving. */
export function lively(name, attributes) {
  const [more, content] = LIVELY[name] ?? [];
  return markup(name, { ...more, ...attributes }, content);
}

/** Whether a preset shows nothing until a pointer has moved. */
export const waitsForPointer = (name, preset) => name === 'pixel-particles' && preset === 'trail';

/** Whether a preset changes only with its values, as a lamp does with its `focal-point`. */
export const isStill = (name, preset) => name === 'holo-foil' && preset === 'spotlight';
