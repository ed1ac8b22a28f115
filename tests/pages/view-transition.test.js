import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { solidUrl } from '../support/images.js';
import { expectColor, markup, pixels } from '../support/tags.js';

const subjects = {
  'an image': { src: solidUrl(0, 200, 0) },
  'a path': { path: 'M0 0H9V9H0Z', 'stroke-width': 0, style: 'color: rgb(0 200 0)' },
};

for (const [name, subject] of Object.entries(subjects)) {
  it(`whenRendered() resolves inside a view transition, with ${name} in place`, async function () {
    if (!document.startViewTransition) this.skip();
    const page = fixtureSync('<div></div>');
    const transition = document.startViewTransition(async () => {
      page.innerHTML = markup('uv-transform', { width: 40, ...subject });
      await page.firstChild.whenRendered();
      expectColor(pixels(page.firstChild).at(20, 20), [0, 200, 0]);
    });
    await Promise.all([transition.updateCallbackDone, transition.ready]);
    expect(pixels(page.firstChild).width).to.equal(40 * devicePixelRatio);
    await transition.finished;
  });
}
