// The lazy chunk that reads model files.
import { fetchBytes, type LoadedFile } from '../../../media/file.js';
import type { Model } from '../model.js';
import { loadModel } from './load-model.js';

/** A file as a model. The files beside it are asked for as it was. */
export const readModelFile = (file: LoadedFile, signal: AbortSignal): Promise<Model> =>
  loadModel(file.bytes, file.base, {
    fetchBytes: (url) => fetchBytes(url, { ...file.request, signal }),
    async decodeImage(bytes) {
      const { decodePixels } = await import('../../../media/decode-image.js');
      // glTF has its readers ignore a picture's colour profile.
      const { width, height, source } = await decodePixels(bytes as Uint8Array<ArrayBuffer>, 'data');
      return source instanceof Uint8Array ? { width, height, data: source } : (source as ImageBitmap);
    },
    warn(message) {
      if (!signal.aborted) console.warn(`${file.url.replace(/^(data:.{40})[^]+/, '$1…') || 'A model'}: ${message}.`);
    },
  });
