import { contract } from './contract.js';

const edge = { with: { pattern: 'edge' } };

contract('voice-orb', {
  base: { width: 64, state: 'speaking' },
  slow: true,
  cases: {
    state: { value: 'thinking' },
    level: { value: 1 },
    pattern: { value: 'bars' },
    preset: { value: 'sunrise' },
    bleed: { ...edge, value: 6 },
    // A silent source takes the place of the made-up murmur.
    audio: { value: '#song', children: '<audio id="song"></audio>', unseen: false },
  },
});
