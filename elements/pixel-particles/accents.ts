import type { EmitterValues } from './params.js';
import type { presets } from './presets.js';

type Accent = Partial<EmitterValues>;

/** What an accent has unless it says otherwise. The rest comes from the tag. */
export const PLAIN: Accent = {
  src: null,
  spriteText: '',
  sprite: 'square',
  blend: 'normal',
  aspect: 1,
  angle: 0,
  stretch: 0,
  fade: 0,
};

/** Particles that stay where they are born. */
const FIXED: Accent = { speed: 0, gravity: [0, 0], turbulence: 0 };

/** The extras behind a preset's own particles. They scale with its values, so attributes reach them too. */
export const accents: { [Name in keyof typeof presets]?: (main: EmitterValues) => Accent[] } = {
  fire: ({ size, lifetime, turbulence }) => [
    {
      share: 0.16,
      size: size / 10,
      lifetime: lifetime * 0.95,
      lifetimeVariation: 0.2,
      turbulence: turbulence * 2.5,
      taper: -0.5,
      spread: 70,
      shading: 0,
      sizeOverLife: [1, 1, 0.4],
    },
  ],
  sparks: ({ size }) => [
    {
      ...FIXED,
      share: 0.02,
      sprite: 'star',
      size: size * 9,
      sizeOverLife: [0.6, 1, 0.6],
      lifetimeVariation: 0,
      shading: 1,
      variation: 0.2,
    },
  ],
  slash: ({ size }) => [
    {
      share: 11,
      sprite: 'star',
      emitter: 'ring',
      emitterSize: [size * 1.3, size],
      delay: 0.1,
      size: size / 8,
      shading: 0.5,
      sizeOverLife: [1, 0.6, 0],
      speed: 0.2,
      spread: 360,
      variation: 0.7,
    },
  ],
  explosion: ({ size, speed }) => [
    {
      ...FIXED,
      share: 1e-6,
      sprite: 'ring',
      size: size * 2.8,
      sizeOverLife: [0.2, 0.65, 0.88, 1],
      lifetime: 0.36,
      lifetimeVariation: 0,
      variation: 0,
      shading: 0.55,
      columns: 256,
      rows: 256,
    },
    {
      share: 0.9,
      size: size / 16,
      speed: speed * 1.9,
      drag: 7,
      gravity: [0, 0.9],
      stretch: 0.09,
      lifetime: 0.9,
      variation: 0.4,
      shading: 0.7,
      sizeOverLife: [1, 0.4],
    },
  ],
  magic: ({ size, emitterSize: [width, height] }) => [
    {
      ...FIXED,
      share: 0.05,
      emitter: 'point',
      sprite: 'ring',
      size: height * 1.25,
      aspect: width / (height || 1),
      sizeOverLife: [0.3, 0.8, 1],
      lifetimeVariation: 0,
      variation: 0,
      shading: 0,
      columns: 256,
      rows: 256,
    },
    { share: 2.5, size: size / 10, sizeOverLife: [1], shading: 0 },
  ],
  rain: ({ position: [x], emitterSize: [width] }) => [
    {
      ...FIXED,
      share: 0.08,
      sprite: 'ring',
      position: [x - 0.1, 0.91],
      emitterSize: [width, 0.1],
      size: 0.075,
      aspect: 3,
      sizeOverLife: [0.2, 0.8, 1],
      lifetime: 0.5,
      shading: 0,
    },
    {
      share: 0.25,
      position: [x - 0.1, 0.91],
      emitterSize: [width, 0.1],
      speed: 0.55,
      direction: 90,
      spread: 90,
      gravity: [0, 3],
      lifetime: 0.3,
      shading: 0,
    },
  ],
  celebrate: ({ size }) => [
    { share: 0.3, sprite: 'disc', size: size * 0.8 },
    { share: 0.16, size: size * 0.42, aspect: 6 },
  ],
  snowfall: ({ size, speed, turbulence }) => [
    { share: 2.2, sprite: 'disc', size: size / 2, speed: speed * 0.6, turbulence: turbulence / 2, fade: 0.2 },
    { share: 0.07, sprite: 'flake', size: size * 3.4, speed: speed * 1.3, spin: 0.8, fade: 0.2 },
  ],
  trail: ({ size, speed }) => [{ share: 2, sprite: 'disc', size: size / 6, speed: speed * 1.5, turbulence: 0.04 }],
  snow: ({ size, speed }) => [{ share: 4, size: size / 5, speed: speed * 0.6, colorBy: 'particle' }],
};
