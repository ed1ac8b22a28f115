// Joins the glTF reader, which knows no page, to the browser's network and image decoders.
import { fetchBytes, shortUrl, type LoadedFile } from '../../../media/file.js';
import { checkOrigin } from '../../../media/origins.js';
import type { MaterialTexture, Model } from '../model.js';
import { loadModel } from './load-model.js';

async function decodeImage(bytes: Uint8Array): Promise<MaterialTexture['image']> {
  const { decodePixels } = await import('../../../media/decode-image.js');
  // glTF has its readers ignore a picture's colour profile.
  const { width, height, source } = await decodePixels(bytes as Uint8Array<ArrayBuffer>, 'data');
  return source instanceof Uint8Array ? { width, height, data: source } : (source as ImageBitmap);
}

/** A file as a model. The files that it names are asked for as it was. */
export const readModelFile = (file: LoadedFile, signal: AbortSignal): Promise<Model> =>
  loadModel(file.bytes, file.base, {
    async fetchBytes(url) {
      checkOrigin(new URL(url), file.base);
      return fetchBytes(url, { ...file.request, signal });
    },
    decodeImage,
    warn(message) {
      if (!signal.aborted) console.warn(`${shortUrl(file.url) || 'A model'}: ${message}.`);
    },
  });
