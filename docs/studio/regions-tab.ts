// Scroll and rotate maps, from regions that are drawn over a picture.
import { html, nothing } from 'lit';
import { bakeRegionMaps, choice, integer, number, type RegionMaps } from 'shader-elements';
import { chips, fileChooser } from '../editor/fields.js';
import { urlOf } from '../editor/files.js';
import { icon, iconButton, singleClick } from '../editor/icons.js';
import { element, shrinking } from '../editor/markup.js';
import { onSite } from '../site/client/site-root.js';
import { mapFile, type MapSource } from './map-files.js';
import { addRegion, changeRegions, overlay } from './region-overlay.js';
import {
  attributeOf,
  DIRECTIONS,
  draggedRegion,
  placeOf,
  rescaled,
  type Point,
  type Region,
  type Size,
} from './region.js';
import { field, type Tab } from './tab.js';
import { store } from './work.js';

/** In pixels: the longest side of a map, which every device can read, of an SVG, and of the tag in the markup. */
const MAP_SIDE = 2048;
const SVG_SIDE = 1024;
const SHOWN_SIDE = 720;

// prettier-ignore
const MAPS = {
  scroll: { 'scroll-map': 'scrollMap', 'scroll-speed-map': 'scrollSpeedMap' },
  rotate: { 'rotate-map': 'rotateMap', 'rotate-speed-map': 'rotateSpeedMap' },
} as const;

const withLongerSide = ({ width, height }: Size, side: number): Size => {
  const scale = side / Math.max(width, height);
  return { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
};

function mapSize(): Size {
  const { width, height } = store.state.regions;
  return withLongerSide({ width, height }, Math.min(MAP_SIDE, Math.max(width, height)));
}

const attribute = (kind: Region['kind']) => attributeOf(store.state.regions.list, kind, store.state.regions);

/** One bake gives both maps of a kind. */
const baked: Record<string, { key: string; pair: Promise<RegionMaps> }> = {};

function maps(): MapSource[] {
  return (['scroll', 'rotate'] as const).flatMap((kind) => {
    const options = { ...mapSize(), [`${kind}Regions`]: attribute(kind) };
    const key = JSON.stringify(options);
    const pair = () => {
      if (baked[kind]?.key !== key) baked[kind] = { key, pair: bakeRegionMaps(options) };
      return baked[kind].pair;
    };
    const sources = Object.entries(MAPS[kind]).map(([name, property]) => ({
      name,
      key,
      bake: async () => (await pair())[property as keyof RegionMaps]!,
    }));
    return attribute(kind) ? sources : [];
  });
}

function markup() {
  const { regions } = store.state;
  const scrolls = attribute('scroll');
  const rotates = attribute('rotate');
  const { width, height } = withLongerSide(regions, SHOWN_SIDE);
  const motion = regions.fromMaps
    ? { ...Object.fromEntries(maps().map((map) => [map.name, mapFile(map)])), 'rotate-space': rotates && 'picture' }
    : { 'scroll-regions': scrolls, 'rotate-regions': rotates };
  return element('uv-transform', {
    src: regions.file ?? onSite('media/picture.png'),
    ...motion,
    'scroll-speed': scrolls && regions.scrollSpeed,
    'rotate-speed': rotates && regions.rotateSpeed,
    width: `${width}`,
    height: `${height}`,
    style: shrinking(width, height),
  });
}

/** The user's regions carry over to their next picture. A file that is no picture leaves the work as it is. */
const useFile: Tab['useFile'] = async (file, { type }) => {
  const image = Object.assign(new Image(), { src: urlOf(file) });
  await image.decode().catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  });
  const natural = { width: image.naturalWidth, height: image.naturalHeight };
  const size = type === 'image/svg+xml' ? withLongerSide(natural, SVG_SIDE) : natural;
  const before = store.state.regions;
  changeRegions({
    file,
    ...size,
    list: before.file ? before.list.map((region) => rescaled(region, before, size)) : [],
  });
};

/** A speed stays within 0 to 1, which is all that a PNG can hold. */
function regionFields(region: Region, at: number) {
  const work = store.state.regions;
  const set = (changes: object, gesture?: string) =>
    changeRegions({ list: work.list.with(at, { ...region, ...changes }) }, gesture);
  const id = (name: string) => `region-${at}-${name}`;
  const numberField = (name: string, param: Parameters<typeof field>[2], value: number) =>
    field(id(name), name, param, value, (text, gesture) => set({ [name]: param.parse(text) ?? value }, gesture));
  const directions = DIRECTIONS[region.kind];
  const title = `${region.kind === 'scroll' ? 'Rectangle' : 'Circle'} ${at + 1}`;
  return html`<div class="region" role="group" aria-label=${title}>
    <h3>
      ${title}${iconButton(
        'remove',
        `Remove ${title}`,
        singleClick(() => changeRegions({ list: work.list.toSpliced(at, 1) })),
      )}
    </h3>
    ${placeOf(region, work).map(({ name, value, min, max }) => numberField(name, integer(min, { min, max }), value))}
    ${field(id('direction'), 'direction', choice(directions[0], directions), region.direction, (direction) => set({ direction }))}
    ${numberField('speed', number(1, { min: 0, max: 1 }), region.speed)}
  </div>`;
}

function addInMiddle(): void {
  const work = store.state.regions;
  const at = (fraction: number): Point => [Math.round(work.width * fraction), Math.round(work.height * fraction)];
  addRegion(
    work.tool === 'scroll'
      ? draggedRegion('scroll', at(0.25), at(0.75), work)
      : draggedRegion('rotate', at(0.5), at(0.6), work),
  );
}

function controls() {
  const work = store.state.regions;
  const saved = mapSize();
  const speed = (name: 'scrollSpeed' | 'rotateSpeed', label: string, unit: '%/s' | 'rad/s', reach: number) =>
    field(
      name,
      `${label}, ${unit}`,
      { ...number(0, { unit }), slider: [-reach, reach] },
      work[name],
      (value, gesture) => changeRegions({ [name]: value }, gesture),
    );
  return html`<p>Drag over the picture to draw a region, or add one and type its place.</p>
    ${fileChooser('Choose a picture', 'a picture', useFile)}
    <p data-size>
      The picture is ${work.width} × ${work.height} pixels.
      ${saved.width === work.width && saved.height === work.height ? nothing : `Its maps are ${saved.width} × ${saved.height}.`}
    </p>
    ${chips('A drag draws', { scroll: 'Rectangles that scroll', rotate: 'Circles that turn' }, work.tool, (tool) => changeRegions({ tool }))}
    ${work.list.map(regionFields)}
    <button class="button wide" data-add-region @click=${addInMiddle}>
      ${icon('add')}Add a ${work.tool === 'scroll' ? 'rectangle' : 'circle'}
    </button>
    ${speed('scrollSpeed', 'scroll speed', '%/s', 50)}${speed('rotateSpeed', 'rotate speed', 'rad/s', 6)}`;
}

export const regionsTab: Tab = { markup, maps, controls, overlay, useFile };
