import 'shader-elements';
import { expectLoop } from '../../support/loops.js';

describe('auto-rotate under a period', () => {
  for (const speed of [20, 100]) {
    it(`loops at ${speed} degrees a second`, () =>
      expectLoop(
        `<toon-shade shape="box" outline="1" width="40" period="4s" auto-rotate auto-rotate-speed="${speed}" paused></toon-shade>`,
      ));
  }
});
