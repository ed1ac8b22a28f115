import { useDecoded, type LoadedFile } from '../../media/file.js';
import type { Model } from './model.js';
import type { Scope } from '../../core/scope.js';
import { emptyTraits } from '../../shading/traits.js';
import type { Subject, SubjectTag, SubjectValues } from '../subject.js';

export type ModelSource = { file: LoadedFile } | { shape: NonNullable<SubjectValues['shape']> };

function useModel(scope: Scope, source: ModelSource): Model | undefined {
  if ('shape' in source) {
    const { shape } = source;
    return scope.use(['shape', shape], async () => (await import('./shapes/shapes.js')).shapeModel(shape));
  }
  const { file } = source;
  return useDecoded(scope, file, 'model', async (signal) =>
    (await import('./gltf/gltf.js')).readModelFile(file, signal),
  );
}

/** All the code that draws a solid is in lazy chunks. They load side by side, and the light is made ready meanwhile. */
function useCode(scope: Scope, { values }: SubjectTag, physical: boolean) {
  if (values.lighting === 'physical' || (physical && values.lighting === 'auto'))
    scope.use('physical code', () => import('./lighting/physical.js'))?.useEnvironment(scope, values.environment);
  return scope.use('model code', () => import('./model-picture.js'));
}

/** Has the code for a model file travel beside it. */
export function useModelFileCode(scope: Scope, tag: SubjectTag): void {
  useCode(scope, tag, true);
  scope.use('glTF code', () => import('./gltf/gltf.js'));
}

/** A shape or a model. */
export function modelSubject(scope: Scope, source: ModelSource, tag: SubjectTag): Subject | undefined {
  const code = useCode(scope, tag, 'file' in source);
  const model = useModel(scope, source);
  if (!code || !model) return;
  const kind = 'shape' in source && typeof source.shape === 'string' ? source.shape : model.avatar ? 'avatar' : 'model';
  const emissive = model.parts.some(({ material }) => material.emissive?.some(Boolean));
  return {
    ...emptyTraits(scope.size),
    solid: true,
    emissive,
    picture: (stack) => code.modelPicture(scope, { model, kind }, stack, tag),
  };
}

/** A flat subject as a solid, if the tag has `extrude`; otherwise the subject as it is. */
export function extruded(scope: Scope, subject: Subject | undefined, tag: SubjectTag): Subject | undefined {
  if (!subject?.artwork || !tag.values.extrude) return subject;
  const code = useCode(scope, tag, true);
  const extruder = scope.use('extrude code', () => import('./extrude/extrude.js'));
  const artwork = subject.artwork();
  const shown = artwork && extruder?.useExtrusion(scope, artwork, tag.values.extrude);
  return (
    code &&
    shown && {
      ...emptyTraits(scope.size),
      solid: true,
      picture: (stack) => code.modelPicture(scope, shown, stack, tag),
    }
  );
}
