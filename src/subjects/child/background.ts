import type { KeyPart } from '../../core/identity.js';
import type { Scope } from '../../core/scope.js';
import { useLatest } from '../../core/use-latest.js';
import { sideLimit } from '../../gl/side-limit.js';
import type { Pixels } from '../../gl/texture.js';

/** The properties that place and paint a background, but for its size and its clip. */
export const BACKGROUND = ['color', 'image', 'position', 'repeat', 'origin', 'blend-mode'].map(
  (name) => `background-${name}`,
);

/** What `css` paints on a box of `size` CSS pixels. While that is drawn, the last one under `slot` stands in. */
export function useBackground(scope: Scope, slot: KeyPart, css: string, size: number[]): Pixels | undefined {
  const code = scope.use('background code', () => import('./draw-background.js'));
  const sides = size.map((side) => sideLimit(Math.ceil(side * scope.size.pixelRatio)) || 1);
  const key = ['background', css, size, sides] as const;
  return code && useLatest(scope, ['background', slot], key, () => code.drawBackground(css, size, sides));
}
