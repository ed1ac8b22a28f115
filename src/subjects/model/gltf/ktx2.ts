import createModule from 'three/examples/jsm/libs/basis/basis_transcoder.js';
import wasmBase64 from 'three/examples/jsm/libs/basis/basis_transcoder.wasm';
import { checkImageSize } from '../../../core/limits.js';
import { sideLimit } from '../../../gl/side-limit.js';
import type { RawImage } from '../../../params/map.js';
import { fromBase64 } from '../../../media/base64.js';

/** Basis Universal's number for plain RGBA bytes, which need no WebGL extension. */
const RGBA32 = 13;
const HEADER_BYTES = 80;

/** Keeps every `step`th texel, for a picture that is too large for the device and has no smaller level. */
function thin({ width, height, data }: RawImage, step: number): RawImage {
  const across = Math.ceil(width / step);
  const down = Math.ceil(height / step);
  const texels = new Uint32Array(data.buffer);
  const kept = new Uint32Array(across * down).map(
    (_, i) => texels[(Math.floor(i / across) * width + (i % across)) * step],
  );
  return { width: across, height: down, data: new Uint8Array(kept.buffer) };
}

/** A transcoder for KTX2 files in ETC1S or UASTC. Each model gets a new one, because a WebAssembly heap never shrinks. */
export async function createDecoder(): Promise<(bytes: Uint8Array) => RawImage> {
  const basis = await createModule({ wasmBinary: fromBase64(wasmBase64), printErr: () => {} });
  basis.initializeBasis();
  return (bytes) => {
    const damaged = new Error('it is damaged, or a KTX2 file that is neither ETC1S nor UASTC');
    if (bytes.length < HEADER_BYTES) throw damaged;
    const header = new DataView(bytes.buffer, bytes.byteOffset);
    const [width, height, levels] = [20, 24, 40].map((offset) => header.getUint32(offset, true));
    checkImageSize({ width, height });
    const side = Math.max(width, height, 1);
    const halvings = Math.ceil(Math.log2(side / sideLimit(side)));
    const level = Math.min(halvings, Math.max(levels - 1, 0));
    const file = new basis.KTX2File(bytes);
    try {
      if (!file.isValid() || !file.startTranscoding()) throw damaged;
      const data = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, RGBA32));
      if (!file.transcodeImage(data, level, 0, 0, RGBA32, 0, -1, -1)) throw damaged;
      const image = { width: width >> level || 1, height: height >> level || 1, data };
      return halvings > level ? thin(image, 2 ** (halvings - level)) : image;
    } finally {
      file.close();
      file.delete();
    }
  };
}
