// A background as a layer of another tag.
import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { usePicturePixels } from '../picture/drawn-pixels.js';
import type { Picture } from '../picture/picture.js';
import type { Layer } from '../shading/stack.js';
import { readLayerCode } from '../shading/stages.js';
import glsl from './background-layer.glsl';
import type { EffectNode } from './definition.js';
import { backgroundParams } from './layer-params.js';
import { useStrength } from './set-up-layers.js';

const BACKGROUND = /* @__PURE__ */ readLayerCode({ params: {}, glsl });

/** A background's picture as a layer. It keeps to the subject's shape unless it `covers` the box. */
export function useBackgroundLayer(scope: Scope, node: EffectNode, picture: Picture, covers: boolean): Layer {
  const { strength, ...masking } = useStrength(scope, node);
  const drawn = usePicturePixels(scope, picture, { needed: () => strength.current > 0 }).drawn!;
  const values = node.valuesOf(backgroundParams);
  const setup = scope.follow(() => ({
    features: { covers },
    margin: covers ? undefined : 0,
    uniforms: { box: drawn.box, blend: backgroundParams.blend.choices!.indexOf(values.blend) },
  }));
  return withGetters(
    {
      element: node.element,
      id: node.id,
      code: BACKGROUND,
      values: {},
      strength,
      ...masking,
      wrap: 'repeat',
      materials: '',
      periodic: picture.periodic,
      blooms: false,
      stages: ['material'],
      maps: [{ name: 'picture', param: { kind: 'drawn', lookup: true }, texture: drawn.raw() }],
    },
    {
      setup: () => setup.current,
      animated: () => strength.current > 0 && picture.animated,
      until: () => picture.until,
    },
  );
}
