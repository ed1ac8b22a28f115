import { busyMap, contract } from './contract.js';

const own = { src: busyMap };
const sheet = { ...own, sheet: '2 2' };

contract('pixel-particles', {
  // Pictures of different sizes are not compared, so the bleed must not follow the values.
  base: { count: 12, size: 0.4, bleed: 0 },
  cases: {
    emitter: { value: 'box' },
    area: { value: 'page' },
    burstOn: { value: 'click' },
    spriteText: { value: 'Hi' },
    count: { value: 5 },
    preset: { value: 'snowfall' },
    spacing: { value: 9 },
    emitterSize: { with: { emitter: 'box' } },
    followPointer: { unseen: 'the pointer has not moved; tests/elements/pixel-particles-bursts.test.js moves it' },
    duration: { with: { interval: 3 } },
    accents: { with: { preset: 'rain' } },
    swirl: { with: { emitter: 'ring' } },
    taper: { with: { emitter: 'ring' } },
    sheet: { value: '2 2', with: own },
    sheetFrames: { value: 1, with: sheet },
    sheetFps: { value: 9, with: sheet },
    sizeOverLife: { value: '1 0.5', bad: 'big small' },
    angle: { value: 40 },
    colors: { value: 'teal, navy' },
    levels: { value: 2 },
    palette: { value: 'game-boy', bad: 'game-girl' },
    dither: { with: { levels: 2 } },
    columns: { value: 3 },
    rows: { value: 3 },
    pixelSize: { value: 5 },
  },
});
