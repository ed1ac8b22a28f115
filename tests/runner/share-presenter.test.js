import { expect } from '@open-wc/testing';
import { minimumLimits, presenter } from '../support/commands.js';
import { mount } from '../support/tags.js';
import 'shader-elements';

// With no extensions, nothing tells the library that it renders in software.
(minimumLimits ? it.skip : it)(`shows pictures through the ${presenter} presenter`, async () => {
  const page = await mount(`<div>${'<orbit-ring paused width="16"></orbit-ring>'.repeat(2)}</div>`);
  const canvas = page.firstElementChild.shadowRoot.querySelector('canvas');
  expect(canvas.getContext(presenter === 'share' ? 'bitmaprenderer' : '2d')).to.not.equal(null);
});
