// What a piece of a page looks like, in a form that is cheap to take and to compare.
import assert from 'node:assert/strict';

/** In levels of 255, on average. Text may lie at another fraction of a pixel, which moves its edges. */
const TOLERANCE = 2;

/**
 * Each element inside `handle`: its size and styles, and for a tag that has a picture of its own, a small frame of it.
 * The frame is the one at `time`, or else the one on show.
 */
export const lookOf = (handle, time) =>
  handle.evaluate(async (parent, time) => {
    const STYLES = `color backgroundColor backgroundImage fontFamily fontSize fontWeight lineHeight letterSpacing
      textAlign textDecorationLine borderTopWidth borderTopLeftRadius paddingTop paddingLeft boxSizing`.split(/\s+/);
    await document.fonts.ready;
    // SnapDOM measures in elements of its own, which stand in the body while it takes a picture.
    const isHelper = (element) => element.closest('#snapdom-sandbox, [data-snapdom-internal]');
    const elements = [...parent.querySelectorAll(':not(script, style)')].filter((element) => !isHelper(element));
    await Promise.all(elements.map((element) => element.whenRendered?.() ?? element.decode?.().catch(() => {})));
    const looks = [];
    for (const element of elements) {
      const style = getComputedStyle(element);
      const { localName, offsetWidth, offsetHeight } = element;
      const look = {
        localName,
        size: [offsetWidth, offsetHeight],
        styles: STYLES.map((name) => `${name}: ${style[name]}`),
      };
      if (element.toBlob && element.whenRendered && offsetWidth && offsetHeight) {
        const bitmap = await createImageBitmap(await element.toBlob({ time, width: Math.min(offsetWidth, 128) }));
        const context = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
        Object.assign(context, { imageSmoothingQuality: 'high' }).drawImage(bitmap, 0, 0, 32, 32);
        const { data } = context.getImageData(0, 0, 32, 32);
        look.frame = [...data].map((value, i) => (i % 4 === 3 ? value : (value * data[i | 3]) / 255));
      }
      looks.push(look);
    }
    return looks;
  }, time);

export const meanDifference = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

export const framesOf = (look) => look.flatMap(({ frame }) => (frame ? [frame] : []));

export const isBlank = (frame) => frame.every((value, i) => value === frame[i % 4]);

/** How two looks differ, in words. */
export function differences(shown, pasted) {
  const [names, pastedNames] = [shown, pasted].map((look) => look.map(({ localName }) => localName).join(' '));
  if (names !== pastedNames) return [`the elements ${names}, pasted ${pastedNames}`];
  return shown.flatMap(({ localName, size, styles, frame }, i) => {
    const other = pasted[i];
    const gap = frame && other.frame ? meanDifference(frame, other.frame) : 0;
    return [
      size.some((side, axis) => Math.abs(side - other.size[axis]) > 1) && `${size} px, pasted ${other.size}`,
      ...styles.map((style, at) => style !== other.styles[at] && `${style}, pasted ${other.styles[at]}`),
      gap > TOLERANCE && `pixels differ by ${gap.toFixed(1)}`,
    ].flatMap((text) => (text ? `<${localName}> ${text}` : []));
  });
}

export function assertAlike(shown, pasted) {
  assert.ok(
    framesOf(shown).some((frame) => !isBlank(frame)),
    'something is drawn',
  );
  assert.deepEqual(differences(shown, pasted), []);
}

export function assertUnlike(a, b) {
  assert.ok(meanDifference(framesOf(a)[0], framesOf(b)[0]) > TOLERANCE, 'the picture has changed');
}

/** Makes `html` all that is in the blank `page`, and runs its scripts. */
export async function paste(page, html) {
  await page.bringToFront();
  await page.evaluate(async (html) => {
    document.body.replaceChildren(document.createRange().createContextualFragment(html));
    if (!document.body.querySelector('script[type=module]')) return;
    // Inline modules that a script adds run in their order, so this one runs last.
    const last = Object.assign(document.createElement('script'), { type: 'module', async: false });
    last.text = `import 'shader-elements'; window.pasted();`;
    await new Promise((resolve) => ((window.pasted = resolve), document.head.append(last)));
  }, html);
  return page.$('body');
}
