// One plain record for each tag, from its built parameter table and the doc comments in its source. The manifest, the
// editor data, the framework types, the reference and the playground's controls are all made from these.
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createProgram, inProject, readComments } from './program.js';
import { unionOf } from './rows.js';

export const tagNames = () => readdirSync(inProject('elements')).filter((name) => !name.includes('.'));

/** `draws` limits an event to the tags that draw, or to clocks, and `only` to one tag. */
const EVENTS = [
  { name: 'load', type: 'Event', description: 'Its files have loaded and are drawn.', draws: true },
  { name: 'error', type: 'ErrorEvent', description: 'Something failed. `message` names the cause.' },
  { name: 'progress', type: 'ProgressEvent', description: 'More of its files has arrived.', draws: true },
  { name: 'change', type: 'Event', description: '`index` has changed.', only: 'image-transition' },
  { name: 'play', type: 'Event', description: 'Time has started to run.' },
  { name: 'pause', type: 'Event', description: 'Time has stopped.' },
  { name: 'ended', type: 'Event', description: 'An animation with an end has reached it.' },
  {
    name: 'timeupdate',
    type: 'Event',
    description: 'Time has jumped, or changed its pace. It does not fire for each frame.',
    draws: false,
  },
];

/** Each parser is asked which of these it reads. */
const SUFFIXES = '% px s ms hz Hz fps deg turn rad grad rad/s deg/s %/s'.split(' ');
const NUMERIC = ['number', 'integer', 'size'];

const TYPES = {
  number: 'number',
  integer: 'number',
  size: 'number | string',
  flag: 'boolean',
  vector: 'number[]',
  list: 'number[]',
  audio: 'AudioInput',
};

/** The TypeScript type that the property reads back. */
function propertyType(param) {
  const plain = param.choices ? unionOf(param.choices) : (TYPES[param.kind] ?? 'string');
  const type = param.image ? 'ImageSource' : plain;
  return param.default === null ? `${type} | null` : type;
}

function describeRow(tag, name, param, comment, drawing) {
  if (!comment?.description) throw new Error(`<${tag}>: the row "${name}" has no doc comment.`);
  const { kind, min, max, unit, choices, expects } = param;
  const slider = comment.slider?.split(/\s+/).map(Number) ?? (min !== undefined && max !== undefined && [min, max]);
  return {
    name,
    kind,
    min,
    max,
    unit,
    choices,
    expects,
    default: param.default,
    description: comment.description,
    attribute: param.attribute ?? name.replace(/[A-Z]/g, '-$&').toLowerCase(),
    type: propertyType(param),
    image: param.image,
    motion: (drawing && ['number', 'integer', 'vector', 'color', 'colors'].includes(kind)) || undefined,
    bare: param.bare !== undefined || undefined,
    group: comment.group ?? 'Preset',
    slider: slider || undefined,
    suffixes: NUMERIC.includes(kind) ? SUFFIXES.filter((unit) => param.parse(`1${unit}`) !== undefined) : undefined,
    shared: drawing ? param.shared : undefined,
  };
}

/** Needs `dist` to be built. */
export async function readCatalog(program = createProgram()) {
  const catalog = [];
  for (const tag of tagNames()) {
    const exports = Object.entries(await import(pathToFileURL(inProject(`dist/${tag}.js`))));
    const pascalCase = tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    const [className, element] = exports.find(([name]) => name === pascalCase) ?? [];
    if (!element) continue;
    const { params, definition } = element;
    const { summary, rows, members } = readComments(program, tag, className);
    const presets = Object.keys(definition?.presets ?? {});
    catalog.push({
      tag,
      className,
      summary,
      members,
      presets,
      draws: !!definition,
      family: definition?.family,
      kind: definition?.kind,
      size: definition?.size ?? [300, 300],
      events: EVENTS.filter(({ draws, only = tag }) => draws !== !definition && only === tag),
      params: Object.entries(params)
        .filter(([name]) => name !== 'preset' || presets.length)
        .map(([name, param]) => describeRow(tag, name, param, rows[name], !!definition)),
    });
  }
  return catalog;
}
