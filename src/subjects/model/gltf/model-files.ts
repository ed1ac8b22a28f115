import type { MaterialTexture } from '../model.js';

/** How the files that a model refers to are read. Both readers reject with a message that names the cause. */
export interface ModelFiles {
  fetchBytes(url: string): Promise<Uint8Array>;
  decodeImage(bytes: Uint8Array): Promise<MaterialTexture['image']>;
  /** Reports something that the model is drawn without. */
  warn(message: string): void;
}
