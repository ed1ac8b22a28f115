import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

const faint = (percent: number): string => `color-mix(in srgb,currentColor ${percent}%,transparent)`;

// prettier-ignore
export const presets = {
  spinner: {
    radius: 0.42,
    thickness: 0.14,
    planetRadius: 0.07,
    color: faint(16),
    planetColor: 'currentColor',
    trail: 0.7,
    speed: 6,
  },
  comet: {
    radius: 0.46, thickness: 0.004, color: faint(25), eccentricity: 0.55, tilt: 35, roll: 30, speed: 1.3,
    planetRadius: 0.022, planetColor: '#1fa9ff', trail: 0.3, glow: 0.8, sunRadius: 0.045, sunColor: '#ffa51f',
  },
  planet: {
    radius: 0.39, thickness: 0.005, color: faint(35), tilt: 70, roll: 16, speed: 1, shading: 1, glow: 0.35,
    planetRadius: 0.06, planetColor: '#4a9dff', sunRadius: 0.17, sunColor: '#ff9142',
  },
  electron: {
    radius: 0.41, thickness: 0.008, color: '#8b6cff66', tilt: 66, roll: -35, speed: 4, trail: 0.45, glow: 0.7,
    planetRadius: 0.028, planetColor: '#8b6cff', sunRadius: 0.06, sunColor: '#ff4f8b', shading: 0.5,
  },
} satisfies Record<string, Preset<typeof params>>;
