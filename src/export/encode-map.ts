// Baked maps as files. Neither format passes through a canvas, which would premultiply and round the values.
import { encode } from 'fast-png';
import type { BakedMap } from '../bake/route-map.js';
import { deflate } from './deflate.js';

/** An RGB PNG with no colour profile. */
function encodePng({ width, height, data }: BakedMap, depth: 8 | 16): Blob {
  const samples = new (depth === 8 ? Uint8Array : Uint16Array)(3 * width * height);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = Math.round(Math.max(0, Math.min(1, data[i + Math.floor(i / 3)])) * (2 ** depth - 1));
  }
  const bytes = encode({ width, height, depth, channels: 3, data: samples });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' });
}

/** Rows in a block of OpenEXR's ZIP compression. */
const BLOCK = 16;

const int32 = (...values: number[]) => [...new Uint8Array(Int32Array.from(values).buffer)];
const float32 = (...values: number[]) => [...new Uint8Array(Float32Array.from(values).buffer)];
const cString = (text: string) => [...new TextEncoder().encode(text), 0];
const attribute = (name: string, type: string, value: number[]) =>
  [cString(name), cString(type), int32(value.length), value].flat();

/** Even bytes then odd bytes, as differences, deflated. A block that this does not shrink is stored as it is. */
async function compress(raw: Uint8Array<ArrayBuffer>) {
  const half = raw.length / 2;
  const differences = new Uint8Array(raw.length);
  for (let i = 0, previous = 128; i < raw.length; i++) {
    const byte = raw[i < half ? 2 * i : 2 * (i - half) + 1];
    differences[i] = byte - previous + 128;
    previous = byte;
  }
  const packed = await deflate(differences);
  return packed.length < raw.length ? packed : raw;
}

/** A scan-line OpenEXR file with 32-bit float R, G and B. */
async function encodeExr({ width, height, data }: BakedMap): Promise<Blob> {
  const window = int32(0, 0, width - 1, height - 1);
  const header = [
    int32(20000630, 2),
    // Channels go in alphabetical order. Each is type 2 (float), sampled at every pixel.
    attribute('channels', 'chlist', [...[...'BGR'].flatMap((name) => [...cString(name), ...int32(2, 0, 1, 1)]), 0]),
    attribute('compression', 'compression', [3]),
    attribute('dataWindow', 'box2i', window),
    attribute('displayWindow', 'box2i', window),
    attribute('lineOrder', 'lineOrder', [0]),
    attribute('pixelAspectRatio', 'float', float32(1)),
    attribute('screenWindowCenter', 'v2f', float32(0, 0)),
    attribute('screenWindowWidth', 'float', float32(1)),
    0,
  ].flat();

  const offsets = new BigUint64Array(Math.ceil(height / BLOCK));
  const blocks: BlobPart[] = [];
  let offset = header.length + offsets.byteLength;
  for (let top = 0; top < height; top += BLOCK) {
    const planes = new Float32Array(3 * width * Math.min(BLOCK, height - top));
    for (let y = top, i = 0; i < planes.length; y++) {
      for (const channel of [2, 1, 0])
        for (let x = 0; x < width; x++) planes[i++] = data[4 * (y * width + x) + channel];
    }
    const packed = await compress(new Uint8Array(planes.buffer));
    offsets[top / BLOCK] = BigInt(offset);
    offset += 8 + packed.length;
    blocks.push(Int32Array.of(top, packed.length), packed);
  }
  return new Blob([Uint8Array.from(header), offsets, ...blocks], { type: 'image/x-exr' });
}

export function encodeAs(map: BakedMap, format: string): Blob | Promise<Blob> {
  if (format === 'exr') return encodeExr(map);
  if (format === 'png' || format === 'png16') return encodePng(map, format === 'png' ? 8 : 16);
  throw new Error(`a map is encoded as png, png16 or exr, not as ${format}`);
}
