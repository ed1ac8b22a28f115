import { contract } from './contract.js';

contract('orbit-ring', {
  base: { width: 96 },
  cases: {
    thickness: { value: 0.1 },
    tilt: { value: 50 },
    roll: { value: 40 },
    phase: { value: 40 },
    sunRadius: { value: 0.1 },
    sunColor: { with: { 'sun-radius': 0.1 } },
    moon: { unseen: 'it needs a parent, as in tests/elements/orbit-ring.test.js' },
  },
});
