import { choicesOf, expectFaithfulInMotion, keepsTime } from './mesh-gradient-fields.js';
import 'shader-elements';

for (const tag of ['mesh-gradient', 'flow-field', 'light-rays', 'cell-pattern'])
  describe(`<${tag}>`, () => keepsTime(tag, choicesOf(tag, 'pattern').slice(1)));

// `<cell-pattern>` has edges in every pattern, and is always shaded in full.
for (const tag of ['mesh-gradient', 'flow-field', 'light-rays']) {
  describe(`<${tag}> in motion is within 2 levels of its export`, () => {
    // The finest pattern is shaded small only when it is this large.
    for (const preset of choicesOf(tag, 'preset'))
      it(preset, () => expectFaithfulInMotion(tag, preset === 'caustics' ? { preset, scale: 2 } : { preset }));
  });
}
