import { pngUrl } from '../support/images.js';
import { busyMap, contract } from './contract.js';

const stripes = pngUrl(8, 8, (x) => (x % 2 ? [250, 240, 30] : [20, 60, 200]));
const source = (color) => `vec4 transition(vec2 uv) { return ${color}; }`;

contract('image-transition', {
  slow: true,
  base: { progress: 0.4 },
  children: `<img src="${busyMap}"><img src="${stripes}">`,
  cases: {
    index: { with: { duration: 0 } },
    interval: { value: 1.5, with: { progress: null } },
    duration: { with: { progress: null, interval: 1.5 } },
    timeOffset: { value: 0.7, with: { 'current-time': null, progress: null, interval: 1.5, period: 3 } },
    code: { value: source('vec4(0, 1, 0, 1)') },
    shader: { value: `data:text/plain,${encodeURIComponent(source('vec4(0, 0, 1, 1)'))}` },
  },
});
