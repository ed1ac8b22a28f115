import { decodePixels } from '../../media/decode-image.js';
import { credentialsOf, fetchBytes, fileError, useDecoded, type LoadedFile } from '../../media/file.js';
import type { Model } from './model.js';
import type { Scope } from '../../core/scope.js';
import type { Subject, SubjectTag, SubjectValues } from '../subject.js';

export type ModelSource = { file: LoadedFile } | { shape: NonNullable<SubjectValues['shape']> };

function useModel(scope: Scope, source: ModelSource): Model | undefined {
  if ('shape' in source) {
    const { shape } = source;
    return scope.use(['shape', shape], async () => (await import('./shapes/shapes.js')).shapeModel(shape));
  }
  const { file } = source;
  const credentials = credentialsOf(scope.element);
  return useDecoded(scope, file, 'model', async (signal) =>
    (await import('./gltf/gltf.js')).loadModel(file.bytes, file.url, {
      fetchBytes: (url) => fetchBytes(url, { signal, credentials }),
      // glTF has its readers ignore a picture's colour profile.
      decodeImage: (bytes, name) =>
        decodePixels(bytes as Uint8Array<ArrayBuffer>, 'data').then(
          ({ width, height, source }) =>
            source instanceof Uint8Array ? { width, height, data: source } : (source as ImageBitmap),
          (error) => Promise.reject(fileError(name, error)),
        ),
    }),
  );
}

/** A shape or a model. All the code that draws one is in lazy chunks, which load side by side. */
export function modelSubject(scope: Scope, source: ModelSource, tag: SubjectTag): Subject | undefined {
  const code = scope.use('model code', () => import('./model-picture.js'));
  const model = useModel(scope, source);
  const shape = 'shape' in source && typeof source.shape === 'string' ? source.shape : undefined;
  return code && model && { kind: 'solid', picture: (stack) => code.modelPicture(scope, model, stack, tag, shape) };
}
