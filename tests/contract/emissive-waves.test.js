import { pngUrl, solidUrl } from '../support/images.js';
import { contract } from './contract.js';

const route = pngUrl(48, 1, (x) => [x * 5, 250 - x * 5, 255]);
const traced = { 'glow-map': solidUrl(200, 160, 90), 'trace-map': route };
// A mask makes the phase differ from pixel to pixel, so that some pixel is always on a slope of the wave.
const phases = pngUrl(48, 1, (x) => [255, 255 - x * 5, 255]);
const blinking = { 'trace-map': null, 'blink-wave': 'cosine', 'blink-mask': phases, 'blink-frequency': 1.7 };
const tinted = { 'tint-a-map': 'red, lime, blue', 'tint-b-map': 'gold, teal', 'tint-c-map': 'pink, navy' };

const logo = { 'glow-map': null, 'trace-map': null, path: 'M0 0H9V9H0Z', 'stroke-width': 0, style: 'color: teal' };

const group = (attributes, ...names) => Object.fromEntries(names.map((name) => [name, { with: attributes }]));
const unison = (kind) => ['Multiplier', 'Decay', 'Offset', 'Mask'].map((part) => `${kind}Unison${part}`);

contract('emissive-waves', {
  slow: true,
  base: { height: 16, ...traced },
  cases: {
    ...group({ 'trace-unison': 3, 'trace-in-width': 0.15, 'trace-out-width': 0.15 }, ...unison('trace')),
    ...group({ 'trace-in-bias': 0.1, 'trace-out-bias': 0.1 }, 'traceInEasing', 'traceOutEasing'),
    ...group({ 'trace-in-easing': 'linear', 'trace-out-easing': 'linear' }, 'traceInEasingMap', 'traceOutEasingMap'),
    ...group(blinking, 'blinkWave', 'blinkWaveMap', 'blinkAmount', 'blinkFrequency', 'blinkOffset', 'blinkMask'),
    ...group(blinking, 'blinkInvert', 'blinkInvertMap', 'blinkPower', 'blinkUnison', 'blinkUnisonMap'),
    ...group({ ...blinking, 'blink-power': 3 }, 'blinkPowerMask', 'blinkPowerInvert', 'blinkPowerInvertMap'),
    ...group({ ...blinking, 'blink-unison': 3 }, ...unison('blink'), 'blinkUnisonMix', 'blinkUnisonMixMap'),
    blinkWave: { value: 'triangle', with: blinking },
    blinkCustomMap: { value: 'black, gray', with: { ...blinking, 'blink-wave': 'custom' } },
    ...group(tinted, 'tintAColor', 'tintType', 'tintTypeMap', 'tintAmount', 'tintFrequency', 'tintOffset', 'tintMask'),
    ...group({ ...tinted, 'tint-type': 'b' }, 'tintBMap', 'tintBColor'),
    ...group({ ...tinted, 'tint-type': 'c' }, 'tintCMap', 'tintCColor'),
    ...group({ src: solidUrl(40, 60, 90), fit: 'fill' }, 'cover', 'dim'),
    traceSweep: { with: { 'trace-map': null } },
    traceAngle: { with: { 'trace-map': null, 'trace-sweep': 'linear' } },
    ...group(
      { 'glow-map': null, 'trace-map': null, path: 'M0 0H9V1H0ZM0 3H5V4H0Z', 'stroke-width': 0 },
      'traceOrder',
      'traceFill',
    ),
    ...group({ ...logo, 'trace-amount': 0, height: 48 }, 'core', 'crackle'),
    gather: { with: { ...logo, 'trace-amount': 0 } },
    artHue: { value: 0.5, with: { ...logo, 'trace-amount': 0 } },
    tailColor: { with: { 'trace-in-softness': 1, 'trace-out-softness': 1 } },
    ...group({ ...logo, crackle: 3, bleed: 0 }, 'lineWidth', 'halo'),
    bleed: { value: 6, with: { bloom: 1 } },
    hueShiftMask: { with: { 'hue-shift': 0.3 } },
  },
});
