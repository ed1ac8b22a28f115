// MToon, the cel shading of VRM avatars.
import { celGlsl } from '../../../shading/cel.js';
import cyclesGlsl from '../../../shading/cycles.glsl';
import { splitCycles } from '../../../time/cycles.js';
import { keyLight, type Lighting, type LightingContext } from './lighting.js';
import vertex from './mtoon-outline.glsl';
import glsl from './mtoon.glsl';

const rgb = (color: readonly number[]) => [0, 1, 2].map((i) => color[i] ?? 0);

/** A white light and no other shows the lit colour and the shade colour just as their author picked them. */
export function mtoonLighting({ scope, tag, radius }: LightingContext): Lighting {
  const { values } = tag;
  const ambient = () => (tag.isSet('ambientColor') ? rgb(values.ambientColor) : [0, 0, 0]);
  const shared = {
    uSeconds: new Float32Array(3),
    // As on a matte surface, the light tops up the ambient, so nothing clips.
    uLight: scope.follow(() => keyLight(tag, values.exposure).map((channel, i) => channel * (1 - ambient()[i]))),
    uAmbient: scope.follow(() => ambient().map((channel) => channel * values.exposure)),
  };
  return {
    include: [celGlsl, cyclesGlsl],
    glsl,
    vertex,
    update: (frame) => splitCycles(shared.uSeconds, frame.time),
    light(material) {
      const toon = material.toon!;
      const { uvMotion, outlineWidth } = toon;
      const animated = uvMotion.some(Boolean);
      const outlined = outlineWidth > 0;
      return {
        maps: {
          shade: { from: toon.shadeTexture, space: 'color' },
          shift: { from: toon.shiftTexture },
          matcap: { from: toon.matcapTexture, space: 'color' },
          rim: { from: toon.rimTexture, space: 'color' },
          uvMotion: { from: animated ? toon.uvMotionTexture : undefined },
          outline: { from: toon.outlineTexture },
        },
        switches: { ANIMATED_UVS: animated },
        animated,
        outlined,
        uniforms: {
          ...shared,
          uShade: rgb(toon.shadeColor),
          uShading: [toon.shift, toon.shiftScale, 2 * (1 - toon.toony)],
          uMatcap: rgb(toon.matcapColor),
          uRim: [...rgb(toon.rimColor), toon.rimLighting],
          uRimShape: [toon.rimPower, toon.rimLift],
          uOutline: [...rgb(toon.outlineColor), toon.outlineLighting],
          uOutlineWidth: toon.outlineOnScreen ? [0, outlineWidth] : [outlineWidth / radius, 0],
          uUvMotion: [uvMotion[0], uvMotion[1], uvMotion[2] / (2 * Math.PI)],
        },
      };
    },
  };
}
