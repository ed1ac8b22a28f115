import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { sleep } from '../support/gl-census.js';
import {
  expectColor,
  expectDifferent,
  expectSame,
  frames,
  logged,
  mount,
  pixels,
  pixelsWith,
  readImage,
  record,
} from '../support/tags.js';

const ring = (attributes = '') => mount(`<orbit-ring width="48" quality="fixed" ${attributes}></orbit-ring>`);

describe('playback', () => {
  it('plays by default, in phase with a twin that came earlier', async () => {
    const first = await ring('playback-rate="1.5"');
    await sleep(100);
    const second = await ring('playback-rate="1.5"');
    await frames(3);
    expect(first.paused).to.equal(false);
    expect(second.currentTime).to.equal(first.currentTime).and.be.above(0.15);
    const before = pixels(first);
    expectSame(pixels(second), before);
    await sleep(100);
    await first.whenRendered();
    expectDifferent(pixels(first), before);
  });

  it('pauses and goes on from the same time, with one event each that does not bubble', async () => {
    const tag = await ring();
    const [pauses, plays, bubbled] = [record(tag, 'pause'), record(tag, 'play'), record(tag.parentNode, 'pause')];
    tag.pause();
    tag.pause();
    const time = tag.currentTime;
    await sleep(60);
    expect([tag.paused, tag.hasAttribute('paused'), tag.currentTime]).to.eql([true, true, time]);
    tag.play();
    expect([tag.paused, tag.hasAttribute('paused'), tag.currentTime]).to.eql([false, false, time]);
    await sleep(60);
    expect(tag.currentTime).to.be.above(time);
    expect([pauses.length, plays.length, bubbled.length]).to.eql([1, 1, 0]);
  });

  it('follows the paused attribute, whatever it is spelled like', async () => {
    const tag = await ring('paused');
    expect(tag.currentTime).to.equal(0);
    for (const [value, paused] of [
      ['false', false],
      ['paused', true],
      ['perhaps', false],
      ['', true],
    ]) {
      await logged('warn', () => tag.setAttribute('paused', value));
      expect(tag.paused, value).to.equal(paused);
    }
    tag.removeAttribute('paused');
    expect(tag.paused).to.equal(false);
  });

  it('starts from current-time, in either order with paused', async () => {
    for (const attributes of ['paused current-time="1500ms"', 'current-time="1.5" paused']) {
      expect((await ring(attributes)).currentTime).to.equal(1.5);
    }
    const playing = await ring('current-time="5000"');
    expect(playing.currentTime).to.be.within(5000, 5060);
    playing.removeAttribute('current-time');
    expect(playing.currentTime).to.be.closeTo(performance.now() / 1000, 1);
  });

  it('warns once about a time that cannot be read, and keeps the page clock', async () => {
    const tag = await ring();
    expect(await logged('warn', () => tag.setAttribute('current-time', '1,5'))).to.have.length(1);
    expect(tag.currentTime).to.be.closeTo(performance.now() / 1000, 1);
  });

  it('shows the same pixels after seeking away and back', async () => {
    const tag = await ring('paused current-time="1"');
    const before = pixels(tag);
    expectDifferent(await pixelsWith(tag, { currentTime: 77 }), before);
    expectSame(await pixelsWith(tag, { currentTime: '1s' }), before);
  });

  it('changes rate without a jump, down to zero and backwards', async () => {
    const tag = await ring();
    for (const rate of [3, 0, -2]) {
      const time = tag.currentTime;
      tag.playbackRate = rate;
      expect(tag.currentTime).to.equal(time);
      await sleep(30);
      expect(Math.sign(tag.currentTime - time)).to.equal(Math.sign(rate));
    }
  });

  it('keeps properties that were set before the tag was upgraded', async () => {
    const tag = document.createElement('template').content.ownerDocument.createElement('orbit-ring');
    Object.assign(tag, { paused: true, currentTime: 2, speed: '3' });
    fixtureSync('<div></div>').append(tag);
    await tag.whenRendered();
    expect([tag.paused, tag.currentTime, tag.speed]).to.eql([true, 2, 3]);
  });

  it('resolves whenRendered() for a tag that is in no document, or hidden', async () => {
    expect(await document.createElement('orbit-ring').whenRendered()).to.equal(undefined);
    expect((await ring('hidden')).shadowRoot.querySelector('canvas')).to.equal(null);
  });

  it('gives its own frame as a blob, at any size and time', async () => {
    const tag = await ring('paused current-time="0.5" color="teal"');
    const decode = async (blob) => readImage(await createImageBitmap(await blob));
    // PNG has straight alpha, and browsers round differently on the way there, so the canvas takes the same way.
    const shown = () => decode(new Promise((resolve) => tag.shadowRoot.querySelector('canvas').toBlob(resolve)));
    const first = await decode(tag.toBlob());
    expectColor(first.at(first.width * 0.63, first.height * 0.12), [0, 128, 128, 255]);
    expectSame(first, await shown());
    const other = await decode(tag.toBlob({ width: 96 * devicePixelRatio, time: 2 }));
    await pixelsWith(tag, { width: 96, currentTime: 2 });
    expectSame(other, await shown());
    expect((await tag.toBlob({ type: 'image/jpeg' })).type).to.equal('image/jpeg');
  });
});
