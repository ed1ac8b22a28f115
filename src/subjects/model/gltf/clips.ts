import type { GLTF } from '@gltf-transform/core';
import type { Clip, Track } from '../model.js';
import { yieldIfDue } from '../../../core/slices.js';
import type { Accessors } from './accessors.js';
import { label, part } from './json.js';

const PATHS = ['translation', 'rotation', 'scale', 'weights'];

/** `nodeIndices` turns the file's node numbers into the model's. */
export async function readClips(json: GLTF.IGLTF, data: Accessors, nodeIndices: number[]): Promise<Clip[]> {
  const clips: Clip[] = [];
  for (const [position, animation] of (json.animations ?? []).entries()) {
    const tracks: Track[] = [];
    let duration = 0;
    for (const { target, sampler } of animation.channels) {
      const node = nodeIndices[target.node!];
      const { input, output, interpolation } = part(animation.samplers, sampler, 'animation sampler');
      const times = await data.floats(input);
      if (node === undefined || !PATHS.includes(target.path) || !times.length) continue;
      const values = await data.floats(output);
      if (values.includes(NaN) || times.includes(NaN))
        throw new Error(`${label('animation', position, animation)} has NaN in its ${target.path} keys`);
      tracks.push({
        node,
        path: target.path as Track['path'],
        times,
        values,
        interpolation: interpolation === 'STEP' ? 'step' : interpolation === 'CUBICSPLINE' ? 'cubic' : undefined,
      });
      duration = Math.max(duration, times[times.length - 1]);
      await yieldIfDue();
    }
    clips.push({ name: String(animation.name || position), duration, tracks });
  }
  return clips;
}
