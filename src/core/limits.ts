export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_LAYERS = 16;
const MAX_IMAGE_PIXELS = 100e6;

export function checkImageSize({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_IMAGE_PIXELS)
    throw new Error(`the image is ${width} by ${height}, past the limit of 100 megapixels`);
}
