import { COLORS_CASE } from '../support/finishes.js';
import { contract } from './contract.js';

contract('color-grade', {
  slow: true,
  base: { shape: 'sphere', 'base-color': '#e04080', colors: 'navy, pink', tint: 0.5, grain: 0.2, speed: 1 },
  cases: { colors: COLORS_CASE, rotation: { value: 40 }, focalPoint: { with: { vignette: 1 } } },
});
