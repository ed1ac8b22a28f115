// A `v2` link left out every attribute that had its default. This writes in those whose defaults have changed since,
// where an attribute brings the look back. The values are those of that time, and stay as they are.
import type { Values } from '../editor/markup.js';
import type { Design, Layer } from './design.js';
import { presetIn, subjectOf } from './upgrade-v1.js';

/** These had no limit on contrast. Metal, foil and heat are drawn another way now, and keep the limit that suits that. */
// prettier-ignore
const UNLIMITED = [
  'color-grade', 'emissive-waves', 'glass-pane', 'half-tone', 'pixel-art', 'retro-screen', 'rim-light', 'snow-cover',
  'toon-shade', 'uv-transform',
];

/** By tag and preset. */
const PRESETS: Record<string, Record<string, Values>> = {
  'dissolve-reveal': {
    mist: { colors: '#fff, #c9d6ff', softness: '0.5', 'edge-width': '0.3', scale: '1.6' },
    portal: { distortion: '0.5' },
  },
  'heat-glow': {
    ember: { colors: '#4a0508, #b3130b, #ff5a0a, #ffb52e, #fff6d6' },
    infrared: { colors: '#1a0b5e, #7a1fb8, #e8337c, #ff8f2e, #fff0a6' },
    smoke: { colors: '#3214a8, #7b3dff, #ff5fc1, #ffc9a3, #fff' },
  },
  'holo-foil': { spotlight: { colors: '#7a6bff, #35c8ff, #d06bff' } },
  'liquid-metal': { gold: { colors: '#2b1400, #8a5408, #dfa72c, #ffe28c, #fffbe8' } },
};

const HEAT_COLORS = '#1b0f7a, #2b4bff, #23c6f5, #ffe873, #ff8a1e, #f5264f';
const EDGE_COLORS = '#fff3b0, #ffa21f, #f0350f, #5c0d12';

type Subject = 'text' | 'box' | 'logo' | 'other';

function drawnOn(design: Design): Subject {
  const { content, shared } = design;
  if (content) return (shared.subject ?? (content === 'heading' ? 'text' : 'box')) === 'text' ? 'text' : 'box';
  if (shared.text) return 'text';
  return (shared.src || shared.path) && subjectOf(design) === 'vector' ? 'logo' : 'other';
}

function oldDefaults({ tag, values: { preset, pattern } }: Layer, subject: Subject): Values {
  if (tag === 'rim-light' && subject === 'text') return { reach: '0' };
  if (tag === 'heat-glow' && (!preset || preset === 'thermal')) return { colors: HEAT_COLORS };
  if (preset) return presetIn(PRESETS[tag] ?? {}, preset) ?? {};
  if (tag === 'rim-light' && subject === 'logo') return { color: '#45c8ff' };
  if (tag === 'emissive-waves' && subject === 'logo') return { 'trace-out-width': '0.5', bloom: '0' };
  if (tag === 'dissolve-reveal' && pattern === 'draw') return { colors: EDGE_COLORS };
  if (tag === 'dissolve-reveal' && pattern === 'iris') return { 'edge-width': '0.2' };
  return {};
}

export function upgradeV2(design: Design): Design {
  const subject = drawnOn(design);
  const hasWords = subject === 'text' || subject === 'box';
  const layers = design.layers.map((layer) => ({
    tag: layer.tag,
    values: {
      ...(hasWords && UNLIMITED.includes(layer.tag) && { 'min-contrast': '0' }),
      ...oldDefaults(layer, subject),
      ...layer.values,
    },
  }));
  // A reveal took only the box, and left the label.
  const revealsBox = subject === 'box' && layers.some(({ tag }) => tag === 'dissolve-reveal');
  return { ...design, layers, shared: { ...(revealsBox && { subject: 'box' }), ...design.shared } };
}
