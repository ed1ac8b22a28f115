import { busyMap, contract } from './contract.js';

contract('pixel-art', {
  slow: true,
  base: { src: busyMap, columns: 24 },
  cases: {
    bleed: { value: 6, with: { bloom: 1 } },
    columns: { value: 3 },
    rows: { value: 3 },
    pixelSize: { value: 9 },
    levels: { value: 2 },
    palette: { value: 'game-boy', bad: 'game-girl' },
    dither: { with: { levels: 2 } },
    timeOffset: { with: { src: null, 'current-time': null }, value: 1 },
    preset: { value: 'handheld' },
  },
});
