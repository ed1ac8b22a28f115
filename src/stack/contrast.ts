// What a stack's layers ask of the contrast of words.
import type { Size } from '../core/frame.js';
import { roomAround, type ContrastRequest } from '../shading/label-contrast.js';
import type { Layer, LayerSetup } from '../shading/stack.js';
import type { Subject } from '../subjects/subject.js';

/** The ratios that WCAG asks of body text and of large text. */
export const LABEL_RATIO = 4.5;
export const LETTERING_RATIO = 3;

/** A layer, or a tag that redraws the picture for itself and so has no setup. */
type ContrastLayer = Pick<Layer, 'minContrast'> & { readonly setup?: LayerSetup };

/** The highest `min-contrast` among the layers and `given`, or else the `usual` ratio if a layer keeps that by default. */
export function contrastRequest(layers: ContrastLayer[], usual: number, given = 0): ContrastRequest | undefined {
  const asked = Math.max(given, ...layers.map(({ minContrast }) => (minContrast === 'usual' ? 0 : minContrast)));
  if (!asked && !layers.some(({ minContrast }) => minContrast === 'usual')) return;
  const keepsAlpha = layers.some(({ setup, minContrast }) => setup?.translucent && !minContrast);
  return { ratio: asked || usual, explicit: asked > 0, keepsAlpha };
}

/** Whether a layer can change what lies under the words. One that keeps to the rim of a padded box cannot. */
export function reachesWords({ rim }: LayerSetup, { words, label }: Subject, size: Size): boolean {
  if (!words?.length) return false;
  return !label || rim === undefined || rim > roomAround(words, size);
}
