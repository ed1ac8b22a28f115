import { COLORS_CASE } from '../support/finishes.js';
import { contract } from './contract.js';

contract('dissolve-reveal', {
  slow: true,
  base: { shape: 'sphere', duration: 2.4 },
  cases: {
    colors: COLORS_CASE,
    rotation: { value: 40 },
    timeOffset: { value: 2, with: { progress: 0.5 } },
    progress: { value: 0.3 },
    duration: { value: 3 },
    gone: { with: { progress: 0.5, duration: 0.05 } },
    loop: { with: { 'current-time': 4.8 } },
    focalPoint: { with: { pattern: 'iris' } },
    distortion: { with: { pattern: 'iris' } },
    traceMap: { with: { pattern: 'draw' } },
  },
});
