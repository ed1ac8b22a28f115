// `fps="auto"` goes by a constant of each pattern. This holds those constants against the pictures.
import { expect } from '@open-wc/testing';
import 'shader-elements';
import { ownInterval } from '../../src/runtime/quality/demand.js';
import { effects } from '../support/effects.js';
import { difference, markup, mount, pixels, rendered } from '../support/tags.js';

const TIMES = [1, 4, 9, 15, 23, 38, 61, 97];
const SIZE = { width: 256, height: 144 };
const BACKGROUNDS = ['mesh-gradient', 'flow-field', 'cell-pattern', 'light-rays'];

/** The seconds between the frames that a tag would draw if it played, or 0 for every frame. */
function intervalOf(tag) {
  const { views } = globalThis[Symbol.for('shader-elements 0.1')].loop;
  const { host, picture } = [...views].find((view) => view.element === tag);
  return ownInterval({ host, picture, frame: { rate: 1, period: 0 } }, true);
}

for (const [name, { definition }] of effects.filter(([name]) => BACKGROUNDS.includes(name)))
  it(`<${name}>: at the rate that it picks, 99% of pixels change by at most 2 levels a frame`, async () => {
    const patterns = definition.params.pattern.choices;
    const looks = [
      ...Object.keys(definition.presets).map((preset) => ({ preset })),
      ...patterns
        .filter((pattern) => !definition.presets[pattern]?.pattern || name === 'mesh-gradient')
        .map((pattern) => ({ pattern })),
      // Slowed down, the fast patterns skip frames too.
      ...patterns.map((pattern) => ({ pattern, speed: 0.1 })),
    ];
    const page = await mount(
      `<div style="position:absolute;top:3000px">${looks.map((look) => markup(name, { ...look, ...SIZE, paused: true })).join('')}</div>`,
    );
    const runs = [...page.children].map((tag, n) => ({ tag, look: looks[n], interval: intervalOf(tag), changed: 0 }));
    for (const { tag, interval } of runs) if (!interval) tag.remove();
    const paced = runs.filter(({ interval }) => interval);
    const picturesAt = async (timeOf) => {
      for (const run of paced) run.tag.currentTime = timeOf(run);
      await rendered(page);
      return paced.map(({ tag }) => pixels(tag));
    };
    for (const time of TIMES) {
      const before = await picturesAt(() => time);
      const after = await picturesAt(({ interval }) => time + interval);
      paced.forEach((run, n) => {
        run.changed += difference(before[n], after[n], 2).count / (before[n].data.length / 4) / TIMES.length;
      });
    }
    expect(paced.length).to.be.above(2);
    const tooFast = paced.filter(({ changed }) => changed > 0.01);
    expect(
      tooFast.map(({ look, interval, changed }) => `${Object.values(look)} at ${1 / interval}: ${changed}`),
    ).to.eql([]);
  });
