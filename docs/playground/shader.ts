// What a `<shader-effect>` layer has besides its table: its source, its passes and its uniforms.
import { flag, integer, map, number, text } from 'shader-elements';
import { hyphenate } from '../../elements/shader-effect/hyphenate.js';
import { presets } from '../../elements/shader-effect/presets.js';
import { element, isFile, type Markup, type Value } from '../editor/markup.js';
import { redraw } from '../editor/redraw.js';
import type { Layer } from './design.js';
import type { TagRow } from './tags.js';

export const SHADER_TAG = 'shader-effect';

// prettier-ignore
export const PASSES = {
  image: 'Image', 'buffer-a': 'Buffer A', 'buffer-b': 'Buffer B', 'buffer-c': 'Buffer C', 'buffer-d': 'Buffer D', common: 'Common',
};
export type Pass = keyof typeof PASSES;

export const CHANNELS = ['channel0', 'channel1', 'channel2', 'channel3'];

/** Where a layer keeps a pass's `code` or one of its channels. The image's are the tag's own attributes. */
export const passKey = (pass: Pass, name: string): string => (pass === 'image' ? name : `${pass}.${name}`);

/** The prefix works for every uniform, and keeps a link from naming `style` or an event handler. */
export const isShaderKey = (tag: string, key: string, value: Value): boolean =>
  tag === SHADER_TAG &&
  (/^(uniform-[\w-]+|buffer-[a-d]\.channel[0-3])$/.test(key) ||
    (/^(buffer-[a-d]|common)\.code$/.test(key) && !isFile(value)));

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

/** The GLSL in force. A preset's is read from its source, because the built library has it squeezed. */
export function sourceOf({ values }: Layer, pass: Pass): string {
  const own = values[passKey(pass, 'code')];
  if (own !== undefined) return `${own}`;
  return values.shader
    ? sourceAt(`${values.shader}`)
    : (presets[values.preset as keyof typeof presets] ?? presets.silk).code;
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

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const DECLARATION = /\buniform\s+(?:\w+p\s+)?(\w+)\s*(\[[^\]]*\])?([^;{]*);/g;
const DECLARATOR = /(\w+)\s*(\[[^\]]*\])?\s*(?:=((?:\((?:\([^()]*\)|[^()])*\)|[^,()])*))?/g;
const SHADERTOY_INPUT = /^i(Resolution|Time|TimeDelta|Frame|FrameRate|Date|Mouse|SampleRate|Channel\w+)$/;

/** A source states no ranges, so a slider reaches the power of ten above twice the number. */
function sliderFor(value: number, least: number): [number, number] {
  const reach = Math.max(least, 10 ** Math.ceil(Math.log10(2 * Math.abs(value) || 1)));
  return [value < 0 ? -reach : 0, reach];
}

/** `initial` is the uniform's initialiser, as `vec3(1, .5, 0)`. */
function uniformInput(type: string, isArray: boolean, initial: string) {
  const inside = initial.replace(/^\w*(vec|mat|float|int|bool)\w*\s*(\[\w*\])?\s*\(([^]*)\)$/, '$3');
  const parts = inside.split(/\s*,\s*/).map(parseFloat);
  const value = parts[0] || 0;
  if (type.startsWith('sampler')) return { ...map(), image: true, default: initial };
  if (!isArray && type === 'bool') return { ...flag(), default: initial === 'true' };
  if (!isArray && type === 'float') return { ...number(value), slider: sliderFor(value, 0) };
  if (!isArray && /^u?int$/.test(type)) return { ...integer(value), slider: sliderFor(value, 10) };
  const size = Number(/vec(\d)$/.exec(type)?.[1]);
  const numbers = parts.length === size ? parts : parts.length === 1 && size ? Array<number>(size).fill(value) : inside;
  const named = CSS.supports('color', initial);
  const isColor = !isArray && /^vec[34]$/.test(type) && (named || !parts.some((part) => part < 0 || part > 1));
  const parse = (input: string) =>
    /^[-+\de.,\s()[\]]+$/.test(input) || (isColor && CSS.supports('color', input)) ? input : undefined;
  const kind = isColor ? 'color' : size && !isArray ? 'vector' : 'list';
  return { ...text(), kind, parse, expects: `the numbers of a ${type}`, default: named ? initial : numbers };
}

/** Rows like the catalog's, for the uniforms that any pass declares. */
export function uniformRows(layer: Layer): TagRow[] {
  const source = passesOf(layer).map((pass) => sourceOf(layer, pass).replace(COMMENT, ''));
  const rows = new Map<string, TagRow>();
  for (const [, type, typeLength, list] of source.join('\n').matchAll(DECLARATION)) {
    for (const [, name, length = typeLength, initial = ''] of list.matchAll(DECLARATOR)) {
      if (SHADERTOY_INPUT.test(name) || rows.has(name)) continue;
      const [attribute, description] = [`uniform-${hyphenate(name)}`, `uniform ${type} ${name}${length ?? ''}`];
      const input = uniformInput(type, !!length, initial.trim());
      rows.set(name, { ...input, name, label: name, attribute, description, group: 'Uniforms' });
    }
  }
  return [...rows.values()];
}
