import { COLORS_CASE } from '../support/finishes.js';
import { contract } from './contract.js';

contract('liquid-metal', {
  slow: true,
  base: { shape: 'sphere', 'base-color': '#e04080' },
  cases: {
    colors: COLORS_CASE,
    rotation: { value: 40 },
    detail: { value: 1 },
    rimWidth: { unseen: 'it is for a box' },
  },
});
