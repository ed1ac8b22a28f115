import { background, effect, register } from '../../src/index.js';
import { params } from './params.js';
import { drawChunk, inspect, joins, plan, redraw } from './plan.js';
import { presets } from './presets.js';

/** Runs your own fragment shader, written as for Shadertoy. Each uniform that it declares becomes an attribute. */
export class ShaderEffect extends effect(
  background({ params, presets, plan, inspect, joins, redraw, takesUniforms: true, size: [320, 180], stillTime: 4 }),
) {
  constructor() {
    super();
    // The first plan, a frame from now, would otherwise wait one more for it. That plan reports a failure.
    drawChunk.load().catch(() => {});
  }
}
register('shader-effect', ShaderEffect);

declare global {
  interface HTMLElementTagNameMap {
    'shader-effect': ShaderEffect;
  }
}
