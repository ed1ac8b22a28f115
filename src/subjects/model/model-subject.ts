import { useDecoded, type LoadedFile } from '../../media/file.js';
import type { Model } from './model.js';
import type { Scope } from '../../core/scope.js';
import { emptyTraits } from '../../shading/traits.js';
import type { Subject, SubjectTag, SubjectValues } from '../subject.js';

export type ModelSource = { file: LoadedFile } | { shape: NonNullable<SubjectValues['shape']> };

type ModelCode = typeof import('./model-picture.js');

function useModel(scope: Scope, code: ModelCode, source: ModelSource): Model | undefined {
  if ('shape' in source) return scope.use(['shape', source.shape], () => code.shapeModel(source.shape));
  return useDecoded(scope, source.file, 'model', (signal) => code.readModelFile(source.file, signal));
}

/** The lazy chunk that draws solids. If physical lighting is likely to be needed, its chunk loads at the same time. */
function useCode(scope: Scope, { values }: SubjectTag, physical: boolean) {
  if (values.lighting === 'physical' || (physical && values.lighting === 'auto'))
    scope.use('physical code', () => import('./lighting/physical.js'))?.useEnvironment(scope, values.environment);
  return scope.use('model code', () => import('./model-picture.js'));
}

/** Starts to load the code for a model file, so that it downloads while the file does. */
export function useModelFileCode(scope: Scope, tag: SubjectTag): void {
  useCode(scope, tag, true);
}

/** A shape or a model. */
export function modelSubject(scope: Scope, source: ModelSource, tag: SubjectTag): Subject | undefined {
  const code = useCode(scope, tag, 'file' in source);
  const model = code && useModel(scope, code, source);
  if (!code || !model) return;
  const shapeName = 'shape' in source && typeof source.shape === 'string' ? source.shape : undefined;
  const kind = shapeName ?? (model.avatar ? 'avatar' : 'model');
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
