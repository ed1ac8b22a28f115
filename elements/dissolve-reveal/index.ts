import { colorsGlsl, effect, layer, patternGlsl, register } from '../../src/index.js';
import { Gone } from '../../src/kit.js';
import { defaultSubject } from './content.js';
import glsl from './dissolve-reveal.glsl';
import { playOverlays } from './overlays.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { lastShown, redraw, reveal } from './reveal.js';
import { setup } from './setup.js';

export { dissolve, reveal, type DissolveOptions } from './functions.js';

const surface = layer({
  params,
  presets,
  glsl,
  periodic: true,
  include: [colorsGlsl, patternGlsl],
  setup,
  reveal,
  standIn: async () => (await import('./seal.js')).seal,
});

const Base = effect({ ...surface, defaultSubject, redraw: redraw as typeof surface.redraw });

/** Makes a subject or a whole element appear or vanish: burnt, wiped, opened, in blocks, drawn or as dust. */
export class DissolveReveal extends Base {
  constructor() {
    super();
    playOverlays(this);
    const gone: Gone = new Gone(this, {
      seconds: () => this.duration,
      shown: () => (this.progress === null && (this.loop || !gone.presence) ? lastShown.get(this) : undefined) ?? 1,
    });
  }

  /** It also waits until `gone` has played. */
  override async whenRendered(): Promise<void> {
    await super.whenRendered();
    if (await Gone.of(this)!.whenEnded()) await super.whenRendered();
  }
}
register('dissolve-reveal', DissolveReveal);

declare global {
  interface HTMLElementTagNameMap {
    'dissolve-reveal': DissolveReveal;
  }
}
