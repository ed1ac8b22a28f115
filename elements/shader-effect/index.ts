import { background, defineEffect } from '../../src/index.js';
import { params } from './params.js';
import { inspect, joins, plan, redraw } from './plan.js';
import { presets } from './presets.js';

/** Runs your own fragment shader, written as for Shadertoy. Each uniform that it declares becomes an attribute. */
export const ShaderEffect = defineEffect(
  'shader-effect',
  background({ params, presets, plan, inspect, joins, redraw, takesUniforms: true, size: [320, 180], stillTime: 4 }),
);
export type ShaderEffect = InstanceType<typeof ShaderEffect>;

declare global {
  interface HTMLElementTagNameMap {
    'shader-effect': ShaderEffect;
  }
}
