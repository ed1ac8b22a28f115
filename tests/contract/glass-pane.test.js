import { contract } from './contract.js';

contract('glass-pane', {
  slow: true,
  base: { shape: 'sphere', speed: 1 },
  cases: { rotation: { value: 40 }, blurRadius: { value: 3 }, focalPoint: { with: { pattern: 'lens' } } },
});
