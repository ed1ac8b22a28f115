// What the device is, and how fast it draws a tag.
import type { EffectElement } from 'shader-elements';
import { presetCells } from '../../tests/references/sheet.js';
import { onSite } from '../site/client/site-root.js';

export interface FrameTimes {
  /** Milliseconds between frames. */
  median: number;
  worst: number;
}

/** In CSS pixels. It fits a small phone. */
export const TIMED_SIZE = { width: 288, height: 162 };
const TIMED_MS = 700;
const EXTENSIONS = [
  'EXT_color_buffer_float',
  'EXT_texture_filter_anisotropic',
  'KHR_parallel_shader_compile',
  'OES_texture_float_linear',
];

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Lines for the report. It throws where there is no WebGL2. */
export function describeDevice(): string[] {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) throw new Error('This browser gives no WebGL2, so the tags show only their children.');
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const missing = EXTENSIONS.filter((name) => !gl.getExtension(name));
  const gamut = matchMedia('(color-gamut: p3)').matches ? 'P3' : 'sRGB';
  const lines = [
    `Browser: ${navigator.userAgent}`,
    `Renderer: ${gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)}`,
    `Screen: ${screen.width} × ${screen.height} at pixel ratio ${devicePixelRatio}, ${gamut}`,
    `Largest texture: ${gl.getParameter(gl.MAX_TEXTURE_SIZE)} pixels`,
    `Missing extensions: ${missing.join(', ') || 'none'}`,
  ];
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return lines;
}

/** Plays the bare tag in `stage`, at the screen's full sharpness and rate, and times the page's frames. */
export async function timeFrames(stage: HTMLElement, name: string): Promise<FrameTimes> {
  const [{ children = '' }] = presetCells(name, onSite('media/'));
  const { width, height } = TIMED_SIZE;
  stage.innerHTML = `<${name} quality="fixed" fps="0" style="width:${width}px;height:${height}px">${children}</${name}>`;
  const tag = stage.firstElementChild as EffectElement;
  // A tag that is off screen draws no frames.
  stage.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  // A tag that shows slides would otherwise rest on the first.
  if (children) tag.setAttribute('progress', 'loop(0.1, 0.9 / 2s linear)');
  await tag.whenRendered();
  tag.play();

  const times = [await nextFrame()];
  while (times.length < 4 || times.at(-1)! - times[0] < TIMED_MS) times.push(await nextFrame());
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  gaps.sort((a, b) => a - b);
  return { median: gaps[gaps.length >> 1], worst: gaps.at(-1)! };
}
