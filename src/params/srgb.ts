/** One channel, from linear light to its sRGB encoding. */
export const toSrgb = (linear: number): number =>
  linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : linear * 12.92;

export const toLinear = (encoded: number): number =>
  encoded > 0.04045 ? ((encoded + 0.055) / 1.055) ** 2.4 : encoded / 12.92;
