import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { engine, release, serve } from '../support/commands.js';
import { cacheDrained, glObjects } from '../support/gl-census.js';
import { pngBytes } from '../support/images.js';
import {
  difference,
  expectColor,
  expectDifferent,
  expectSame,
  mount,
  pixels,
  pixelsWith,
  readImage,
} from '../support/tags.js';
import { corner, mediabunny, mountShader, shader, shaderTag, videoUrl } from '../support/media.js';

// omggif is CommonJS, and fills in a global `exports` when there is one.
window.exports = {};
await import('../../node_modules/omggif/omggif.js');
const { GifReader } = window.exports;
delete window.exports;

async function decodeGif(blob) {
  const reader = new GifReader(new Uint8Array(await blob.arrayBuffer()));
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    const image = new ImageData(reader.width, reader.height);
    reader.decodeAndBlitFrameRGBA(index, image.data);
    const { delay, disposal } = reader.frameInfo(index);
    return Object.assign(image, { delay, disposal });
  });
}

async function decodeVideo(blob) {
  const { ALL_FORMATS, BlobSource, CanvasSink, Input } = await mediabunny();
  const track = await new Input({ source: new BlobSource(blob), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  const images = [];
  for await (const { canvas, timestamp } of new CanvasSink(track).canvases())
    images.push(Object.assign(readImage(canvas), { timestamp }));
  return images;
}

const meanError = (a, b) =>
  a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0) / (a.data.length * 0.75);
const box = (width, height) => `style="width: ${width / devicePixelRatio}px; height: ${height / devicePixelRatio}px"`;
const refusal = (promise) =>
  promise.then(
    () => expect.fail('it did not reject'),
    (error) => error,
  );

describe('exportClip()', () => {
  it("makes a GIF of the size and length asked for, whose frames are the tag's own", async () => {
    const page = await mount(`<p><orbit-ring></orbit-ring><orbit-ring paused ${box(60, 40)}></orbit-ring></p>`);
    const options = { width: 60, height: 40, fps: 30, duration: 0.2, start: 1, background: 'white' };
    const blob = await exportClip(page.firstChild, options);
    const images = await decodeGif(blob);
    expect([blob.type, ...images.map(({ delay }) => delay)]).to.eql(['image/gif', 3, 4, 3, 3, 4, 3]);
    for (const [index, image] of images.entries())
      expectSame(image, await pixelsWith(page.lastChild, { currentTime: 1 + index / 30 }, 'white'), `frame ${index}`);
  });

  it('keeps transparency in a GIF, and a picture of many colours close', async () => {
    const code = shader('vec4(uv, iTime, uv.x > .5)');
    const tag = await mount(`<shader-effect paused alpha="straight" code="${code}" ${box(64, 64)}></shader-effect>`);
    const images = await decodeGif(await exportClip(tag, { fps: 4, duration: 0.5 }));
    const own = await pixelsWith(tag, { currentTime: 0.25 });
    expect(images[1].data.filter((_, i) => i % 4 === 3)).to.eql(own.data.filter((_, i) => i % 4 === 3));
    expect(difference(images[1], own).worst).to.be.at.most(16);
    expect(images[1].disposal).to.equal(2);
  });

  it('counts the one-offs of a stack from time 0', async () => {
    const layers = '<rim-light></rim-light><pixel-art columns="8"></pixel-art>';
    const tag = await mount(`<snow-cover shape="sphere" accumulate="2" ${box(32, 32)}>${layers}</snow-cover>`);
    const images = await decodeGif(await exportClip(tag.firstChild, { fps: 1, duration: 3, background: 'black' }));
    const blob = await createImageBitmap(await tag.toBlob({ time: 1 }));
    for (const [currentTime, image] of images.entries())
      expectSame(image, await pixelsWith(tag, { paused: true, currentTime }, 'black'), `frame ${currentTime}`);
    expectSame(readImage(blob, { background: 'black' }), images[1], 'toBlob()');
    expectDifferent(images[0], images[2]);
  });

  it("takes its length from the tag's clock and its speed from the tag", async () => {
    const tag = shaderTag(shader('vec4(iTime / 2.55)'), { 'playback-rate': 2 });
    const clock = await mount(`<effect-clock duration="0.3" loop>${tag}</effect-clock>`);
    const images = await decodeGif(await exportClip(clock.firstChild, { fps: 10 }));
    expect(images.map(({ data }) => data[0])).to.eql([0, 20, 40]);
  });

  it('seeks a video for each frame, apart from the one on the page', async () => {
    const channel0 = await videoUrl(['black', 'black'], ['white', 'white'], ['black', 'black']);
    const tag = await mountShader(shader('step(.5, texture(iChannel0, uv))'), { channel0, paused: true });
    const images = await decodeGif(await exportClip(tag, { fps: 1, duration: 3, start: 0.5 }));
    expect(images.map(({ data }) => data[0])).to.eql([0, 255, 0]);
    expectColor(corner(tag), [0, 0, 0]);
  });

  for (const format of ['webm', 'mp4']) {
    it(`makes ${format} of the size and length asked for, whose frames are the tag's own`, async function () {
      const tag = await mount(`<orbit-ring paused speed="5" color="var(--c, silver)" ${box(160, 128)}></orbit-ring>`);
      const blob = await exportClip(tag, { format, width: 160, fps: 20, duration: 0.4, background: 'var(--b, #333)' });
      const images = await decodeVideo(blob);
      expect([blob.type, images.length, images[0].width, images[0].height]).to.eql([`video/${format}`, 8, 160, 128]);
      const own = [];
      for (const index of images.keys()) own.push(await pixelsWith(tag, { currentTime: index / 20 }, '#333'));
      for (const [index, image] of images.entries()) {
        const errors = own.map((frame) => meanError(image, frame));
        expect(image.timestamp).to.be.closeTo(index / 20, 1e-3);
        expect(errors.indexOf(Math.min(...errors)), 'the most similar frame').to.equal(index);
      }
      // WebKitGTK's VP9 comes back three levels darker.
      if (engine === 'webkit' && format === 'webm') this.skip();
      for (const [index, image] of images.entries()) expect(meanError(image, own[index]), 'of 255').to.be.below(3);
    });
  }

  it('reports progress while the tag plays on, at its own size and time', async () => {
    const tag = await mountShader(shader('vec4(fract(iTime * .37), 0, iTime > 5000., 1)'), { quality: 'fixed' });
    const [fractions, shown] = [[], new Set()];
    function onProgress(fraction) {
      fractions.push(fraction);
      shown.add(corner(tag)[0]);
      expect([corner(tag)[2], pixels(tag).width]).to.eql([0, 8 * devicePixelRatio]);
    }
    await exportClip(tag, { width: 32, fps: 20, duration: 3, start: 9000, onProgress });
    expect(fractions).to.eql(Array.from({ length: 60 }, (_, index) => (index + 1) / 60));
    expect(shown.size).to.be.above(1);
  });

  it('stops when cancelled, and leaves nothing behind', async () => {
    const tag = await mount('<rim-light width="32"><pixel-art></pixel-art></rim-light>');
    await cacheDrained();
    const before = glObjects();
    for (const format of ['gif', 'webm']) {
      const controller = new AbortController();
      let frames = 0;
      const onProgress = () => ++frames === 2 && controller.abort();
      const options = { format, width: 64, background: 'red', signal: controller.signal, onProgress };
      expect([await refusal(exportClip(tag, options)), frames]).to.eql([controller.signal.reason, 2]);
    }
    await cacheDrained();
    expect(glObjects()).to.eql(before);
  });

  it('can be cancelled while a file loads', async () => {
    const tag = await mountShader(shader('texture(iChannel0, uv)'));
    tag.channel0 = await serve(
      'slow.png',
      pngBytes(1, 1, () => [1, 2, 3]),
      { hold: true },
    );
    expect((await refusal(exportClip(tag, { signal: AbortSignal.timeout(50) }))).name).to.equal('TimeoutError');
    await release('slow.png');
  });

  it('refuses what it cannot do, and names the cause', async () => {
    const tag = await mount('<orbit-ring width="64"></orbit-ring>');
    for (const [options, cause] of [
      [{ format: 'webm' }, 'opaque background'],
      [{ format: 'avi' }, 'gif, apng, mp4 or webm'],
      [{ fps: 60 }, 'to 50 for gif'],
      [{ duration: 0 }, 'duration 0'],
      [{ duration: 1e9 }, '36000 frames'],
      [{ width: 1e5 }, 'pixels a side'],
      [{ width: 2000, duration: 60 }, 'billion pixels'],
      [{ background: 'blurple' }, 'a CSS colour'],
      [{ start: NaN }, 'start NaN'],
    ])
      expect((await refusal(exportClip(tag, options))).message).to.include(cause);
    expect((await refusal(exportClip(document.head))).message).to.include('effect tag');
    expect((await refusal(exportClip(document.createElement('orbit-ring')))).message).to.include('in a document');
  });
});
