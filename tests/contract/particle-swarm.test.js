import { contract } from './contract.js';

contract('particle-swarm', {
  slow: true,
  // Pictures of different sizes are not compared, so the bleed must not follow the values.
  base: { bleed: 0 },
  cases: {
    // Its natural height is no whole number, so tags on different lines would be snapped differently.
    width: { value: 40, with: { style: 'position: absolute; top: 0' } },
    count: { value: 40 },
    radius: { unseen: 'no pointer is near; tests/elements/particle-swarm.slow.js moves one' },
    bounce: { unseen: 'no pointer has pushed the particles' },
    duration: { unseen: 'the subject has not changed' },
  },
});
