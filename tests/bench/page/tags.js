import 'shader-elements';

/**
 * Fills a box with one of this library's tags, at a render scale that load cannot lower. Unless `fps` is given it draws
 * every frame, so that the CPU of the time between frames is not counted as a frame's.
 */
export function addTag({ element }, name, attributes, properties) {
  const tag = Object.assign(document.createElement(name), properties);
  for (const [key, value] of Object.entries({ quality: 'fixed', fps: 0, ...attributes })) tag.setAttribute(key, value);
  return element.appendChild(tag);
}
