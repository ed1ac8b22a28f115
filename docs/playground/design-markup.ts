// A design as markup, for the preview and for the HTML alike.
import { isSurface, resolve, type TagFacts } from '../../src/stack/resolve.js';
import { element, given, isFile, pick, shrinking, type Markup, type Value, type Values } from '../editor/markup.js';
import { onSite } from '../site/client/site-root.js';
import { SLIDES } from '../site/media-paths.js';
import { contentMarkup } from './contents.js';
import { SUBJECTS, type Design, type Layer } from './design.js';
import { scriptsOf, SHADER_TAG, SLIDESHOW_TAG } from './shader.js';
import { classOf, entryOf, isShared, rowOf, rowsOf, takesSubject } from './tags.js';

/** Text takes its font from CSS. */
const TEXT_STYLE = 'font: 800 96px system-ui';
const COVERING = 'position: absolute; inset: 0; width: 100%; height: 100%';

const PLAYER_ID = 'sound';
const PLAYER_STYLE = 'display: block; max-width: 100%; margin-top: 16px';

/** In CSS pixels: the area that a tag's default box is scaled to, and the narrowest phone's room. */
const START_AREA = 440 ** 2;
const PHONE_WIDTH = 300;

export function startSize(tag: string): Values {
  const [width, height] = entryOf(tag)!.size;
  const scaled = (side: number) => `${10 * Math.round((side * Math.sqrt(START_AREA / width / height)) / 10)}`;
  return { width: scaled(width), height: scaled(height) };
}

/** The content that the outermost tag wraps. */
export const contentOf = ({ content, layers }: Design) => (layers[0].tag === SLIDESHOW_TAG ? undefined : content);

/** The shared attributes that the outermost tag gets: the user's that it has a use for, and those that go without saying. */
export function sharedValues(design: Design): Values {
  const { tag } = design.layers[0];
  const values = pick(design.shared, (name) => isShared(rowOf(tag, name)));
  const content = contentOf(design);
  if (!content) return values.width || values.height || values.text ? values : { ...values, ...startSize(tag) };
  const fillsLetters = content === 'heading' && entryOf(tag)!.kind === 'background';
  return given({ subject: fillsLetters ? 'text' : null, ...values, width: null, height: null });
}

/** In the order of the tag's table, with the example files at addresses that work from any page. */
function attributesOf(tag: string, values: Values): Values {
  const order = rowsOf(tag).map(({ attribute }) => attribute);
  const inScript = (name: string) =>
    tag === SHADER_TAG && (name === 'code' || name.includes('.') || (name === 'shader' && 'code' in values));
  const address = (name: string, value: Value) =>
    !isFile(value) && value.startsWith('media/') && rowOf(tag, name)?.kind !== 'text' ? onSite(value) : value;
  const rank = (name: string) => (order.includes(name) ? order.indexOf(name) : 0.5);
  return Object.fromEntries(
    Object.entries(values)
      .filter(([name]) => !inScript(name))
      .sort(([a], [b]) => rank(a) - rank(b))
      .map(([name, value]) => [name, address(name, value)]),
  );
}

/** The attribute that gives the outermost tag its subject. */
export const namedSubject = ({ shared, layers }: Design): string | undefined =>
  SUBJECTS.find((name) => name in shared && takesSubject(layers[0].tag, name));

const hasSubject = (design: Design): boolean => !!contentOf(design) || !!design.shared[namedSubject(design) ?? ''];

/** A layer's own attributes: the user's, and those that go without saying. */
export function ownValues(design: Design, { tag, values }: Layer): Values {
  if (tag === SLIDESHOW_TAG && !values.progress) return { interval: '3', ...values };
  const emits = hasSubject(design) && rowOf(tag, 'emitter')?.choices?.includes('subject');
  return emits ? { emitter: 'subject', ...values } : values;
}

function ownChildren(layer: Layer): Markup[] {
  if (layer.tag === SLIDESHOW_TAG) return SLIDES.map((path) => element('img', { src: onSite(path), alt: '' }));
  return layer.tag === SHADER_TAG ? scriptsOf(layer) : [];
}

function factsOf(design: Design, layer: Layer): TagFacts {
  const { kind, family } = entryOf(layer.tag)!;
  const { emitter, pattern } = {
    ...classOf(layer.tag).definition.presets?.[`${layer.values.preset}`],
    ...layer.values,
  };
  const emits = (ownValues(design, layer).emitter ?? emitter) === 'subject';
  return { kind, family, joins: emits || (layer.tag === 'voice-orb' && pattern === 'edge') } as TagFacts;
}

/** Whether the outermost tag is a ground for its content, and no effect on it. */
export function isBehindContent(design: Design): boolean {
  const facts = factsOf(design, design.layers[0]);
  return !!contentOf(design) && !isSurface(facts) && !facts.joins && !sharedValues(design).subject;
}

/** The inner tags that keep a box and a time of their own. */
function layersOnTop(design: Design): unknown[] {
  const [root, ...inner] = design.layers;
  const named = namedSubject(design);
  const tag = { ...factsOf(design, root), named: named as TagFacts['named'] };
  const tags = inner.map((layer) => ({ node: layer, tag: factsOf(design, layer) }));
  const content = contentOf(design) ? [{ node: 'content' }] : [];
  const { onTop, subject } = resolve<unknown>({ node: root, tag, children: [...content, ...tags] });
  // A tag inside wrapped content is drawn by itself too.
  return [...onTop, ...subject];
}

/** A box that is wider than a phone shrinks there, in its own shape. */
function boxStyle({ width, height, text }: Values): string {
  const [across, down] = [width, height].map((side) => Number(`${side}`.replace(/px$/, '')));
  const narrow = across > PHONE_WIDTH && (down ? shrinking(across, down) : 'max-width: 100%');
  return [text && TEXT_STYLE, narrow].filter(Boolean).join('; ');
}

/** `extra` attributes go on the outermost tag. */
export function designMarkup(design: Design, extra: Values = {}): Markup {
  const [root, ...inner] = design.layers;
  const shared = sharedValues(design);
  const sound = isFile(shared.audio) || !shared.audio?.startsWith('#') ? shared.audio : undefined;
  const content = contentOf(design);
  const covering = {
    paused: shared.paused,
    'current-time': shared['current-time'],
    style: content ? undefined : COVERING,
  };
  const onTop = layersOnTop(design);
  const layers = inner.map((layer) => {
    const attributes = {
      ...attributesOf(layer.tag, ownValues(design, layer)),
      ...(onTop.includes(layer) && covering),
    };
    return element(layer.tag, attributes, ...ownChildren(layer));
  });
  const listening = given({ audio: sound && `#${PLAYER_ID}` });
  const attributes = attributesOf(root.tag, { ...ownValues(design, root), ...shared, ...listening, ...extra });
  const wrap = (children: (Markup | string)[], style = boxStyle(shared)) =>
    element(root.tag, { ...attributes, style: style || undefined }, ...children, ...ownChildren(root), ...layers);
  const picture = content ? contentMarkup(design, content, wrap, isBehindContent(design)) : wrap([]);
  const player = element('audio', { id: PLAYER_ID, src: sound, controls: '', style: PLAYER_STYLE });
  return sound ? element('div', {}, picture, player) : picture;
}
