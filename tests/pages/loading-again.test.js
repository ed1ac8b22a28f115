import { expect } from '@open-wc/testing';
import 'shader-elements';
import { openPage, requests, serve } from '../support/commands.js';
import { sleep } from '../support/gl-census.js';
import { pngBytes } from '../support/images.js';
import { expectColor, frames, markup, mount, pixels, pixelsWith } from '../support/tags.js';

describe('a recycled row', () => {
  const icons = {
    svg: (rgb) =>
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0z" fill="rgb(${rgb})"/></svg>`,
    png: (rgb) => pngBytes(8, 8, () => rgb),
  };
  for (const [kind, icon] of Object.entries(icons))
    it(`shows a recent ${kind} icon in the next frame, and does not fetch it again`, async () => {
      const [red, blue] = [
        await serve(`red.${kind}`, icon([255, 0, 0])),
        await serve(`blue.${kind}`, icon([0, 0, 255])),
      ];
      const tag = await mount(markup('uv-transform', { src: red, width: 16 }));
      await pixelsWith(tag, { src: blue });
      // Longer than anything is kept merely for having just been used.
      await sleep(1500);
      tag.src = red;
      await frames(2);
      expectColor(pixels(tag).at(8, 8), [255, 0, 0, 255]);
      expect(await requests(`red.${kind}`)).length(1);
    });
});

it('without WebGL2, a tag whose <img> has no source yet fires one error and throws nothing', async () => {
  const frame = await openPage(`<script>
      seen = [];
      addEventListener('error', ({ target, message }) => seen.push(target === window ? message : target.localName), true);
      HTMLCanvasElement.prototype.getContext = OffscreenCanvas.prototype.getContext = () => null;
      console.error = () => {};
    </script>
    <script type="module" src="/dist/shader-elements.js"></script><rim-light width="20" height="20"><img></rim-light>`);
  try {
    await frame.contentDocument.querySelector('rim-light').whenRendered();
    await frames(3);
    expect([...frame.contentWindow.seen]).eql(['rim-light']);
  } finally {
    frame.remove();
  }
});
