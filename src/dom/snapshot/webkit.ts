// What a snapshot needs in WebKit alone.
import { snapdom } from '@zumer/snapdom';
import { createContext } from '../../media/vector.js';

/**
 * SnapDOM draws an SVG that has shadows at its natural size and enlarges the pixels, which blurs text. So the SVG is made
 * to have the final size itself.
 */
export function zoomed(svg: string, ratio: number): string {
  const scaled = (tag: string): string =>
    tag.replace(/\b(x|y|width|height|viewBox)="(.*?)"/g, (_, name, lengths: string) => {
      const pixels = lengths.split(' ').map((length) => Math.round(+length * ratio));
      return `${name}="${pixels.join(' ')}"`;
    });
  return svg
    .replace(/<svg [^>]*>/, scaled)
    .replace(/<foreignObject [^>]*>/, scaled)
    .replace(/(<\/style><div [^>]*?style="[^"]*)/, `$1;zoom:${ratio}`);
}

/** Which way WebKit casts a shadow in an SVG depends on the kind of canvas, so all are drawn on this kind. */
export const softwareCanvas = (): HTMLCanvasElement => createContext(300, 150).canvas;

async function tryShadow(): Promise<boolean> {
  const sample = document.documentElement.appendChild(document.createElement('div'));
  sample.style.cssText = 'all:initial;position:fixed;left:-99px;top:0;display:block;width:20px;height:40px';
  sample.appendChild(document.createElement('div')).style.cssText =
    'all:initial;position:absolute;inset:15px 0;background:#000;box-shadow:0 10px 2px #000';
  try {
    const canvas = await snapdom.toCanvas(sample, { dpr: 1, canvas: softwareCanvas() });
    const alphaAt = (y: number): number => canvas.getContext('2d')!.getImageData(10, y, 1, 1).data[3];
    return alphaAt(9) > alphaAt(31);
  } finally {
    sample.remove();
  }
}

let tried: Promise<boolean> | undefined;

/** Whether blurred shadows come out upside down. SnapDOM makes up for that only where sharp ones do too. */
export function turnsShadowsOver(): Promise<boolean> {
  tried ??= tryShadow().catch(() => false);
  return tried;
}

/** An element's shadows, with the blurred ones cast the other way up. */
export function turnedShadowsOf(element: Element): string | undefined {
  const { boxShadow } = getComputedStyle(element);
  const turned = boxShadow.replace(/(\S+px) (\S+)px (\S+)px (\S+px)/g, (all, x, y, blur, spread) =>
    +blur ? `${x} ${-y}px ${blur}px ${spread}` : all,
  );
  return turned === boxShadow ? undefined : `box-shadow:${turned}`;
}
