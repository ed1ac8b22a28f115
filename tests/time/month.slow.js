import { expect } from '@open-wc/testing';
import { effects, lively } from '../support/effects.js';
import { mount, pixelsWith } from '../support/tags.js';

const MONTH = 30 * 24 * 3600;

describe('30 frames after 30 days', () => {
  // A user's shader gets time as one float, which cannot hold a month to a frame.
  for (const [name] of effects.filter(([name]) => name !== 'shader-effect'))
    it(`are 30 different pictures of <${name}>`, async () => {
      const tag = await mount(lively(name, { width: 96, height: 96, paused: true }));
      const pictures = new Set();
      for (let frame = 0; frame < 30; frame++)
        pictures.add((await pixelsWith(tag, { currentTime: MONTH + frame / 30 })).data.join());
      expect(pictures.size).to.equal(30);
    });
});
