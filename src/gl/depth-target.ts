import { bindFramebuffer, gpu, type Gl } from './context.js';
import { Resource } from './resource.js';
import { bindForUpload, setSampling } from './texture.js';

/** Every WebGL2 device has this many. */
const SAMPLES = 4;
/** Sizes are rounded up to this, so that tags of nearly one size share a target. */
const STEP = 32;
/** At 36 bytes a pixel, the pool stays under 220 MB. */
const POOL_PIXELS = 6e6;
/** A target goes once this many pages have been drawn without it. */
const POOL_PATIENCE = 120;

interface Attached {
  texture: WebGLTexture;
  renderbuffers: WebGLRenderbuffer[];
  /** The one to draw into, and then, if that has samples, the one that it resolves into. */
  framebuffers: WebGLFramebuffer[];
}

/** Colour and depth to draw a 3D subject into, with or without multisampling, and a texture to read it from. */
export class DepthTarget extends Resource<Attached> {
  lastUsed = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly smooth: boolean,
  ) {
    super();
  }

  protected create(gl: Gl): Attached {
    const { width, height, smooth } = this;
    const made: Attached = { texture: gl.createTexture(), renderbuffers: [], framebuffers: [] };
    const addFramebuffer = () => {
      made.framebuffers.unshift(gl.createFramebuffer());
      bindFramebuffer(gl, made.framebuffers[0]);
    };
    const attach = (attachment: number, format: number) => {
      const renderbuffer = gl.createRenderbuffer();
      made.renderbuffers.push(renderbuffer);
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, smooth ? SAMPLES : 0, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
    };
    bindForUpload(gl, gl.TEXTURE_2D, made.texture);
    setSampling(gl, gl.TEXTURE_2D, { nearest: true });
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    addFramebuffer();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, made.texture, 0);
    if (smooth) {
      addFramebuffer();
      attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
    }
    attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24);
    return made;
  }

  protected destroy(gl: Gl, { texture, renderbuffers, framebuffers }: Attached): void {
    bindFramebuffer(gl, null);
    for (const framebuffer of framebuffers) gl.deleteFramebuffer(framebuffer);
    for (const renderbuffer of renderbuffers) gl.deleteRenderbuffer(renderbuffer);
    gl.deleteTexture(texture);
  }

  get framebuffer(): WebGLFramebuffer {
    return this.handle.framebuffers[0];
  }

  /**
   * Averages the samples into the texture. It must be the bound framebuffer. Depth and samples are then given up, which
   * saves a phone's tiled GPU from writing them to memory.
   */
  resolve(gl: Gl): void {
    gl.invalidateFramebuffer(gl.FRAMEBUFFER, [gl.DEPTH_ATTACHMENT]);
    if (!this.smooth) return;
    const { width, height } = this;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.handle.framebuffers[1]);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, [gl.COLOR_ATTACHMENT0]);
    // Reading and drawing now go to different framebuffers, so the next bind must not be skipped.
    bindFramebuffer(gl, null);
  }

  sample(): WebGLTexture {
    return this.handle.texture;
  }
}

/** The page's depth targets. Tags draw one after another, so one target serves all those of its size. */
export class DepthPool {
  readonly #targets: DepthTarget[] = [];

  take(width: number, height: number, smooth: boolean): DepthTarget {
    const targets = this.#targets;
    width = Math.ceil(width / STEP) * STEP;
    height = Math.ceil(height / STEP) * STEP;
    const index = targets.findIndex((each) => each.width === width && each.height === height && each.smooth === smooth);
    const taken = index < 0 ? new DepthTarget(width, height, smooth) : targets.splice(index, 1)[0];
    taken.lastUsed = gpu.serial;
    // The list runs from the longest unused to the latest.
    targets.push(taken);
    let pixels = 0;
    for (let i = targets.length - 1; i >= 0; i--) {
      pixels += targets[i].width * targets[i].height;
      if (pixels > POOL_PIXELS || targets[i].lastUsed < gpu.serial - POOL_PATIENCE) targets.splice(i, 1)[0].dispose();
    }
    return taken;
  }

  dispose(): void {
    for (const target of this.#targets.splice(0)) target.dispose();
  }
}
