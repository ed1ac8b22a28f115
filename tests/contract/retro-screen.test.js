import { COLORS_CASE } from '../support/finishes.js';
import { contract } from './contract.js';

contract('retro-screen', {
  slow: true,
  base: { shape: 'sphere' },
  cases: { colors: COLORS_CASE, rotation: { value: 40 }, glow: { value: 1 } },
});
