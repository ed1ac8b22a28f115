import { context, isLost, type Gl } from './context.js';
import { Resource } from './resource.js';

/** A mark in the GPU's queue of work. Asking whether the GPU has got there never stalls the page. */
class Fence extends Resource<WebGLSync | null> {
  protected create(gl: Gl): WebGLSync | null {
    const sync = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    return sync;
  }

  protected destroy(gl: Gl, sync: WebGLSync | null): void {
    gl.deleteSync(sync);
  }

  /** Moves it to the end of what has been drawn so far. */
  place(): void {
    this.dispose();
    void this.handle;
  }

  /** All that was drawn before `place()` is done. The answer changes only between tasks. */
  get passed(): boolean {
    if (!this.exists || isLost() || !this.handle) return true;
    const gl = context();
    return gl.getSyncParameter(this.handle, gl.SYNC_STATUS) === gl.SIGNALED;
  }
}

/**
 * Waits until all that has been drawn so far is done. Gives the last `performance.now()` at which the GPU was seen at
 * work, so that a busy main thread is never taken for a slow GPU.
 */
export async function whenGpuDone(): Promise<number> {
  const fence = new Fence();
  fence.place();
  let busyAt = performance.now();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    const askedAt = performance.now();
    if (fence.passed) break;
    busyAt = askedAt;
  }
  fence.dispose();
  return busyAt;
}
