import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, number, standalone } from 'shader-elements';
import { expectColor, mount, pixels, pixelsWith } from '../support/tags.js';

/** A tag's members besides its parameters and those of HTML and lit. Each one more could break a user's tag. */
// prettier-ignore
const TAKEN = [
  'applyPlayback', 'css', 'definition', 'emit', 'getParam', 'givenValue',
  'knowsRoot', 'liveValues', 'nestingChanged', 'pause', 'play', 'playback', 'present', 'read', 'root', 'setParam',
  'sharedValue', 'timeChanged', 'toBlob', 'valuesChanged', 'whenRendered',
];

const NAMES = ['nesting', 'nestingTree', 'toNode', 'tagStates', 'motionSet', 'applyController', 'hasStyles'];

const OwnNames = defineEffect(
  'own-names',
  standalone({
    params: Object.fromEntries(NAMES.map((name) => [name, number(0.1)])),
    glsl: `vec4 paint(vec2 uv) { return vec4(${NAMES.join(' + ')} > 1., 0, 0, 1); }`,
  }),
);

/** The names that the library's own classes give a tag. lit's class is the last before `HTMLElement`. */
function ownMembersOf(tag) {
  const holders = [];
  for (let holder = tag; holder !== HTMLElement.prototype; holder = Object.getPrototypeOf(holder)) holders.push(holder);
  const LitElement = holders.pop().constructor;
  customElements.define('bare-lit', class extends LitElement {});
  const bare = fixtureSync('<bare-lit></bare-lit>');
  bare.addController({});
  return holders.flatMap(Object.getOwnPropertyNames).filter((name) => !(name in bare) && !(name in OwnNames.params));
}

describe("the names of a user's parameters", () => {
  it('draw and read as any others, also where the library has a member for the same thing', async () => {
    const tag = await mount('<own-names width="8" height="8" nesting="0.2"></own-names>');
    expect(NAMES.map((name) => tag[name])).to.eql([0.2, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]);
    expectColor((await pixels(tag)).at(4, 4), [0, 0, 0, 255]);
    expectColor((await pixelsWith(tag, { motionSet: 0.9 })).at(4, 4), [255, 0, 0, 255]);
  });

  it('are kept from no more names than these', async () => {
    const tag = await mount('<own-names width="8" height="8" apply-to=".none"></own-names>');
    tag.applyTo = null;
    await tag.whenRendered();
    expect([...new Set(ownMembersOf(tag))].sort()).to.eql(TAKEN);
  });
});
