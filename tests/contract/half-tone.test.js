import { COLORS_CASE } from '../support/finishes.js';
import { contract } from './contract.js';

contract('half-tone', {
  slow: true,
  base: { shape: 'sphere', 'base-color': '#e04080', ripple: 0.3, speed: 1 },
  cases: { colors: COLORS_CASE, rotation: { value: 20 }, characters: { value: 'xo', with: { pattern: 'ascii' } } },
});
