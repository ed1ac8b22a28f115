import { contract } from './contract.js';

contract('cell-pattern', {
  slow: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    rotation: { value: 40 },
  },
});
