import { canvasOf, resize } from './canvas.js';
import type { View } from '../view.js';

let staging: HTMLCanvasElement | undefined;

function blit(to: HTMLCanvasElement, from: HTMLCanvasElement, x: number, y: number): HTMLCanvasElement {
  const { width, height } = to;
  const context = to.getContext('2d')!;
  context.clearRect(0, 0, width, height);
  context.drawImage(from, x, y, width, height, 0, 0, width, height);
  return to;
}

/** Copies each view's cell into its 2D canvas. Reading a GL canvas is the costly step, so it happens once. */
export function copy(atlas: HTMLCanvasElement, views: View[]): void {
  const { width, height } = atlas;
  const source =
    views.length > 1 ? blit(resize((staging ??= document.createElement('canvas')), width, height), atlas, 0, 0) : atlas;
  for (let i = 0; i < views.length; i++) {
    const { frame } = views[i];
    blit(canvasOf(views[i], frame.width, frame.height), source, frame.x, height - frame.y - frame.height);
  }
}
