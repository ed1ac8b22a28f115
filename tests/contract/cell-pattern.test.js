import { contract } from './contract.js';

contract('cell-pattern', {
  quick: true,
  cases: {
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
    rotation: { value: 40 },
  },
});
