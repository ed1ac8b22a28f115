// Every surface tag, bare and in each preset, on each kind of subject, on a light and a dark page.
import { expect } from '@open-wc/testing';
import { screenshot, setViewport } from '../support/commands.js';
import { logged } from '../support/tags.js';
import { expectations } from './expectations.js';
import { drawAt, grid, PLAIN, pages, surfaceTags } from './grid.js';
import { changed, cut, likeness } from './measures.js';
import { subjects } from './subjects.js';

const SIDE = 64;
/** Seconds. The last is past every one-off, and no two are a simple period apart. */
const TIMES = [0.45, 1.3, 8.3];
/** An effect shows where this many pixels differ by `CLEAR` of 255, and moves where a quarter as many differ by `SLIGHT`. */
const [LEAST_PIXELS, CLEAR, SLIGHT] = [12, 20, 6];
const LEAST_LIKENESS = 0.5;

const page = document.createElement('div');

/** Resolves to `film[page colour][time][row][subject]`, a function from an inset to that cell. */
async function shoot(rows, times) {
  page.innerHTML = grid(rows, SIDE);
  const film = {};
  for (const [name, style] of Object.entries(pages)) {
    page.style = `position:fixed;left:0;top:0;${style}`;
    film[name] = [];
    for (const time of times) {
      await drawAt(page, time);
      const image = await screenshot(page);
      film[name].push(
        rows.map((_, y) => subjects.map((_, x) => (inset) => cut(image, x * SIDE, y * SIDE, SIDE, inset))),
      );
    }
  }
  return film;
}

describe('the subject matrix', function () {
  this.timeout(600_000);
  let plain;
  const backdrop = (name) => plain[name][0][0][0]().colors[0];
  /** A picture that fills its rectangle would be known by that alone, so only its inside counts. */
  const likenessOf = (cell, name, x) => {
    const inset = subjects[x].fills ? SIDE / 8 + 3 : 0;
    return likeness(cell(inset), plain[name][0][0][x](inset), backdrop(name));
  };

  before(async () => {
    await setViewport(800, SIDE * Math.max(10, ...surfaceTags.map(([, presets]) => presets.length)));
    document.body.append(page);
    plain = await shoot([PLAIN], [0]);
  });
  after(() => page.remove());

  it('knows each subject, and takes neither an empty cell nor a blot for it', () => {
    for (const name in pages) {
      subjects.forEach((subject, x) => {
        const cell = plain[name][0][0][x];
        const filled = (color) => (inset) => ({ ...cell(inset), colors: cell(inset).colors.map(() => color) });
        expect(likenessOf(cell, name, x), subject.name).to.be.closeTo(1, 1e-6);
        for (const color of [backdrop(name), [0, 170, 255]])
          expect(likenessOf(filled(color), name, x)).to.be.below(0.1);
      });
      const photo = subjects.findIndex((subject) => subject.name === 'photo');
      expect(likenessOf(plain[name][0][0][0], name, photo), 'an icon for a photo').to.be.below(LEAST_LIKENESS);
    }
  });

  for (const [tag, presets] of surfaceTags) {
    it(`<${tag}> shows, keeps its subject and moves`, async () => {
      const { moves, idle, plainAt } = expectations[tag] ?? {};
      const times = plainAt === undefined ? TIMES : [plainAt, ...TIMES.slice(0, 2)];
      let film;
      const errors = await logged('error', async () => {
        film = await shoot(
          presets.map((preset) => [tag, preset]),
          times,
        );
      });

      const faults = [...errors];
      for (const name in pages) {
        presets.forEach((preset, y) => {
          const strips = subjects.map((_, x) => film[name].map((rows) => rows[y][x]));
          const cells = strips.map((strip) => strip.map((cell) => cell()));
          const motions = cells.map(([first, ...rest]) =>
            Math.max(...rest.map((cell) => changed(cell, first, SLIGHT))),
          );
          const mustMove = moves?.(preset) || Math.max(...motions) >= 4 * LEAST_PIXELS;
          subjects.forEach((subject, x) => {
            const fault = (text) => faults.push(`${preset || 'bare'} on the ${subject.name}, ${name} page: ${text}`);
            const shown = Math.max(...cells[x].map((cell) => changed(cell, plain[name][0][0][x](), CLEAR)));
            if (idle?.(preset, subject.name)) return shown && fault(`changes ${shown} pixels`);
            if (shown < LEAST_PIXELS) fault(`shows in only ${shown} pixels`);
            if (mustMove && motions[x] < LEAST_PIXELS / 4) fault(`moves in only ${motions[x]} pixels`);
            const whole = plainAt === undefined ? strips[x] : strips[x].slice(0, 1);
            const least = Math.min(...whole.map((cell) => likenessOf(cell, name, x)));
            if (least < LEAST_LIKENESS) fault(`has a likeness of only ${least.toFixed(2)}`);
          });
        });
      }
      if (faults.length) expect.fail(`\n${faults.join('\n')}`);
    });
  }
});
