import { background, effect, register } from '../../src/index.js';
import { drawsOnPage, lazyPlan, pointerDrawn } from '../../src/kit.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { splashesOf, type SplashOptions } from './splashes.js';

export type { SplashOptions };

const drawing = lazyPlan<typeof params>(() => import('./plan.js'));

const MEDIA = 'img,picture,svg,video,canvas';

/** Whether it holds a picture and nothing else but layers. A hero with a logo among its words stays a background. */
function joins({ children, textContent }: Element): boolean {
  const [only, another] = [...children].filter((child) => !('definition' in child) && !child.matches('script,style'));
  if (!only || another || textContent.trim() !== only.textContent.trim()) return false;
  return only.matches(MEDIA) || (only.matches('a') && !only.textContent.trim() && !!only.querySelector(MEDIA));
}

/** A liquid that the pointer and every finger stir: ink, smoke or a ribbon, or ripples and smears in a picture. */
export class PointerFluid extends effect(
  background({ params, presets, ...drawing, joins, drawsOnPage, size: [320, 180] }),
) {
  constructor() {
    super();
    pointerDrawn.add(this);
  }

  /** Lets a drop fall, as a click does, at `{ x, y }` in CSS pixels. */
  splash(options: SplashOptions = {}): void {
    splashesOf(this).add(options);
  }
}
register('pointer-fluid', PointerFluid);

declare global {
  interface HTMLElementTagNameMap {
    'pointer-fluid': PointerFluid;
  }
}
