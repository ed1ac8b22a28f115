// Every shader of the gl-transitions package, against the same file in a context of the test's own.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { pngUrl } from '../support/images.js';
import { difference, logged, mount, pixelsWith, readImage } from '../support/tags.js';

const [WIDTH, HEIGHT] = [48, 32];

/** Uniforms that the package's list leaves out, or reads otherwise than their comments say. */
const CORRECTIONS = {
  burn: ['color', 'vec3', [0.9, 0.4, 0.2]],
  displacement: ['displacementMap', 'sampler2D'],
  luma: ['luma', 'sampler2D'],
  luminance_melt: ['direction', 'bool', true],
};
const transitions = await (await fetch('/node_modules/gl-transitions/gl-transitions.json')).json();
for (const { name, paramsTypes, defaultParams } of transitions) {
  const [uniform, type, value] = CORRECTIONS[name] ?? [];
  if (uniform) [paramsTypes[uniform], defaultParams[uniform]] = [type, value];
}

const urls = [
  (x, y) => [40 + 4 * x, 30 + 2 * y, 220 - 5 * y],
  (x, y) => [230 - 3 * y, 100 + 3 * x, 20 + 2 * x],
  (x, y) => Array(3).fill(20 + 3 * x + 2 * y),
].map((color) => pngUrl(WIDTH, HEIGHT, color));

/** As the format's own players do: GLSL ES 1.00, with pictures upright, linear and clamped. */
async function plainPlayer() {
  const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', { antialias: false, premultipliedAlpha: true });
  for (const [unit, url] of urls.entries()) {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob(), { imageOrientation: 'flipY' });
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 3, -1, -1, 3), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

  /** Gives a function that draws at a progress, or nothing if the file does not compile. */
  return ({ glsl, paramsTypes, defaultParams }) => {
    const program = gl.createProgram();
    const fragment = `precision highp float; uniform sampler2D _from, _to; uniform float progress, ratio; uniform vec2 _size;
      vec4 getFromColor(vec2 uv) { return texture2D(_from, uv); }
      vec4 getToColor(vec2 uv) { return texture2D(_to, uv); }
      \n${glsl}\n
      void main() { gl_FragColor = transition(gl_FragCoord.xy / _size); }`;
    ['attribute vec4 at; void main() { gl_Position = at; }', fragment].forEach((source, n) => {
      const shader = gl.createShader(n ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return;
    gl.useProgram(program);
    const set = (name, type, value) => {
      const values = [value].flat().map(Number);
      gl[`uniform${values.length}${/^(float|vec)/.test(type) ? 'f' : 'i'}v`](
        gl.getUniformLocation(program, name),
        values,
      );
    };
    set('_size', 'vec2', [WIDTH, HEIGHT]);
    set('_to', 'int', 1);
    set('ratio', 'float', WIDTH / HEIGHT);
    for (const [name, type] of Object.entries(paramsTypes))
      set(name, type, type === 'sampler2D' ? 2 : defaultParams[name]);
    return (progress) => {
      set('progress', 'float', progress);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const bytes = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
      gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      // Over black, and with the top row first.
      const data = bytes.map((_, i) =>
        i % 4 === 3 ? 255 : bytes[(HEIGHT - 1 - Math.floor(i / 4 / WIDTH)) * 4 * WIDTH + (i % (4 * WIDTH))],
      );
      return { width: WIDTH, height: HEIGHT, data };
    };
  };
}

const STOPS = [0, 0.37, 1];

it('runs every shader of the gl-transitions package as plain WebGL2 does', async function () {
  this.timeout(600_000);
  const compile = await plainPlayer();
  const pictures = await Promise.all(
    urls.map(async (url) => readImage(await createImageBitmap(await (await fetch(url)).blob()))),
  );
  const size = `width="${WIDTH / devicePixelRatio}" height="${HEIGHT / devicePixelRatio}"`;
  const children = `<img src="${urls[0]}"><img src="${urls[1]}">`;
  const page = await mount(
    `<p>${STOPS.map((at) => `<image-transition ${size} progress="${at}">${children}</image-transition>`).join('')}</p>`,
  );
  const [faults, ran] = [[], []];
  for (const transition of transitions) {
    const { name, glsl, paramsTypes } = transition;
    const draw = compile(transition);
    if (!draw) continue;
    ran.push(name);
    const samplers = Object.keys(paramsTypes).filter((uniform) => paramsTypes[uniform] === 'sampler2D');
    const properties = { code: glsl, ...Object.fromEntries(samplers.map((uniform) => [uniform, urls[2]])) };
    let images;
    const errors = await logged('error', async () => {
      const warnings = await logged('warn', async () => {
        images = await Promise.all([...page.children].map((tag) => pixelsWith(tag, properties, 'black')));
      });
      faults.push(...warnings.map((warning) => `${name}: ${warning}`));
    });
    faults.push(...errors.slice(0, 1).map((error) => `${name}: ${error}`));
    for (const n of [0, 2]) if (difference(images[n], pictures[n / 2]).worst) faults.push(`${name} at ${STOPS[n]}`);
    // A pixel on an edge can fall to either side of it.
    const { count } = difference(images[1], draw(STOPS[1]), 2);
    if (count > 0.02 * WIDTH * HEIGHT) faults.push(`${name}: ${count} pixels differ at ${STOPS[1]}`);
  }
  expect(faults).to.eql([]);
  expect(ran).to.have.length(transitions.length);
});
