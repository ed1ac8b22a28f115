import { expect } from '@open-wc/testing';
import { PLAIN_VIEW } from '../subjects/model/show-model.js';
import { videoUrl } from '../support/media.js';
import { expectColor, markup, mount, pixelsWith } from '../support/tags.js';

describe('a video as a colour map', () => {
  const { prototype } = WebGL2RenderingContext;
  const { texImage2D } = prototype;
  const formats = new Set();
  before(() => {
    prototype.texImage2D = function (...args) {
      if (args.at(-1) instanceof HTMLVideoElement) formats.add(args[2]);
      return texImage2D.apply(this, args);
    };
  });
  after(() => Object.assign(prototype, { texImage2D }));

  it('keeps its mid-tones and its way up, follows time, and is uploaded as RGBA8 alone', async () => {
    const frames = [
      [
        [200, 120, 60],
        [40, 90, 160],
      ],
      [
        [128, 128, 128],
        [70, 170, 90],
      ],
    ];
    const url = await videoUrl(...frames.map((halves) => halves.map((rgb) => `rgb(${rgb})`)));
    const tag = await mount(markup('rim-light', { ...PLAIN_VIEW, shape: 'plane', 'base-map': url }));
    for (const [second, [top, bottom]] of frames.entries()) {
      const image = await pixelsWith(tag, { currentTime: second + 0.5 });
      // The codec and its colour matrix move a colour by a few levels. A missed decoding moves it by fifty.
      expectColor(image.at(image.width / 2, image.height * 0.25), top, 12);
      expectColor(image.at(image.width / 2, image.height * 0.75), bottom, 12);
    }
    expect([...formats]).to.eql([prototype.RGBA8]);
  });
});
