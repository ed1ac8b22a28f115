// What a layer that runs the user's GLSL has besides its table: its source, its passes and its uniforms.
import { readUserGlsl, type DeclaredUniform } from 'shader-elements';
import { hyphenate } from '../../src/stack/user-glsl/hyphenate.js';
import { sources as transitions } from '../../elements/image-transition/preset-sources.js';
import { sources as shaders } from '../../elements/shader-effect/preset-sources.js';
import { element, isFile, type Markup, type Value } from '../editor/markup.js';
import { redraw } from '../editor/redraw.js';
import type { Layer } from './design.js';
import type { TagRow } from './tags.js';

export const SHADER_TAG = 'shader-effect';
export const SLIDESHOW_TAG = 'image-transition';

/** By tag and preset; the first is the default. They are read from the source, because the built library has them squeezed. */
const SOURCES: Record<string, Record<string, string>> = { [SHADER_TAG]: shaders, [SLIDESHOW_TAG]: transitions };

export const runsGlsl = (tag: string): boolean => tag in SOURCES;

// prettier-ignore
export const PASSES = {
  image: 'Image', 'buffer-a': 'Buffer A', 'buffer-b': 'Buffer B', 'buffer-c': 'Buffer C', 'buffer-d': 'Buffer D', common: 'Common',
};
export type Pass = keyof typeof PASSES;

export const CHANNELS = ['channel0', 'channel1', 'channel2', 'channel3'];

/** Where a layer keeps a pass's `code` or one of its channels. The image's are the tag's own attributes. */
export const passKey = (pass: Pass, name: string): string => (pass === 'image' ? name : `${pass}.${name}`);

/** The prefix works for every uniform, and keeps a link from naming `style` or an event handler. */
export function isShaderKey(tag: string, key: string, value: Value): boolean {
  if (/^uniform-[\w-]+$/.test(key)) return runsGlsl(tag);
  const isCode = /^(buffer-[a-d]|common)\.code$/.test(key) && !isFile(value);
  return tag === SHADER_TAG && (isCode || /^buffer-[a-d]\.channel[0-3]$/.test(key));
}

export const passesOf = ({ values }: Layer): Pass[] =>
  (Object.keys(PASSES) as Pass[]).filter((pass) => pass === 'image' || passKey(pass, 'code') in values);

const fetched = new Map<string, string>();

/** The text at a URL, which is empty until it has come. The tag itself reports a failure. */
function sourceAt(url: string): string {
  if (!fetched.has(url)) {
    fetched.set(url, '');
    fetch(url)
      .then(async (response) => response.ok && fetched.set(url, await response.text()))
      .then(redraw, () => {});
  }
  return fetched.get(url)!;
}

/** The GLSL in force. */
export function sourceOf({ tag, values }: Layer, pass: Pass): string {
  const own = values[passKey(pass, 'code')];
  if (own !== undefined) return `${own}`;
  if (values.shader) return sourceAt(`${values.shader}`);
  const presets = Object.entries(SOURCES[tag]);
  return (presets.find(([name]) => name === values.preset) ?? presets[0])[1];
}

/** A script child for each pass that the user has written. */
export const scriptsOf = (layer: Layer): Markup[] =>
  passesOf(layer)
    .filter((pass) => passKey(pass, 'code') in layer.values)
    .map((pass) => {
      const inputs = CHANNELS.map((name) => [`data-${name}`, layer.values[passKey(pass, name)]]);
      const own = pass === 'image' ? {} : { 'data-pass': pass, ...Object.fromEntries(inputs) };
      return element('script', { type: 'x-shader/x-fragment', ...own }, sourceOf(layer, pass));
    });

/** The inputs that the tag itself feeds, as Shadertoy does. */
const INPUT = /^i(Resolution|Time|TimeDelta|Frame|FrameRate|Date|Mouse|SampleRate|Channel\w+)$/;

/** A source states no ranges, so a slider reaches the power of ten above twice the number. */
function sliderFor(value: number, least: number): [number, number] {
  const reach = Math.max(least, 10 ** Math.ceil(Math.log10(2 * Math.abs(value) || 1)));
  return [value < 0 ? -reach : 0, reach];
}

function uniformRow({ name, param, initial }: DeclaredUniform): TagRow {
  const value = param.default;
  const isColor =
    param.parse('red') && param.kind === 'vector' && ![value].flat().some((part) => +part! < 0 || +part! > 1);
  const isLong = Array.isArray(value) && value.length > 4;
  return {
    ...param,
    name,
    label: name,
    attribute: `uniform-${hyphenate(name)}`,
    group: 'Uniforms',
    kind: isColor ? 'color' : param.kind,
    // An array is padded with zeros to its length.
    default: isLong ? initial : value,
    slider: typeof value === 'number' ? sliderFor(value, param.kind === 'integer' ? 10 : 0) : undefined,
    motion: ['number', 'integer', 'vector'].includes(param.kind) && !isLong,
  };
}

function declaredIn(source: string, commentedDefaults: boolean): DeclaredUniform[] {
  try {
    return readUserGlsl(source, [], commentedDefaults).declared;
  } catch {
    // The tag reports a source that cannot be read.
    return [];
  }
}

/** Rows like the catalog's, for the uniforms that any pass declares. */
export function uniformRows(layer: Layer): TagRow[] {
  const declared = passesOf(layer).flatMap((pass) => declaredIn(sourceOf(layer, pass), layer.tag === SLIDESHOW_TAG));
  return [
    ...new Map(declared.filter(({ name }) => !INPUT.test(name)).map((one) => [one.name, uniformRow(one)])).values(),
  ];
}
