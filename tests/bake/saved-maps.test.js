// People keep map files in their projects, so files from the first release must go on drawing the same.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { difference, markup, mount, pixels, readImage } from '../support/tags.js';

const urlOf = (name) => new URL(`saved-maps/${name}`, import.meta.url).href;
const STILL = { paused: true, 'current-time': 1.3, style: 'width: 32px; height: 32px' };

const CASES = {
  'drawn-trace-png.png': ['an 8-bit trace map', 'emissive-waves', { 'trace-map': urlOf('trace.png') }],
  'drawn-trace-exr.png': ['an OpenEXR trace map', 'emissive-waves', { 'trace-map': urlOf('trace.exr') }],
  'drawn-scroll.png': [
    '16-bit scroll maps',
    'uv-transform',
    {
      src: urlOf('trace.png'),
      'scroll-map': urlOf('scroll.png'),
      'scroll-speed-map': urlOf('scroll-speed.png'),
      'scroll-speed': 25,
    },
  ],
};

describe('map files of the first release', () => {
  for (const [picture, [maps, name, attributes]] of Object.entries(CASES)) {
    it(`<${name}> draws what it drew from ${maps}`, async () => {
      const tag = await mount(markup(name, { ...STILL, ...attributes }));
      const file = await (await fetch(urlOf(picture))).blob();
      const drawn = readImage(await createImageBitmap(file));
      expect(difference(pixels(tag), drawn).worst).to.be.at.most(2);
    });
  }
});
