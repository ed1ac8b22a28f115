import { busyMap, contract } from './contract.js';

const shader = (color) => `void mainImage(out vec4 color, in vec2 pixel) { vec2 uv = pixel / 16.; color = ${color}; }`;
const sum = [0, 1, 2, 3].map((n) => `texture(iChannel${n}, uv)`).join(' + ');
const black = [0, 1, 2, 3].map((n) => `data-channel${n}="none"`).join(' ');

contract('shader-effect', {
  children: `<script type="x-shader/x-fragment" ${black}>${shader(`vec4((${sum}).rgb + .2 * sin(iTime), .5)`)}</script>`,
  cases: {
    preset: { children: '' },
    code: { value: shader('vec4(0, 1, 0, 1)') },
    shader: { value: `data:text/plain,${encodeURIComponent(shader('vec4(0, 0, 1, 1)'))}` },
    pointer: { unseen: 'it needs a pointer, as in tests/elements/shader-effect-inputs.test.js' },
    channelFilter: { with: { channel0: busyMap } },
    channelWrap: { with: { channel0: busyMap } },
  },
});
