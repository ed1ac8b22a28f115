import parseExr from 'parse-exr';
import { checkImageSize } from '../../core/limits.js';
import { inSlices } from '../../core/slices.js';
import { exrParts, type ExrPart } from './exr-parts.js';
import { finite, resample, type Numbers } from './resample.js';

const FLOAT_OUTPUT = 1015;
const PIZ = 4;
const B44 = 6;
const B44A = 7;
const DWAA = 8;
const DWAB = 9;

/** The file's channel for each of R, G, B and A. */
type Picked = (string | undefined)[];
type Read = (x: number, y: number, channel: number) => number;

/** Takes the plain colour channels, or else those of a renderer's main layer or of the first. One alone becomes grey. */
function pickChannels({ channels }: ExrPart): Picked {
  const names = channels.map(({ name }) => name);
  const layerOf = (name: string) => name.slice(0, name.lastIndexOf('.') + 1);
  const colors = names.filter((name) => /(^|\.)[RGB]$/i.test(name));
  const main = colors.find((name) => !layerOf(name)) ?? colors.find((name) => /combined|beauty|rgba?\./i.test(name));
  const layer = layerOf(main ?? colors[0] ?? names[0]);
  const own = names.filter((name) => layerOf(name) === layer);
  const find = (letter: string) => own.find((name) => name.slice(layer.length).toUpperCase() === letter);
  const alpha = own.length > 1 ? find('A') : undefined;
  const color = [...(colors.length || !find('X') ? 'RGB' : 'XYZ')].map(find);
  if (color.filter(Boolean).length > 1) return [...color, alpha];
  const grey = color.find(Boolean) ?? find('Y') ?? own.find((name) => name !== alpha);
  return [grey, grey, grey, alpha];
}

/** Whether parse-exr reads it right. That decoder is small and needs no WebAssembly, and only it knows DWA. */
function isPlain({ channels, compression }: ExrPart, picked: Picked): boolean {
  const sharing = [PIZ, DWAA, DWAB].includes(compression)
    ? channels
    : channels.filter(({ name }) => /^[RGBAY]$/.test(name));
  return (
    /^(R,G,B,A?|Y,Y,Y,)$/.test(picked.join()) &&
    ![B44, B44A].includes(compression) &&
    channels.every(({ type }) => type > 0) &&
    sharing.every(({ type }) => type === sharing[0].type)
  );
}

function readPlain(part: ExrPart): Read {
  const { width, height, data } = parseExr(part.file().buffer, FLOAT_OUTPUT);
  const count = data.length / (width * height);
  // Its rows run from the bottom up.
  return (x, y, channel) => data[((height - 1 - y) * width + x) * count + (count > 1 ? channel : 0)];
}

async function readAny(part: ExrPart, picked: Picked): Promise<Read> {
  const { readPlanes } = await import('./exr-wasm.js');
  const planes = await readPlanes(part.file(), picked);
  return (x, y, channel) => planes[channel]![y * part.width + x];
}

async function explained<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    const reason = (cause as Error).message ?? cause;
    throw new Error(`the OpenEXR file is damaged, or of a kind that is not supported (${reason})`, { cause });
  }
}

/** Of several parts, the first with colour is read. */
export async function decodeExr(bytes: Uint8Array<ArrayBuffer>): Promise<Numbers<Float32Array>> {
  const parts = await explained(() => exrParts(bytes));
  const part = parts.find(({ channels }) => channels.some(({ name }) => /(^|\.)G$/i.test(name))) ?? parts[0];
  checkImageSize(part);
  return explained(async () => {
    if (part.channels.some(({ subsampled }) => subsampled)) throw new Error('its channels are subsampled');
    const picked = pickChannels(part);
    const read = isPlain(part, picked) ? readPlain(part) : await readAny(part, picked);
    return inSlices(
      resample(part, Float32Array, (x, y, channel) => (picked[channel] ? finite(read(x, y, channel)) : +(channel > 2))),
    );
  });
}
