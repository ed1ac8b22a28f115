import { contract } from './contract.js';

contract('rim-light', {
  base: { shape: 'sphere', power: 1 },
  cases: {
    timeOffset: { value: 1, with: { shape: 'box', 'auto-rotate': true } },
    cover: { with: { 'base-color': 'white' } },
    reach: { with: { shape: null, path: 'M0 0H9V9H0Z', 'stroke-width': 0 } },
    clarity: { with: { translucent: true } },
  },
});
