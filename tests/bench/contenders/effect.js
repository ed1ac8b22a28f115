// One of our effects in each box. The variant is a key of EFFECTS, or the name of any tag with its defaults.
import { addTag } from '../page/tags.js';

const CARD = '<div style="height:100%;border-radius:16px;background:#181a26"></div>';

/** The tag and its attributes, which may depend on the box's seed, and its content. */
// prettier-ignore
const EFFECTS = {
  marble:   () => ['flow-field', { pattern: 'marble' }],
  'auto-mesh':   () => ['mesh-gradient', { fps: 'auto' }],
  'auto-marble': () => ['flow-field', { pattern: 'marble', fps: 'auto' }],
  'auto-rays':   () => ['light-rays', { fps: 'auto' }],
  speaking: () => ['voice-orb', { state: 'speaking' }],
  water:    () => ['glass-pane', { pattern: 'water', src: '/photo.png', fit: 'cover' }],
  heat:     () => ['heat-glow', { src: '/logo.png' }],
  'heat-inset': () => ['heat-glow', { src: '/logo.png', inset: 0.125 }],
  beam:     (seed) => ['emissive-waves', { preset: 'beam', 'time-offset': seed }, CARD],
  glow:     (seed) => ['emissive-waves', { src: '/docs/media/logo.svg', bloom: 0, 'time-offset': seed }],
  bloom:    (seed) => ['emissive-waves', { src: '/docs/media/logo.svg', bloom: 1, 'time-offset': seed }],
  playing:  (seed) => ['emissive-waves', { src: '/docs/media/logo.svg', bloom: 0, 'time-offset': seed }],
  motion:   (seed) => ['emissive-waves', { src: '/docs/media/logo.svg', bloom: 0, 'time-offset': seed, intensity: 'loop(0.5, 1 / 2s)' }],
};

/** What a tag needs beyond its defaults to move at all. */
// prettier-ignore
const MOVING = {
  'letter-motion': { text: 'Say hello', preset: 'ripple' },
  'pixel-art': { 'auto-rotate': '' }, 'toon-shade': { 'auto-rotate': '' },
  'dissolve-reveal': { progress: 'loop(0.2, 0.8)' }, 'image-transition': { progress: 'loop(0.2, 0.8)' },
  'half-tone': { strength: 'loop(0.5, 1 / 1s)' }, 'color-grade': { strength: 'loop(0.2, 1 / 1s)' }, 'glass-pane': { pattern: 'water' },
};

export default (boxes, { variant }) => {
  for (const box of boxes) {
    const slides = variant === 'image-transition' ? '<img src="/photo.png"><img src="/trace.png">' : '';
    const [name, attributes, content = slides] = EFFECTS[variant]?.(box.seed) ?? [
      variant,
      { 'time-offset': box.seed, ...MOVING[variant] },
    ];
    addTag(box, name, attributes, { innerHTML: content });
  }
};
