import type { Preset } from '../../src/index.js';
import type { params } from './params.js';

// prettier-ignore
export const presets = {
  fire: {
    count: 88, position: '.5 .84', emitter: 'circle', emitterSize: '.42 .14', lifetime: 1.1, lifetimeVariation: 0.4,
    speed: 0.25, spread: 60, gravity: '0 -1', taper: 0.9, turbulence: 0.13, stretch: 0.11, variation: 0.25,
    sprite: 'glow', size: 0.28, sizeOverLife: '.55 .95 .7 .45 .26 .1', fade: 0.1, blend: 'merge',
    colors: '#fff6c8 #ffe060 #ffd030 #ffd030 #ffa020 #ffa020 #f86820 #f86820 #f86820 #c82830',
  },
  smoke: {
    count: 34, position: '.44 .92', emitter: 'circle', emitterSize: '.12 .02', lifetime: 3.6,
    speed: 0.28, spread: 34, gravity: '.035 -.02', drag: 0.25, turbulence: 0.16, variation: 0.35,
    sprite: 'puff', size: 0.27, sizeOverLife: '.3 .7 .95 1 .8', shading: 0.7,
    colors: '#e0e4f0 #c0c8d8 #a0a8c0 #8088a8 #606888 #505470',
  },
  sparks: {
    count: 70, position: '.5 .64', lifetime: 1.1, lifetimeVariation: 0.6, speed: 2, spread: 90, variation: 0.75,
    gravity: '0 2', drag: 1.6, stretch: 0.09, sprite: 'square', size: 0.026, sizeOverLife: '1 .7 .4',
    shading: 0.45, colors: '#fff090 #ffc820 #ff9810 #f86818 #e03820 #b02830',
  },
  slash: {
    count: 2, position: '.5 .5', interval: 1.3, duration: 0.9, lifetime: 0.5, speed: 0, gravity: '0 0',
    sprite: 'arc', size: 0.66, aspect: 1.5, angle: -24, sizeOverLife: '.92 1 1.03', variation: 0,
    columns: 256, rows: 256, shading: 0.8, colors: '#fff #fff #b0f0ff #60d8ff #30a0ff #3070f0 #4048d0',
  },
  explosion: {
    count: 30, position: '.5 .55', interval: 1.5, duration: 0.12, lifetime: 1.25, lifetimeVariation: 0.45,
    speed: 1.9, spread: 360, variation: 0.7, drag: 7, gravity: '0 -.8',
    sprite: 'puff', size: 0.34, sizeOverLife: '.6 1 1 .9 .8 .7', shading: 0.25,
    colors: '#fff0a0 #ffe050 #ffb020 #f87020 #d83828 #883048 #584058 #686078 #504860',
  },
  magic: {
    count: 32, emitter: 'ring', emitterSize: '.62 .2', lifetime: 2.2, lifetimeVariation: 0.3, swirl: 3.2,
    speed: 0.16, spread: 0, gravity: '0 -.16', taper: 0.65, size: 0.17, variation: 0.7,
    sizeOverLife: '.1 .5 1 .4 .9 .3 .6 0', shading: 0.55, colors: '#e0ffff #60e0ff #30b0ff #7068ff #a840f0 #f050c0',
  },
  rain: {
    count: 100, emitter: 'box', position: '.6 -.05', emitterSize: '1.3 .9', lifetime: 0.42,
    speed: 1.9, direction: 256, spread: 0, gravity: '0 0', stretch: 0.085, variation: 0.35,
    sprite: 'square', size: 0.004, sizeOverLife: '1', shading: 1, colors: '#70c0ff #4890f0 #4078e0c0 #4070d070',
  },
  snow: {
    count: 24, emitter: 'box', position: '.45 .2', emitterSize: '1.2 1.2', lifetime: 5,
    speed: 0.15, direction: 280, spread: 20, gravity: '0 0', turbulence: 0.12, variation: 0.65,
    sprite: 'flake', size: 0.12, sizeOverLife: '0 1 1 1 1 1 1 0', shading: 1, colors: '#f0f8ff #a8d8ff #78b0f8',
  },
  confetti: {
    count: 100, position: '.5 .98', interval: 2.4, duration: 0.15, lifetime: 3.3, lifetimeVariation: 0.3,
    speed: 3.8, spread: 50, variation: 0.55, drag: 3.6, gravity: '0 1', turbulence: 0.16, spin: 4, tumble: 9,
    sprite: 'square', size: 0.04, aspect: 1.3, sizeOverLife: '1 1 1 1 1 1 1 0', colorBy: 'particle',
    colors: '#ff4070 #ffc020 #20d080 #30a8ff #a060ff #ff8030',
  },
  celebrate: {
    count: 150, position: '.5 .85', interval: 3.5, duration: 0.12, lifetime: 3.4, lifetimeVariation: 0.35,
    speed: 3.3, spread: 100, variation: 0.8, drag: 3.8, gravity: '0 .85', turbulence: 0.12, spin: 6, tumble: 11,
    smooth: true, sprite: 'square', size: 0.04, aspect: 1.4, sizeOverLife: '1', fade: 0.2, colorBy: 'particle',
    colors: '#ff3d71 #ffc53d #22d3a0 #38a8ff #9b6bff #ff8a3d #ff8fd0',
  },
  snowfall: {
    count: 110, emitter: 'box', position: '.46 .2', emitterSize: '1.15 1.2', lifetime: 8,
    speed: 0.11, direction: 280, spread: 24, gravity: '0 0', turbulence: 0.1, variation: 0.55,
    smooth: true, sprite: 'disc', size: 0.024, sizeOverLife: '0 1 1 1 1 1 1 1', fade: 0.2, colorBy: 'particle',
    colors: '#eef5ff #c9dffa #a3c6f2',
  },
  trail: {
    count: 240, spacing: 9, emitter: 'circle', emitterSize: '.04 .04', lifetime: 1.1, lifetimeVariation: 0.5,
    speed: 0.22, spread: 360, variation: 0.7, drag: 2.5, gravity: '0 .4', spin: 1.5,
    smooth: true, sprite: 'star', size: 0.1, sizeOverLife: '.6 1 .8 .55 .3 0', shading: 0,
    colors: 'linear-gradient(#ffc53d, #ff5c8a, #a05cff, #38a8ff)',
  },
} satisfies Record<string, Preset<typeof params>>;
