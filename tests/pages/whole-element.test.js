import { expect, fixtureSync } from '@open-wc/testing';
import { CARD, CARD_STYLE, loaded, shareApart } from '../support/cards.js';
import { screenshot } from '../support/commands.js';
import 'shader-elements';

it('draws a card with a photo, a web font, a list and controls as the browser does', async () => {
  const page = fixtureSync(`<div style="padding:20px;width:300px">${CARD_STYLE}<div>${CARD}</div></div>`);
  await loaded(page);
  const own = await screenshot(page);
  const card = page.querySelector('.card');
  const tag = Object.assign(document.createElement('color-grade'), { subject: 'element', strength: 0.004 });
  card.replaceWith(tag);
  tag.append(card);
  await tag.whenRendered();
  expect(tag.matches(':state(aside)'), 'the tag has stepped aside').to.equal(false);
  expect(shareApart(await screenshot(page), own)).to.be.below(0.02);
  // With the picture away, nothing of the card is left.
  tag.shadowRoot.querySelector('canvas').style.display = 'none';
  expect(shareApart(await screenshot(page), own)).to.be.above(0.1);
});
