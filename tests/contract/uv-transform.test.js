import { pngUrl, solidUrl } from '../support/images.js';
import { contract } from './contract.js';
import { sceneCases } from './scene-cases.js';

const src = pngUrl(16, 16, (x, y) => [x * 16, y * 16, 128]);
const spin = { 'rotate-map': solidUrl(128, 128, 0) };

contract('uv-transform', {
  slow: true,
  base: { src, 'scroll-map': solidUrl(255, 255, 255) },
  cases: {
    bleed: { value: 6, with: { bloom: 1 } },
    appliesTo: { value: 'glow-map' },
    scrollRegions: { value: '0 0 1 50% up', bad: '0 0 300 100', with: { 'scroll-map': null } },
    rotateRegions: { value: '.5 .5 40% ccw', bad: '.5 .5' },
    rotateSpace: { with: { ...spin, fit: 'fill', height: 24 } },
    materials: { with: { ...sceneCases.materials.with, 'base-map': src } },
    rotateSpeedMap: { with: spin },
    rotateSpeed: { with: spin },
  },
});
