import { contract } from './contract.js';

contract('mesh-gradient', {
  slow: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    rotation: { value: 40 },
    focalPoint: { with: { swirl: 0.5 } },
  },
});
