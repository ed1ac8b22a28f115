import { contract } from './contract.js';

// A splash and the pointer are covered by tests/elements/pointer-fluid*.js.
contract('pointer-fluid', {
  slow: true,
  base: { width: 32 },
  cases: {
    area: { value: 'page' },
    colors: { value: 'teal, gold', bad: 'teal, blurple' },
  },
});
