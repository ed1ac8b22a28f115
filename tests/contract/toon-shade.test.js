import { contract } from './contract.js';

const lamp = { with: { 'light-position': '0 1 3', 'ambient-color': 'black' } };
const tinted = { with: { 'light-color': 'orange' } };
const glossy = { with: { smoothness: 0.4 } };
const metal = { with: { smoothness: 0.4, metallic: 0.9 } };
const mirror = { with: { reflection: 0.8 } };

contract('toon-shade', {
  slow: true,
  base: { shape: 'sphere', threshold: 0.7 },
  cases: {
    timeOffset: { value: 1, with: { shape: 'box', 'auto-rotate': true } },
    lighting: { value: 'physical', unseen: 'the tag replaces any lighting' },
    feather: { value: 0.6 },
    lightRange: lamp,
    lightCone: { ...lamp, value: 20 },
    lightSaturation: tinted,
    lightSaturationMask: tinted,
    glossMap: glossy,
    smoothnessMask: glossy,
    metallicMask: metal,
    reflectionColor: mirror,
    reflectionMap: mirror,
    environment: mirror,
    outlineColor: { with: { outline: 2 } },
  },
});
