// A lazy chunk, which a glTF file needs and a shape does not.
import type { Scope } from '../../../core/scope.js';
import type { ImageSource } from '../../../params/map.js';
import { panoramaCube } from '../environment/panorama.js';
import { prefilter, type Environment } from '../environment/prefilter.js';
import { paintStudio } from '../environment/studio.js';
import { useStillPixels } from '../still-pixels.js';
import { keyLight, type Lighting, type LightingContext } from './lighting.js';
import glsl from './physical.glsl';

const KEY_LIGHT = ['lightDirection', 'lightColor', 'lightIntensity'];
const WHITE = [1, 1, 1];

/** The light round a model, prepared once for the page. `undefined` while that takes. */
export function useEnvironment(scope: Scope, source: ImageSource | null): Environment | undefined {
  if (!source) return scope.use('studio', () => paintStudio().then(prefilter));
  const pixels = useStillPixels(scope, source);
  return pixels && scope.use(['environment', pixels], () => panoramaCube(pixels).then(prefilter));
}

/** The environment's diffuse light, as nine spherical harmonics. They are GLSL constants, which the compiler can fold. */
function harmonicsOf({ irradiance }: Environment): string {
  const terms = Array.from(
    { length: 9 },
    (_, i) => `vec3(${irradiance.slice(3 * i, 3 * i + 3).map((n) => n.toFixed(6))})`,
  );
  return `const vec3 HARMONICS[9] = vec3[](${terms.join(', ')});`;
}

export function physicalLighting({ scope, tag }: LightingContext): Lighting | undefined {
  const { values } = tag;
  const environment = useEnvironment(scope, values.environment);
  if (!environment) return;
  const keyed = scope.derive(() => KEY_LIGHT.some((name) => tag.isSet(name)));
  const exposure = scope.follow(() => values.exposure);
  const studio = !values.environment;
  const uEnvironment = Float32Array.of(1, 0, environment.missingLevels, 1);
  const shared = {
    uEnvironment,
    uReflections: environment.reflections,
    uTint: scope.follow(() => (tag.isSet('ambientColor') ? values.ambientColor.slice(0, 3) : WHITE)),
    uLight: scope.follow(() => keyLight(tag)),
  };
  return {
    glsl: `${harmonicsOf(environment)}\n${glsl}`,
    units: 1,
    update(_, { axes }) {
      uEnvironment[3] = exposure.current;
      if (!studio) return;
      // The studio goes round with the camera, as if the model stood on a turntable.
      uEnvironment[0] = axes[0];
      uEnvironment[1] = -axes[2];
    },
    light(material) {
      const { ior = 1.5, specularColor = WHITE, sheenColor = [0, 0, 0], clearcoat = 0, transmission = 0 } = material;
      const { metalness = 0, roughness = 0.5, occlusionStrength = 1, specular = 1 } = material;
      const headOn = ((ior - 1) / (ior + 1)) ** 2;
      return {
        maps: {
          metalRoughness: { from: material.metalRoughnessTexture },
          occlusion: { from: material.occlusionTexture },
          specular: { from: material.specularTexture },
          specularColor: { from: material.specularColorTexture, space: 'color' },
          clearcoat: { from: material.clearcoatTexture },
          clearcoatRoughness: { from: material.clearcoatRoughnessTexture },
          clearcoatNormal: { from: material.clearcoatNormalTexture },
          sheenColor: { from: material.sheenColorTexture, space: 'color' },
          sheenRoughness: { from: material.sheenRoughnessTexture },
          transmission: { from: material.transmissionTexture },
        },
        switches: {
          KEY_LIGHT: keyed,
          SPECULAR:
            ior !== 1.5 ||
            specular !== 1 ||
            material.specularColor ||
            material.specularTexture ||
            material.specularColorTexture,
          GLOSS_IN_ALPHA: material.glossInAlpha,
          SHEEN: sheenColor.some(Boolean),
          COAT: clearcoat,
          GLASS: transmission,
        },
        translucent: transmission > 0,
        uniforms: {
          ...shared,
          uPhysical: [metalness, roughness, occlusionStrength, transmission],
          uSpecular: [0, 1, 2].map((i) => specularColor[i] * headOn).concat(specular),
          uCoat: [clearcoat, material.clearcoatRoughness ?? 0, material.clearcoatNormalScale ?? 1],
          uSheen: [...sheenColor.slice(0, 3), material.sheenRoughness ?? 0],
        },
      };
    },
  };
}
