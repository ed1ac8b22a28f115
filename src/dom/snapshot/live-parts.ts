// Videos and canvases inside a snapshot. They are drawn into it for each frame, under whatever the page lays over them.
import { objectPlace } from '../../subjects/image/lengths.js';
import type { LivePart } from './parts.js';
import type { Edges } from './survey.js';

export const contextOf = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;

export interface Part {
  readonly element: LivePart;
  readonly edges: Edges;
}

/** Live parts that do not overlap, and how the rest of the snapshot lies over them. */
export interface Level {
  readonly parts: readonly Part[];
  /** What is painted over them. */
  readonly above: HTMLCanvasElement;
  /** Its alpha says how much of them shows through that. */
  readonly visible: HTMLCanvasElement;
}

const areaOf = ({ edges: [left, top, right, bottom] }: Part): number => (right - left) * (bottom - top);

const overlap = ({ edges: a }: Part, { edges: b }: Part): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** Sorts parts into levels, from the back. Of two that overlap, the larger is taken to be behind. */
export function intoLevels(parts: readonly Part[]): Part[][] {
  const levels: Part[][] = [];
  for (const part of [...parts].sort((a, b) => areaOf(b) - areaOf(a))) {
    const height = levels.findLastIndex((level) => level.some((other) => overlap(part, other))) + 1;
    levels[height] = [...(levels[height] ?? []), part];
  }
  return levels;
}

/** Works a level out from two snapshots, in which its parts are black and white. It draws over both. */
export function levelOf(parts: Part[], black: CanvasRenderingContext2D, white: CanvasRenderingContext2D): Level {
  const { width, height } = black.canvas;
  const dark = black.getImageData(0, 0, width, height);
  const light = white.getImageData(0, 0, width, height);
  for (let i = 0; i < dark.data.length; i += 4) {
    const alpha = dark.data[i + 3];
    const visible = Math.max(0, (light.data[i] * light.data[i + 3] - dark.data[i] * alpha) / 255);
    light.data[i + 3] = visible;
    dark.data[i + 3] = alpha - visible;
    // Taking the black away leaves the same light on less alpha.
    for (let channel = i; channel < i + 3; channel++) dark.data[channel] *= alpha / Math.max(1, alpha - visible);
  }
  black.putImageData(dark, 0, 0);
  white.putImageData(light, 0, 0);
  return { parts, above: black.canvas, visible: white.canvas };
}

function drawPart(context: CanvasRenderingContext2D, element: LivePart, [left, top, right, bottom]: Edges): void {
  const width = right - left;
  const height = bottom - top;
  const { objectFit, objectPosition } = getComputedStyle(element);
  const place = objectPlace(
    element as HTMLImageElement & HTMLVideoElement,
    objectFit || 'fill',
    objectPosition || '50% 50%',
    [width, height],
  );
  if (!place) return;
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.drawImage(element, left + place[0] * width, top + place[1] * height, place[2] * width, place[3] * height);
  context.restore();
}

/** Draws a snapshot's live parts from other sources, as an export does. It gives nothing for a part that stays itself. */
export type Substitute = (element: LivePart) => LivePart | undefined;

/**
 * A canvas for the whole picture, and the function that brings it up to date. `base` has the live parts clear, and its
 * transform leads from their `edges` to its pixels.
 */
export function withLiveParts(base: CanvasRenderingContext2D, levels: Level[], substitute?: Substitute) {
  const { width, height } = base.canvas;
  const transform = base.getTransform();
  const [picture, live, cut] = [0, 1, 2].map(() => contextOf(width, height));

  function paint(target: CanvasRenderingContext2D, blend: GlobalCompositeOperation, source: HTMLCanvasElement): void {
    target.globalCompositeOperation = blend;
    target.drawImage(source, 0, 0);
  }

  function update(): void {
    paint(picture, 'copy', base.canvas);
    for (const { parts, above, visible } of levels) {
      live.resetTransform();
      live.clearRect(0, 0, width, height);
      live.setTransform(transform);
      for (const { element, edges } of parts) drawPart(live, substitute?.(element) ?? element, edges);
      // Where the parts are opaque, the picture is what lies above them plus what shows of them.
      paint(picture, 'destination-out', live.canvas);
      for (const [source, shape] of [
        [above, live.canvas],
        [live.canvas, visible],
      ]) {
        paint(cut, 'copy', source);
        paint(cut, 'destination-in', shape);
        paint(picture, 'lighter', cut.canvas);
      }
    }
  }

  update();
  return { source: picture.canvas, update };
}
