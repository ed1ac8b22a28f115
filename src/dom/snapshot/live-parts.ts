// Videos and canvases inside a snapshot. They are drawn into it for each frame, under whatever the page lays over them.
import { objectPlace } from '../../subjects/image/lengths.js';
import type { LivePart } from './parts.js';
import type { Edges } from './survey.js';

export const contextOf = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;

/** Its alpha says how much of the live parts can be seen: the difference that it makes to paint them black or white. */
export function visibilityOf(black: HTMLCanvasElement, white: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = black;
  const [dark, light] = [black, white].map((canvas) => canvas.getContext('2d')!.getImageData(0, 0, width, height));
  for (let i = 0; i < light.data.length; i += 4)
    light.data[i + 3] = (light.data[i] * light.data[i + 3] - dark.data[i] * dark.data[i + 3]) / 255;
  white.getContext('2d')!.putImageData(light, 0, 0);
  return white;
}

function drawPart(context: CanvasRenderingContext2D, element: LivePart, [left, top, right, bottom]: Edges): void {
  const width = right - left;
  const height = bottom - top;
  const { objectFit, objectPosition } = getComputedStyle(element);
  const place = objectPlace(element as HTMLImageElement & HTMLVideoElement, objectFit, objectPosition, [width, height]);
  if (!place) return;
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.drawImage(element, left + place[0] * width, top + place[1] * height, place[2] * width, place[3] * height);
  context.restore();
}

export interface LiveLayers {
  /** The snapshot, with videos black and canvases clear. */
  readonly base: HTMLCanvasElement;
  readonly visibility: HTMLCanvasElement;
  readonly parts: readonly { readonly element: LivePart; readonly edges: Edges }[];
  /** From the CSS pixels of `edges` to those of the snapshot. */
  readonly transform: DOMMatrix;
}

/** A canvas for the whole picture, and the function that brings it up to date. */
export function withLiveParts({ base, visibility, parts, transform }: LiveLayers) {
  const { width, height } = base;
  const picture = contextOf(width, height);
  const layer = contextOf(width, height);

  function addLayer(localName: string, blend: GlobalCompositeOperation): void {
    const chosen = parts.filter(({ element }) => element.localName === localName);
    if (!chosen.length) return;
    layer.clearRect(0, 0, width, height);
    layer.globalCompositeOperation = 'source-over';
    layer.setTransform(transform);
    for (const { element, edges } of chosen) drawPart(layer, element, edges);
    layer.resetTransform();
    layer.globalCompositeOperation = 'destination-in';
    layer.drawImage(visibility, 0, 0);
    picture.globalCompositeOperation = blend;
    picture.drawImage(layer.canvas, 0, 0);
  }

  function update(): void {
    picture.globalCompositeOperation = 'copy';
    picture.drawImage(base, 0, 0);
    // A video is opaque, so adding it to black is exact even under a caption that is half transparent.
    addLayer('video', 'lighter');
    addLayer('canvas', 'source-over');
  }

  update();
  return { source: picture.canvas, update };
}
