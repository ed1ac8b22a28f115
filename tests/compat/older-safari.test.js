// What Safari does differently, acted out in the test's browser.
import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { mountShader, shader } from '../support/media.js';
import { difference, mount, pixels } from '../support/tags.js';

describe('a canvas without letter and word spacing, as before Safari 18.4', () => {
  const { prototype } = CanvasRenderingContext2D;
  const { letterSpacing, wordSpacing } = Object.getOwnPropertyDescriptors(prototype);
  const STYLE = 'font: 700 40px sans-serif; letter-spacing: 9px; word-spacing: 12px; color: red';
  const MARKUP = `<div><uv-transform paused style="${STYLE}">AVID work</uv-transform>
    <uv-transform paused width="300" height="60" text="AVID work" style="${STYLE}"></uv-transform></div>`;

  /** Takes the two properties away, from a context that has no spacing left on it. */
  async function removeSpacing() {
    await mount('<uv-transform paused>plain</uv-transform>');
    delete prototype.letterSpacing;
    delete prototype.wordSpacing;
  }

  after(() => Object.defineProperties(prototype, { letterSpacing, wordSpacing }));

  it('still draws each letter in its place, wrapped or in a box', async () => {
    const native = [...(await mount(MARKUP)).children].map((tag) => pixels(tag));
    await removeSpacing();
    // Another colour keeps the first pictures from being used again.
    const placed = [...(await mount(MARKUP.replaceAll('color: red', 'color: #fe0000'))).children];
    for (const [index, tag] of placed.entries()) {
      const { width, height } = native[index];
      expect(difference(pixels(tag), native[index], 128).count / (width * height)).to.be.below(0.002);
    }
  });
});

describe('noise in alpha, as in a private tab', () => {
  const withAlpha = (alpha) => mountShader(shader(`vec4(1, 0, 0, ${alpha}. / 255.)`), { alpha: 'straight' });
  const record = (tag) => exportClip(tag, { format: 'mp4', width: 32, duration: 0.2, fps: 10 });

  it('does not stop a video export, though real transparency does', async () => {
    expect((await record(await withAlpha(252))).type).to.equal('video/mp4');
    expect((await record(await withAlpha(240)).catch((error) => error)).message).to.include('transparent parts');
  });
});
