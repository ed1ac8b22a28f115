// What every parameter of every tag must do: start at its default, take an attribute or a property, survive a bad
// value with one warning, go back on removal, and change the picture.
import { expect } from '@open-wc/testing';
import { kebabCase } from 'shader-elements';
import { pngUrl } from '../support/images.js';
import { expectDifferent, expectSame, logged, markup, pixels, rendered } from '../support/tags.js';
import { commonCases } from './common-cases.js';
import { layerCases } from './layer-cases.js';
import { sceneCases } from './scene-cases.js';
import { surfaceCases } from './surface-cases.js';

const { slow: slowRun, third } = document.documentElement.dataset;

const BAD = {
  number: '1,5',
  integer: 'many',
  size: 'wide',
  flag: 'perhaps',
  choice: 'no-such-word',
  color: 'blurple',
  colors: 'red blurple',
  vector: '1 2 3 4 5',
  gradient: 'linear-gradient(blurple)',
};

/** A map whose channels all vary, and are all zero somewhere. */
export const busyMap = pngUrl(8, 8, (x, y) =>
  x < 2 ? [0, 0, 0] : [20 + y * 28, 240 - x * 25, 40 + ((x * y * 37) % 200)],
);

function sampleOf({ kind, default: initial, min = -Infinity, max = Infinity, choices, glsl }) {
  const other = (value) => (value + 1 <= max ? value + 1 : Math.max(min, value - 1));
  if (kind === 'flag') return `${!initial}`;
  if (kind === 'choice') return choices.findLast((keyword) => keyword !== initial);
  if (kind === 'color') return '#e2401c';
  if (kind === 'colors') return '#e2401c, #1ce240, #401ce2';
  if (kind === 'map' || kind === 'gradient') return busyMap;
  if (kind === 'integer') return other(initial ?? 1);
  if (kind === 'vector') return [0.6, -0.4, 0.3, 0.8].slice(0, +glsl[3]).join(' ');
  if (kind === 'number')
    return [+(initial * 0.4).toPrecision(3), 0.6, other(initial)].find(
      (value) => value !== initial && value >= min && value <= max && value,
    );
}

/**
 * Tests a tag. `base` and `children` are the markup under which most parameters show. `cases` holds, by property
 * name, what one needs beyond that:
 *
 * - `value`: the attribute to try, where the one made up from its kind does not show.
 * - `with`, `children`: more attributes (`null` takes one of `base` away), and other children.
 * - `bad`: a value that cannot be read, for a kind that `BAD` does not list.
 * - `unseen`: why it cannot change a still picture. The test then asserts that it does not.
 *
 * With `slow`, its rows are left to the slow run. There it takes a third of those that it shares with other tags, unless
 * `SLOW` is `all`. The commit picks which third.
 */
export function contract(tag, { base = {}, children = '', cases = {}, slow = false }) {
  const { params, definition } = customElements.get(tag);
  const shared = 'fit' in params && 'shape' in params ? { ...surfaceCases, ...sceneCases } : {};
  if (definition.kind === 'filter')
    shared.materials = { ...shared.materials, unseen: 'it works on the finished picture, which has no materials' };

  describe(`<${tag}>`, () => {
    const page = document.createElement('div');
    before(() => document.body.append(page));
    after(() => page.remove());

    it('has a case only for parameters that exist', () =>
      expect(params).to.include.keys('preset', ...Object.keys(cases)));

    for (const [n, [name, param]] of Object.entries(params).entries()) {
      const attribute = param.attribute ?? kebabCase(name);
      const recipe = { ...(param.shared && (commonCases[name] ?? layerCases[name] ?? shared[name])), ...cases[name] };
      // These have no value that stays put, or show only over time. tests/element and tests/time cover them.
      if (name === 'paused' || name === 'currentTime' || name === 'period') continue;
      // It takes the picture away from the tag. tests/pages/apply-to.test.js covers it.
      if (name === 'applyTo') continue;
      if (slow !== Boolean(slowRun)) continue;
      if (slow && param.shared && slowRun !== 'all' && (n + tag.length) % 3 !== Number(third)) continue;

      it(attribute, async () => {
        const value = `${recipe.value ?? sampleOf(param)}`;
        const bad = recipe.bad ?? BAD[param.kind];
        const attributes = { width: 48, paused: true, 'current-time': 1.3, ...base, ...recipe.with, [attribute]: null };
        const given = Object.fromEntries(Object.entries(attributes).filter((entry) => entry[1] !== null));
        page.innerHTML = markup(tag, given, recipe.children ?? children).repeat(4);
        const [plain, byAttribute, byProperty, spoiled] = page.children;
        const initial = plain[name];
        if (!given.preset) expect(initial, 'default').to.eql(param.default);

        const errors = await logged('error', async () => {
          const warnings = await logged('warn', async () => {
            byAttribute.setAttribute(attribute, value);
            byProperty[name] = value;
            if (bad) spoiled.setAttribute(attribute, bad);
            await rendered(page);
          });
          expect(warnings, 'warnings').to.have.length(bad ? 1 : 0);
          if (bad) for (const part of [tag, attribute, bad, param.expects]) expect(warnings[0]).to.include(part);
        });
        expect(errors, 'errors').to.eql([]);
        expect(byAttribute[name], 'value').to.eql(param.parse(value)).and.not.eql(initial);
        expect(byProperty[name], 'value').to.eql(byAttribute[name]);
        expect(spoiled[name], 'after a bad value').to.eql(initial);

        const [before, after] = [pixels(plain), pixels(byAttribute)];
        if (recipe.unseen) expectSame(after, before, recipe.unseen);
        else if (after.width === before.width && after.height === before.height) expectDifferent(after, before);
        expectSame(pixels(byProperty), after, 'property against attribute');
        expectSame(pixels(spoiled), before, 'bad value against default');

        byAttribute.removeAttribute(attribute);
        byProperty[name] = undefined;
        await rendered(page);
        for (const element of [byAttribute, byProperty]) {
          expect(element[name], 'after removal').to.eql(initial);
          expectSame(pixels(element), before, 'after removal');
        }
      });
    }
  });
}
