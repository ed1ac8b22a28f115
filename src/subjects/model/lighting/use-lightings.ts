import type { Material, Model } from '../model.js';
import type { Lighting, LightingContext } from './lighting.js';
import { matteLighting } from './matte.js';
import { mtoonLighting } from './mtoon.js';

/** Physical lighting is a lazy chunk of its own, and gives `undefined` while that or its environment loads. */
const MODELS = {
  matte: matteLighting,
  physical: (context: LightingContext) =>
    context.scope.use('physical code', () => import('./physical.js'))?.physicalLighting(context),
  mtoon: mtoonLighting,
};

/** The lighting model for each of these materials, as the tag's `lighting` says. `undefined` while any loads. */
export function useLightings(
  context: LightingContext,
  model: Model,
  materials: Material[],
): Map<Material, Lighting> | undefined {
  const asked = context.tag.values.lighting;
  const nameFor = ({ unlit, toon }: Material): keyof typeof MODELS => {
    if (unlit) return 'matte';
    if (asked !== 'auto') return asked;
    return toon ? 'mtoon' : (model.lighting ?? 'matte');
  };
  const lightings = new Map([...new Set(materials.map(nameFor))].map((name) => [name, MODELS[name](context)]));
  if ([...lightings.values()].includes(undefined)) return;
  return new Map(materials.map((material) => [material, lightings.get(nameFor(material))!]));
}
