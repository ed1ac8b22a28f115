import { contract } from './contract.js';

contract('light-rays', {
  quick: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    // Only a layer reads it, so a background alone has nothing to warn of.
    blend: { bad: '' },
    rotation: { value: 40 },
  },
});
