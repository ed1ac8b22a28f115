import { context, gpu, isLost, type Gl } from './context.js';

/** A GL object that is made when first drawn with, and made again from the same description after a context loss. */
export abstract class Resource<Handle> {
  #handle?: Handle;
  #epoch = -1;

  protected abstract create(gl: Gl): Handle;
  protected abstract destroy(gl: Gl, handle: Handle): void;

  get exists(): boolean {
    return this.#epoch === gpu.epoch;
  }

  get handle(): Handle {
    if (!this.exists) {
      this.#handle = this.create(context());
      this.#epoch = gpu.epoch;
    }
    return this.#handle!;
  }

  dispose(): void {
    if (this.exists && !isLost()) this.destroy(gpu.gl!, this.#handle!);
    this.#epoch = -1;
  }
}
