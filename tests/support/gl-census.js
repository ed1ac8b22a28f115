// Watches the real context: the calls go through unchanged. Import it before the first tag draws.
const GL = WebGL2RenderingContext.prototype;
const KINDS = ['Program', 'Shader', 'Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'VertexArray'];

export const census = { contexts: [], draws: 0, links: 0, uploads: 0, frameRequests: 0, readbacks: 0 };
const alive = Object.fromEntries(KINDS.map((kind) => [kind, new Set()]));

function after(target, method, observe) {
  const real = target[method];
  target[method] = function (...args) {
    const result = real.apply(this, args);
    observe(result, ...args);
    return result;
  };
}

for (const kind of KINDS) {
  after(GL, `create${kind}`, (object) => object && !census.contexts[0].isContextLost() && alive[kind].add(object));
  after(GL, `delete${kind}`, (_, object) => alive[kind].delete(object));
}
for (const method of ['drawArrays', 'drawArraysInstanced', 'drawElements']) after(GL, method, () => census.draws++);
for (const method of ['texImage2D', 'texSubImage3D']) after(GL, method, () => census.uploads++);
after(GL, 'linkProgram', () => census.links++);
after(GL, 'readPixels', () => census.readbacks++);
const requestUncounted = requestAnimationFrame.bind(window);
after(window, 'requestAnimationFrame', () => census.frameRequests++);
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  after(prototype, 'getContext', (context, type) => {
    if (type !== 'webgl2' || !context || census.contexts.includes(context)) return;
    census.contexts.push(context);
    context.canvas.addEventListener('webglcontextlost', () => KINDS.forEach((kind) => alive[kind].clear()));
  });
}

/** How many GL objects of each kind exist. */
export const glObjects = () => Object.fromEntries(KINDS.map((kind) => [kind, alive[kind].size]));

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for a frame, with a request that the census leaves out. */
export const uncountedFrame = () => new Promise(requestUncounted);

/** Resolves once the cache has let go of everything that no tag holds. */
export async function cacheDrained() {
  await sleep(1300);
  // A busy page lets go later.
  while (globalThis[Symbol.for('shader-elements 0.1')].cache.idle.size) await sleep(25);
}

/** How much each counter grows while `body` runs. */
export async function growth(body) {
  const before = { ...census };
  await body();
  return Object.fromEntries(
    ['draws', 'links', 'uploads', 'frameRequests', 'readbacks'].map((name) => [name, census[name] - before[name]]),
  );
}

/** Loses the context, and resolves to a function that restores it. */
export async function loseContext() {
  const [gl] = census.contexts;
  const extension = gl.getExtension('WEBGL_lose_context');
  const event = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, resolve, { once: true }));
  const lost = event('webglcontextlost');
  extension.loseContext();
  await lost;
  await sleep(0);
  return () => {
    const restored = event('webglcontextrestored');
    extension.restoreContext();
    return restored;
  };
}
