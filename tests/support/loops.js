import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { mount, readImage } from './tags.js';

/** The mean difference of the premultiplied channels. */
export function meanDifference(a, b) {
  let sum = 0;
  const at = ({ data }, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
  for (let i = 0; i < a.data.length; i++) sum += Math.abs(at(a, i) - at(b, i));
  return sum / a.data.length;
}

/** The frames of a clip, with all of their alpha. It needs `ImageDecoder`. */
export async function clipFrames(element, options) {
  const blob = await exportClip(element, { format: 'apng', ...options });
  const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type: 'image/png' });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const images = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    images.push(
      Object.assign(readImage(image, { crop: [0, 0, image.displayWidth, image.displayHeight] }), {
        duration: image.duration,
      }),
    );
    image.close();
  }
  return images;
}

/** The step from the last frame to the first, and the largest of the others. */
export function steps(images) {
  const all = images.map((image, n) => meanDifference(image, images[(n + 1) % images.length]));
  return { seam: all.at(-1), largest: Math.max(...all.slice(0, -1)) };
}

/** Checks a tag whose period is 4 seconds, from a time at which one-offs are over. */
export async function expectLoop(markup) {
  const tag = await mount(markup);
  const images = await clipFrames(tag, { start: 40, duration: 4.5, fps: 4 });
  for (const n of [0, 1]) expect(meanDifference(images[n], images[16 + n]), 'a period later').to.be.at.most(0.01);
  // A step that is the largest by chance is no seam, so it must also be large when it is cut finer.
  const { seam, largest } = steps(images.slice(0, 16));
  if (seam <= largest) return;
  const [before, after] = await clipFrames(tag, { start: 44 - 1 / 100, duration: 2 / 50, fps: 50 });
  expect(meanDifference(before, after), 'the step across the seam').to.be.at.most(largest);
}
