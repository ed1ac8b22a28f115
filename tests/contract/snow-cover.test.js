import { contract } from './contract.js';

contract('snow-cover', {
  slow: true,
  base: { shape: 'sphere', amount: 0.55 },
  cases: {
    timeOffset: { value: 1, with: { shape: 'box', 'auto-rotate': true } },
    depth: { value: 0.1 },
    sparkle: { value: 1, with: { amount: 1, color: 'gray' } },
    proportional: { with: { shape: null, path: 'M0 0V9H9', 'stroke-width': 0.4, depth: 0.1, amount: 0.3 } },
    rime: { with: { shape: null, path: 'M0 0H9V9H0Z', 'stroke-width': 0 } },
    accumulate: { value: 5 },
  },
});
