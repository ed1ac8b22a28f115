import { contract } from './contract.js';

contract('flow-field', {
  slow: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    rotation: { value: 40 },
    softness: { with: { pattern: 'marble' } },
    thickness: { with: { pattern: 'contours' } },
    twist: { with: { pattern: 'swirl' } },
  },
});
