import { contract } from './contract.js';

contract('flow-field', {
  quick: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    // Only a layer reads it, so a background alone has nothing to warn of.
    blend: { bad: '' },
    rotation: { value: 40 },
    softness: { with: { pattern: 'marble' } },
    thickness: { with: { pattern: 'contours' } },
    twist: { with: { pattern: 'swirl' } },
  },
});
