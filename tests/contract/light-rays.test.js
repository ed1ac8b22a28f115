import { contract } from './contract.js';

contract('light-rays', {
  slow: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    rotation: { value: 40 },
  },
});
