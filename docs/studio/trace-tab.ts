// A trace map from an SVG or from text.
import { html, nothing } from 'lit';
import { bakeTraceMap, choice, text, type TraceSource } from 'shader-elements';
import { fileChooser, wordsBox } from '../editor/fields.js';
import { urlOf } from '../editor/files.js';
import { iconButton } from '../editor/icons.js';
import { element, shrinking } from '../editor/markup.js';
import { mapFile, type MapSource } from './map-files.js';
import { field, type Tab } from './tab.js';
import { edit, store, type TraceWork } from './work.js';

const THUMBNAIL_SIZE = 384;
/** In CSS pixels. The map is baked for the very lines that the markup's CSS gives. */
const FONT_SIZE = '96px';
const LINE_HEIGHT = '120px';
/** The tag's defaults for light differ with and without a map. These hold for both. */
// prettier-ignore
const LIGHT = {
  dim: '0.5', bloom: '1', gather: '0', 'art-hue': '0', intensity: '1', 'min-contrast': '0',
  'trace-frequency': '0.5', 'trace-in-softness': '1', 'trace-out-softness': '1', 'trace-out-width': '0.5',
};
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|math|ui-[a-z-]+)$/i;

const change = (changes: Partial<TraceWork>, gesture?: string) =>
  edit({ trace: { ...store.state.trace, ...changes } }, gesture);

const fontNames = (typed: string): string[] =>
  typed.split(',').flatMap((name) => name.trim().replace(/^(["'])(.*)\1$/, '$2') || []);

/** A name such as `Source Sans 3` is void without its quotes. */
const quoted = (name: string): string => (GENERIC_FAMILY.test(name) ? name : `'${name.replace(/['\\]/g, '\\$&')}'`);

/** A font list as CSS. */
const fontFamily = (typed: string): string => fontNames(typed).map(quoted).join(', ') || 'system-ui';

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

/** A page cannot list the device's fonts. One that is there changes the width of text that would fall back. */
function isInstalled(name: string, text: string): boolean {
  const widthIn = (family: string): number => {
    ruler.font = `${FONT_SIZE} ${family}`;
    return ruler.measureText(`${text} Wim10`).width;
  };
  const differsFrom = (fallback: string) => widthIn(`${quoted(name)}, ${fallback}`) !== widthIn(fallback);
  return GENERIC_FAMILY.test(name) || ['monospace', 'serif'].some(differsFrom);
}

function fontProblems(): string[] {
  const { file, text, font } = store.state.trace;
  const names = fontNames(font);
  if (file || !names.length || isInstalled(names[0], text)) return [];
  const used = names.find((name) => isInstalled(name, text)) ?? "the browser's default font";
  return [`${names[0]} is not installed on this device, so the preview and the map use ${used}.`];
}

function traceMap(name: string, size: number): MapSource[] {
  const { file, text, font, weight, order, fill } = store.state.trace;
  const style = { fontFamily: fontFamily(font), fontWeight: weight, fontSize: FONT_SIZE, lineHeight: LINE_HEIGHT };
  const src = file && urlOf(file);
  if (file ? !src : !text.trim()) return [];
  const source: TraceSource = src ? { src } : { text, style };
  return [
    {
      name,
      key: JSON.stringify([file?.id ?? source, size, order, fill]),
      bake: () => bakeTraceMap(source, { size, order, fill }),
    },
  ];
}

const maps = () => traceMap('trace-map', +store.state.trace.size);

function markup() {
  const { file, text, font, weight, order, fill } = store.state.trace;
  const [map] = store.state.trace.fromMaps ? maps() : [];
  const route = map
    ? { 'trace-map': mapFile(map), 'trace-second': '' }
    : { 'trace-order': order, 'trace-fill': fill === 'auto' ? undefined : fill };
  const letters = `font: ${weight} ${FONT_SIZE}/${LINE_HEIGHT} ${fontFamily(font)}`;
  // In a box of its own, text has the frame that its map is baked for.
  const subject = file
    ? { src: file, width: '420', style: 'max-width: 100%' }
    : { text, width: '480', height: '240', style: `${letters}; color: gray; ${shrinking(480, 240)}` };
  return element('emissive-waves', { ...subject, ...route, ...LIGHT });
}

/** A file that cannot be traced leaves the work as it is. */
const useFile: Tab['useFile'] = async (file, content) => {
  await bakeTraceMap({ src: content }, { size: 16 }).catch(({ message }: Error) => {
    throw new Error(`${file.name} cannot be traced, which takes an SVG: ${message}`);
  });
  change({ file });
};

function controls() {
  const work = store.state.trace;
  const { file } = work;
  const pick = (name: keyof TraceWork, label: string, ...choices: string[]) =>
    field(`trace-${name}`, label, choice(choices[0], choices), `${work[name]}`, (value) => change({ [name]: value }));
  const [thumbnail] = traceMap('thumbnail', THUMBNAIL_SIZE).map((source) => urlOf(mapFile(source)));
  return html`<p>Light runs along the strokes and letters.</p>
    ${fileChooser('Choose an SVG', 'an SVG', useFile)}
    ${
      file
        ? html`<p class="chosen-file">
            <b>${file.name}</b>${iconButton('remove', 'Use text instead', () => change({ file: undefined }))}
          </p>`
        : html`${wordsBox('Text', work.text, (text, gesture) => change({ text }, gesture))}
          ${field('trace-font', 'font', text(), work.font, (font) => change({ font }))}
          ${pick('weight', 'weight', '300', '400', '700', '900')}`
    }
    ${pick('order', 'order', 'together', 'sequence')} ${pick('fill', 'fills', 'auto', 'round', 'outline')}
    ${pick('size', 'size of the map', '256', '512', '1024', '2048')}
    <div class="map">${thumbnail ? html`<img src=${thumbnail} alt="The trace map" />` : nothing}</div>`;
}

export const traceTab: Tab = { markup, maps, controls, problems: fontProblems, useFile };
