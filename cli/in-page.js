// These functions are sent to the browser as text, so each must stand alone.

/** Runs before the page's own scripts, and notes each tag's last error. */
export function noteErrors() {
  window.shaderElementsErrors = new WeakMap();
  addEventListener('error', ({ target, message }) => window.shaderElementsErrors.set(target, message), true);
}

/** The element to save, once the library has defined the tags in the page. `names` are those of its built-in tags. */
export function findTarget(selector, names) {
  if (names.some((name) => document.querySelector(`${name}:not(:defined)`))) return undefined;
  if (selector) return document.querySelector(selector);
  return [...document.querySelectorAll('*')].find((element) => element.whenRendered && element.toBlob);
}

/** Waits for the fonts, images and tags in `target`, at `time` if that is given. Resolves to what it found. */
export async function prepare(target, time) {
  const inside = (parent) =>
    [...parent.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? inside(each.shadowRoot) : [])]);
  const elements = [target, ...inside(target), ...(target.shadowRoot ? inside(target.shadowRoot) : [])];
  const tags = elements.filter((element) => element.whenRendered && element.toBlob);
  target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  for (const element of elements) if (element.loading === 'lazy') element.loading = 'eager';
  await Promise.allSettled(elements.filter(({ localName }) => localName === 'img').map((image) => image.decode()));
  await document.fonts.ready;
  await Promise.all(tags.map((tag) => tag.whenRendered()));
  if (time !== null) {
    for (const timed of new Set([...document.querySelectorAll('effect-clock'), ...tags]))
      Object.assign(timed, { paused: true, currentTime: time });
    await Promise.all(tags.map((tag) => tag.whenRendered()));
  }
  await new Promise(requestAnimationFrame);

  const failed = tags.filter((tag) => tag.matches(':state(error)'));
  const isContent = (node) =>
    node instanceof Text
      ? node.data.trim()
      : node instanceof Element && !tags.includes(node) && !node.matches('script, style');
  const { width, height } = target.getBoundingClientRect();
  return {
    errors: failed.map((tag) => window.shaderElementsErrors.get(tag) ?? `<${tag.localName}> failed.`),
    tagCount: tags.length,
    isTag: tags[0] === target,
    hasContent: tags.some((tag) => [...tag.childNodes].some(isContent)),
    hasSize: width > 0 && height > 0,
    fitsWindow: width <= innerWidth && height <= innerHeight,
  };
}

/** A tag's picture, or the PNG in `screenshot`, as a file of some format over a background. */
export async function encodeStill(tag, screenshot, { format, quality, width, height, time, background }) {
  const fill = background ?? (format === 'jpeg' ? 'white' : 'transparent');
  if (!CSS.supports('color', fill)) throw new Error(`--background is "${fill}", which is not a CSS colour.`);
  const png = screenshot
    ? new Blob([Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0))])
    : await tag.toBlob({ width, height, time });
  const picture = await createImageBitmap(png);
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  context.fillStyle = fill;
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  return context.canvas.convertToBlob({ type: `image/${format}`, quality });
}

/** The page's own copy of the library may be inside a bundle, so `library` is the URL of another. */
export async function encodeClip(target, library, options) {
  const { exportClip } = await import(library);
  return exportClip(target, { ...options, onProgress: window.shaderElementsProgress });
}

/** A part of a blob in base64. */
export const readPart = (blob, start, length) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(',') + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob.slice(start, start + length));
  });
