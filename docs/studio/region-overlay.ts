// The regions' outlines over the picture, and the drag that draws a new one.
import { html, svg } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { UvTransform } from 'shader-elements';
import { notify } from '../editor/messages.js';
import { redraw } from '../editor/redraw.js';
import { draggedRegion, type Point, type Region } from './region.js';
import { edit, store, type RegionWork } from './work.js';

const MOST_REGIONS = UvTransform.params.scrollRegions.max!;

export const changeRegions = (changes: Partial<RegionWork>, gesture?: string): void =>
  edit({ regions: { ...store.state.regions, ...changes } }, gesture);

export function addRegion(region?: Region): void {
  const { list } = store.state.regions;
  if (!region) return;
  if (list.filter(({ kind }) => kind === region.kind).length < MOST_REGIONS) changeRegions({ list: [...list, region] });
  else notify(`One tag takes up to ${MOST_REGIONS} regions of each kind.`);
}

let drag: { from: Point; region?: Region } | undefined;

/** Past the picture's edge a drag stops at that edge, which makes full-width bands easy to draw. */
function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const along = (fraction: number, side: number) => Math.round(Math.max(0, Math.min(1, fraction)) * side);
  return [
    along((clientX - left) / width, store.state.regions.width),
    along((clientY - top) / height, store.state.regions.height),
  ];
}

function start(event: PointerEvent): void {
  if (event.button) return;
  drag = { from: pointOf(event) };
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

function move(event: PointerEvent): void {
  if (!drag) return;
  const work = store.state.regions;
  drag.region = draggedRegion(work.tool, drag.from, pointOf(event), work);
  redraw();
}

function end(event: PointerEvent): void {
  move(event);
  if (event.type === 'pointerup') addRegion(drag?.region);
  drag = undefined;
}

const outline = (region?: Region) =>
  region?.kind === 'rotate'
    ? svg`<circle cx=${region.x} cy=${region.y} r=${region.radius} />`
    : region && svg`<rect x=${region.x} y=${region.y} width=${region.width} height=${region.height} />`;

/** The number that the region's controls have, at a rectangle's top left or a circle's centre. */
function badge(region: Region, index: number) {
  const { width, height } = store.state.regions;
  const place = styleMap({ left: `${(100 * region.x) / width}%`, top: `${(100 * region.y) / height}%` });
  return html`<span class="region-number ${region.kind}" style=${place} aria-hidden="true">${index + 1}</span>`;
}

export function overlay() {
  const { width, height, list } = store.state.regions;
  return html`<svg
      class="outlines"
      viewBox="0 0 ${width} ${height}"
      preserveAspectRatio="none"
      aria-hidden="true"
      @pointerdown=${start}
      @pointermove=${move}
      @pointerup=${end}
      @pointercancel=${end}
    >
      ${[...list, drag?.region].map(outline)}
    </svg>
    <div class="region-numbers">${list.map(badge)}</div>`;
}
