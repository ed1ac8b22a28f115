import { keyLight, type Lighting, type LightingContext } from './lighting.js';
import glsl from './matte.glsl';

export function matteLighting({ scope, tag }: LightingContext): Lighting {
  const { values } = tag;
  const uLight = scope.follow(() => keyLight(tag));
  const uAmbient = scope.follow(() => values.ambientColor.slice(0, 3));
  return {
    glsl,
    light: ({ unlit, transmission = 0, transmissionTexture }) => ({
      maps: { transmission: { from: transmissionTexture } },
      translucent: transmission > 0,
      uniforms: { uLight, uAmbient, uMatte: scope.follow(() => [unlit ? 0 : 1, values.exposure, transmission]) },
    }),
  };
}
