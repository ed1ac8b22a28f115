// A `v1` link left out every attribute that had its default. This writes in those whose defaults have changed since.
// The values are those of release 0.1.0, and stay as they are.
import { given, isFile, type Values } from '../editor/markup.js';
import { startSize } from './design-markup.js';
import { SUBJECTS, type Design, type Layer } from './design.js';
import { MODEL } from './drop.js';

/** What a tag drew on. `vector` is an SVG or a path, and `none` left it to the maps. */
type Subject = 'text' | 'vector' | 'raster' | 'solid' | 'none';

/** Attributes as a link writes them. */
const read = (query = ''): Values => Object.fromEntries(new URLSearchParams(query.replace(/\s+/g, '&')));

const WAVES = `art-hue=0 gather=0 core=0 intensity=1 dim=0 bloom=0 trace-amount=1 trace-order=together trace-frequency=0.5
  trace-in-softness=0.5 trace-out-softness=0.5 trace-fill=round`;

/** By preset: what differs from today's, or from the line above. `standIn` is that of a tag with no subject and no preset. */
const WAVES_PRESETS: Record<string, string> = {
  neon: `color=#ff2d95 intensity=1.6 dim=1 trace-amount=0.9 trace-frequency=0.3 trace-order=sequence trace-in-softness=1
    trace-out-softness=1 bloom=1.3 inset=0.16`,
  circuit: 'color=#00e08a intensity=1.6 dim=0.75 trace-frequency=0.22 trace-out-softness=1 bloom=1.2 inset=0.06',
  heartbeat: 'color=#ff2447 intensity=1.3 dim=0.8 trace-amount=0.85 trace-out-softness=1 bloom=1.4 inset=0.14',
  scanner: 'color=#00c8ff intensity=1.1 dim=0.55 trace-frequency=0.4 trace-out-softness=1 bloom=1 inset=0.08',
  comet: `color=#00b7ff intensity=1.4 dim=0.85 hue-shift=-0.08 trace-frequency=0.35 trace-order=sequence trace-in-width=0.04
    trace-out-softness=1 bloom=1.2 inset=0.12`,
  standIn: 'color=#1fa2ff intensity=1.5 dim=0.82 trace-frequency=0.3 trace-out-softness=1 bloom=1.1 inset=0.13',
};

const SNOW_PRESETS: Record<string, string> = {
  powder: 'depth=0.04',
  frost: 'rime=false depth=0',
  blizzard: 'depth=0.05',
  moss: 'fresnel-color=#b5d957',
  ash: 'fresnel-color=#5c5654',
};

const TOON_OUTLINES: Record<string, string> = { anime: 'outline=1.25', comic: 'outline=3.5', chrome: 'outline=1.5' };

const PIXEL_COLUMNS: Record<string, string> = { handheld: '64', console: '72', sunset: '80', mosaic: '22' };

export const presetIn = <Entry>(table: Record<string, Entry>, name: unknown): Entry | undefined =>
  Object.hasOwn(table, `${name}`) ? table[`${name}`] : undefined;

function waves(values: Values, subject: Subject, showsStandIn: boolean): Values {
  const isVector = subject === 'text' || subject === 'vector';
  const preset = presetIn(WAVES_PRESETS, values.preset ?? (showsStandIn && 'standIn'));
  const light = isVector && !values['glow-map'] ? 'color=#0af cover=1' : 'color=white cover=0';
  const sweeps = (values['trace-sweep'] ?? (values.preset === 'scanner' ? 'linear' : 'none')) !== 'none';
  // Light had no route of its own on a raster or a model, and so lit all of it.
  const hadRoute = isVector || sweeps || values['trace-map'] || values['glow-map'];
  return {
    ...read(WAVES),
    ...read(light),
    ...read(preset ?? 'trace-out-width=0.5'),
    ...values,
    ...(!hadRoute && { 'trace-amount': '0' }),
  };
}

const SNOW: Record<Subject, string> = {
  text: 'proportional=false depth=0.045',
  vector: 'proportional=false depth=0.045',
  raster: 'proportional=false depth=0',
  solid: 'drifts=0',
  none: '',
};

function upgraded({ tag, values }: Layer, subject: Subject, showsStandIn: boolean): Values {
  const under = (...queries: (string | undefined)[]) => Object.assign({}, ...queries.map(read), values);
  if (tag === 'emissive-waves') return waves(values, subject, showsStandIn);
  if (tag === 'snow-cover') return under(SNOW[subject], presetIn(SNOW_PRESETS, values.preset));
  if (tag === 'toon-shade') return under(presetIn(TOON_OUTLINES, values.preset));
  if (tag === 'rim-light') return under('cover=0', subject === 'solid' ? '' : 'reach=0 clarity=1');
  if (tag === 'pixel-art' && subject === 'text' && values.preset !== 'one-bit' && !values['pixel-size'] && !values.rows)
    return under(`columns=${presetIn(PIXEL_COLUMNS, values.preset) ?? 32}`);
  if (tag === 'shader-effect' && (values.code || values.shader)) return under('channel0=none');
  return values;
}

export function subjectOf({ shared, layers: [{ tag, values }] }: Design): Subject {
  const src = isFile(shared.src) ? shared.src.name : (shared.src ?? '').replace(/[?#].*/, '');
  if (src) return MODEL.test(src) ? 'solid' : /\.svgz?$|^data:image\/svg/i.test(src) ? 'vector' : 'raster';
  if (shared.text || shared.path) return shared.text ? 'text' : 'vector';
  if (shared.shape) return 'solid';
  if (tag === 'emissive-waves') return values['glow-map'] || values['trace-map'] ? 'none' : 'vector';
  return tag === 'uv-transform' ? 'vector' : 'solid';
}

export function upgradeV1(design: Design): Design {
  const { shared, layers } = design;
  const subject = subjectOf(design);
  const isBare = !SUBJECTS.some((name) => shared[name]);
  const all = layers.map((layer, i) => upgraded(layer, subject, isBare && subject === 'vector' && !i));
  const ofRelease = {
    ...(!shared.width && !shared.height && startSize(layers[0].tag)),
    // Only the outermost tag's preset gave an inset.
    inset: all[0].inset,
    bleed: '0',
    lighting: subject === 'solid' && shared.src ? 'matte' : null,
    animation: /\.vrm$/i.test(`${shared.src}`) ? 'none' : null,
    'key-color': subject === 'raster' ? 'none' : null,
  };
  return {
    ...design,
    shared: given({ ...ofRelease, ...shared }),
    layers: layers.map(({ tag }, i) => ({ tag, values: given({ ...all[i], inset: null }) })),
  };
}
