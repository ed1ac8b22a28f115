import { contract } from './contract.js';

contract('letter-motion', {
  slow: true,
  base: { text: 'One by one', width: 96, 'current-time': 0.2 },
  cases: {
    seed: { with: { pattern: 'scatter' } },
    order: { value: 'backward' },
    easing: { value: 'linear', bad: 'briskly' },
    stagger: { value: 0.01 },
    dim: { with: { 'current-time': 0.05 } },
    progress: { value: 0.9 },
    loop: { with: { 'current-time': 3.1 } },
    words: { value: 'Two | Ten' },
    interval: { value: 1, with: { words: 'Two | Ten', 'current-time': 1.9 } },
    text: { value: 'Other words' },
    gone: { with: { progress: 0.5, duration: 0.05, stagger: 0 } },
    timeOffset: { value: 0.3, with: { 'current-time': 0.2 } },
    width: { with: { height: 30, style: 'float: left; clear: left' } },
  },
});
