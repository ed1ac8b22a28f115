import { expect } from '@open-wc/testing';
import { effects, lively } from '../support/effects.js';
import { mount, pixelsWith } from '../support/tags.js';

const MONTH = 30 * 24 * 3600;

describe('30 frames after 30 days', () => {
  // A user's shader gets time as one float, which cannot hold a month to a frame.
  for (const [name] of effects.filter(([name]) => name !== 'shader-effect'))
    it(`are different pictures of <${name}>`, async () => {
      const tag = await mount(lively(name, { width: 96, height: 96, paused: true }));
      // Each seek of a fluid replays three seconds, so a few frames stand for all.
      const frames = name === 'pointer-fluid' ? 4 : 30;
      const pictures = new Set();
      for (let frame = 0; frame < frames; frame++)
        pictures.add((await pixelsWith(tag, { currentTime: MONTH + frame / 30 })).data.join());
      expect(pictures.size).to.equal(frames);
    });
});
