import type { Scope } from '../../core/scope.js';
import type { SubjectValues } from '../subject.js';
import { chooseExpressions, chooseVariant } from './find-by-name.js';
import type { Clip, Material, Model } from './model.js';

/** A model as one tag shows it. */
export interface Appearance {
  clip?: Clip;
  /** One for each part. */
  materials: Material[];
}

/** Applies `variant` and `expression`. `undefined` while a variant's pictures load. */
export function useAppearance(
  scope: Scope,
  model: Model,
  clip: Clip | undefined,
  values: SubjectValues,
): Appearance | undefined {
  const name = chooseVariant(scope, model, values.variant);
  const variant = name === undefined ? new Map() : scope.use(['variant', model, name], model.variants!.get(name)!);
  if (!variant) return;
  const weights = chooseExpressions(scope, model, values.expression);
  const { avatar } = model;
  // Tags with one expression share a clip, and so a pose.
  const face = avatar && scope.use(['face', model, clip, [...weights]], () => avatar.express(weights, clip));
  const materials = model.parts.map(({ mesh, material }) => variant.get(mesh) ?? material);
  return { clip: face ? face.clip : clip, materials: materials.map((each) => face?.materials.get(each) ?? each) };
}
