import { markup, mount, pixels } from './tags.js';

/** A Shadertoy source whose every pixel has the colour of the GLSL expression `color`. */
export const shader = (color, before = '') =>
  `${before}\nvoid mainImage(out vec4 result, in vec2 pixel) { vec2 uv = pixel / iResolution.xy; result = ${color}; }`;

/** Markup for a `<shader-effect>` of 8 by 8 pixels. */
export const shaderTag = (code, attributes) => markup('shader-effect', { width: 8, height: 8, code, ...attributes });

export const mountShader = (code, attributes) => mount(shaderTag(code, attributes));

export const corner = (tag) => pixels(tag).at(0, 0);

export const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Its ready-made bundle, because the dev server cannot resolve the modules. */
export const mediabunny = () => import('../../node_modules/mediabunny/dist/bundles/mediabunny.min.mjs');

/** A WebM of 64 by 64 pixels, with one frame a second for each pair of colours: its top half and its bottom half. */
export async function videoUrl(...halves) {
  const { BufferTarget, CanvasSource, Output, Quality, WebMOutputFormat } = await mediabunny();
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = canvas.getContext('2d');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, {
    codec: 'vp8',
    quality: new Quality({ bitrate: 1e6 }),
    keyFrameInterval: 0,
  });
  output.addVideoTrack(source, { frameRate: 1 });
  await output.start();
  for (const [second, colors] of halves.entries()) {
    colors.forEach((color, half) => Object.assign(context, { fillStyle: color }).fillRect(0, 32 * half, 64, 32));
    await source.add(second, 1);
  }
  await output.finalize();
  return URL.createObjectURL(new Blob([output.target.buffer], { type: 'video/webm' }));
}
