import parseExr from 'parse-exr';

const FLOAT = 1015;
const DATA_WINDOW = 'dataWindow\0box2i\0';

/** The size that the header declares. */
export function exrSize(bytes: Uint8Array): { width: number; height: number } {
  const at = new TextDecoder('latin1').decode(bytes.subarray(0, 1 << 20)).indexOf(DATA_WINDOW);
  if (at < 0 || at + DATA_WINDOW.length + 20 > bytes.length) throw new Error('the OpenEXR header is damaged');
  const box = new DataView(bytes.buffer, bytes.byteOffset + at + DATA_WINDOW.length + 4);
  const [left, top, right, bottom] = [0, 4, 8, 12].map((offset) => box.getInt32(offset, true));
  return { width: right - left + 1, height: bottom - top + 1 };
}

/** Float RGBA rows from the top down, at `scale` times the file's size. A single channel becomes grey. */
export function decodeExr(
  bytes: Uint8Array<ArrayBuffer>,
  scale: number,
): { width: number; height: number; source: Float32Array } {
  let image;
  try {
    image = parseExr(bytes.slice().buffer, FLOAT);
  } catch (cause) {
    throw new Error(`the OpenEXR file is damaged, or of a kind that is not supported (${(cause as Error).message})`, {
      cause,
    });
  }
  const channels = image.data.length / (image.width * image.height);
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.round(length * scale)));
  const source = new Float32Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    const row = image.height - 1 - Math.floor(((y + 0.5) * image.height) / height);
    for (let x = 0; x < width; x++) {
      const from = (row * image.width + Math.floor(((x + 0.5) * image.width) / width)) * channels;
      for (let channel = 0; channel < 4; channel++) {
        const value = channels > 1 ? image.data[from + channel] : channel < 3 ? image.data[from] : 1;
        // NaN and infinity would spread through every formula that reads them.
        source[to++] = Math.min(65504, Math.max(-65504, value || 0));
      }
    }
  }
  return { width, height, source };
}
