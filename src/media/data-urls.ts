// An SVG that is drawn as an image loads nothing, so files go into it as `data:` URLs.
import { fetchBytes, kindOf } from './file.js';

export const readWith = (start: (reader: FileReader) => void): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    start(reader);
  });

export const dataUrl = (content: BlobPart, type: string): Promise<string> =>
  readWith((reader) => reader.readAsDataURL(new Blob([content], { type })));

export async function fetchImageAsUrl(url: string): Promise<string> {
  const bytes = await fetchBytes(url);
  // A browser tells bitmap formats apart by their content.
  return dataUrl(bytes, kindOf(bytes) === 'svg' ? 'image/svg+xml' : 'image/png');
}

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
