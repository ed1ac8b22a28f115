import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { clipFrames, expectLoop, steps } from '../support/loops.js';
import { shader, shaderTag, videoUrl } from '../support/media.js';
import { expectColor, expectSame, markup, mount, pixelsWith } from '../support/tags.js';

(globalThis.ImageDecoder ? describe : describe.skip)('clips', () => {
  it('an animated PNG holds every frame exactly, with its alpha', async () => {
    const tag = await mount(shaderTag(shader('vec4(1, 0, 1, uv.x * iTime)'), { alpha: 'straight', paused: true }));
    const images = await clipFrames(tag, { fps: 4, duration: 0.75, start: 0.25 });
    expect(images.map(({ duration }) => duration)).to.eql([250000, 250000, 250000]);
    for (const [n, image] of images.entries()) expectSame(image, await pixelsWith(tag, { currentTime: (n + 1) / 4 }));
  });

  it('a loop lasts the period, and a tag without one is closed over the duration', async () => {
    const ring = await mount('<orbit-ring width="40" period="1.5s" speed="0.9turn"></orbit-ring>');
    expect(await clipFrames(ring, { loop: true, fps: 4 })).to.have.length(6);
    const ramp = await mount(shaderTag(shader('vec4(iTime / 3.)')));
    const [open, closed] = [
      steps(await clipFrames(ramp, { fps: 8, duration: 2 })),
      steps(await clipFrames(ramp, { fps: 8, duration: 2, loop: true })),
    ];
    expect(open.seam).to.be.above(10 * open.largest);
    expect(closed.seam).to.be.below(closed.largest);
  });

  it("a user's shader and a video are cross-faded under a period", async () => {
    await expectLoop(shaderTag(shader('vec4(fract(iTime / 50.), sin(iTime) * .5 + .5, 0, 1)'), { period: 4 }));
    const src = await videoUrl(...[0, 50, 100, 150, 200, 250].map((level) => Array(2).fill(`rgb(${level} 0 0)`)));
    const tag = await mount(markup('uv-transform', { src, width: 8, period: 4, paused: true }));
    for (const [currentTime, red] of Object.entries({ 3.5: 150, 4.01: 200, 4.5: 100, 5.5: 50 }))
      expectColor((await pixelsWith(tag, { currentTime })).at(4, 4), [red], 6, `at ${currentTime}`);
  });

  it('draws the tags inside an element where they stand, each at its own time', async () => {
    const timed = (left, more) =>
      shaderTag(shader('vec4(iTime / 4., 1, 0, 1)'), { style: `position:absolute;left:${left}px;top:10px`, ...more });
    const tags = timed(0) + timed(20, { 'time-offset': 1 }) + timed(30, { hidden: true });
    const clock = await mount(
      `<effect-clock duration="2" paused style="position:relative;width:40px;height:20px">${tags}</effect-clock>`,
    );
    const images = await clipFrames(clock, { fps: 1, width: 80 });
    expect([images.length, images[1].width, images[1].height]).to.eql([2, 80, 40]);
    expect([8, 28, 48, 68].map((x) => images[1].at(x, 28))).to.eql([
      [64, 255, 0, 255],
      [0, 0, 0, 0],
      [128, 255, 0, 255],
      [0, 0, 0, 0],
    ]);
    expect((await exportClip(clock, { duration: 0.04 })).type).to.equal('image/gif');
  });
});
