import { oncePerPage } from '../core/once-per-page.js';
import { settings } from '../core/settings.js';

export type Gl = WebGL2RenderingContext;

/** The page's one context, and the state that draws compare against to skip calls. */
export const gpu = oncePerPage('gpu', () => ({
  gl: undefined as Gl | null | undefined,
  /** Counts losses. Objects made in an earlier epoch are gone. */
  epoch: 0,
  /** Counts uses of the drawing buffer. A live texture uploads once for each. */
  serial: 0,
  /** The longest side that a texture, a render target and the drawing buffer can all have. */
  maxSize: 0,
  /** Tags can show one bitmap of the drawing buffer, in place of a copy each. */
  shares: false,
  /** Counts the programs that have begun to link. */
  links: 0,
  /** Whether a frame that is not urgent may start a compile. */
  mayLink: true,
  parallelCompile: null as KHR_parallel_shader_compile | null,
  program: null as WebGLProgram | null,
  framebuffer: null as WebGLFramebuffer | null,
  blend: '',
  onLost: (): void => {},
  onRestored: (): void => {},
}));

function initialise(gl: Gl): void {
  gpu.parallelCompile = gl.getExtension('KHR_parallel_shader_compile');
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE, gl.MAX_VIEWPORT_DIMS];
  gpu.maxSize = Math.min(...limits.flatMap((limit) => gl.getParameter(limit) ?? 2048).map((size) => size[0] ?? size));
  gpu.program = null;
  gpu.framebuffer = null;
  gpu.blend = '';
}

/** Sharing one bitmap needs CSS to crop it, and is only known to be fast in Chromium. */
const mayShare = (): boolean =>
  (settings.presenter === 'auto' ? /Chrome/.test(navigator.userAgent) : settings.presenter === 'share') &&
  CSS.supports('object-view-box', 'none');

/** The driver's name for the device. Firefox tells it by itself, and warns of the extension that the others need. */
export function rendererOf(gl: Gl): string {
  const name = gl.getParameter(gl.RENDERER) ?? '';
  const info = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name;
}

/** Chromium falls back to these renderers when it has no GPU to composite with. It then copies every shared handle. */
const compositesInSoftware = (gl: Gl): boolean => /SwiftShader|Basic Render/.test(rendererOf(gl));

/** The context, made on first use. Throws where the browser gives none. */
export function context(): Gl {
  if (gpu.gl === undefined) {
    const canvas = (mayShare() ? new OffscreenCanvas(1, 1) : document.createElement('canvas')) as HTMLCanvasElement;
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    gpu.gl = gl;
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      gpu.epoch++;
      gpu.onLost();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      gpu.epoch++;
      initialise(gl!);
      gpu.onRestored();
    });
    if (gl) initialise(gl);
    gpu.shares = !!gl && mayShare() && (settings.presenter === 'share' || !compositesInSoftware(gl));
  }
  if (!gpu.gl) throw new Error('WebGL2 is not available');
  return gpu.gl;
}

export const isLost = (): boolean => !!gpu.gl?.isContextLost();

export function bindFramebuffer(gl: Gl, framebuffer: WebGLFramebuffer | null): void {
  if (gpu.framebuffer === framebuffer) return;
  gpu.framebuffer = framebuffer;
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
}

/** Setting a side clears a canvas even if it stays the same. */
export function resize<T extends HTMLCanvasElement | OffscreenCanvas>(canvas: T, width: number, height: number): T {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return canvas;
}

/** Sizes and clears the drawing buffer, and returns its canvas. */
export function beginPage(
  width: number,
  height: number,
  colorSpace: PredefinedColorSpace = 'srgb',
): HTMLCanvasElement | OffscreenCanvas {
  const gl = context();
  if ((gl.drawingBufferColorSpace ?? 'srgb') !== colorSpace) {
    // Chromium's copies of the canvas keep the old colour space until its size changes.
    resize(gl.canvas, 1, 1);
    gl.drawingBufferColorSpace = colorSpace;
  }
  const canvas = resize(gl.canvas, width, height);
  gpu.serial++;
  bindFramebuffer(gl, null);
  gl.clear(gl.COLOR_BUFFER_BIT);
  return canvas;
}
