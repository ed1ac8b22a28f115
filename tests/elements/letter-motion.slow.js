import { expect } from '@open-wc/testing';
import { defineEffect, layer } from 'shader-elements';
import { ownPage } from '../pages/support.js';
import { screenshot, setReducedMotion } from '../support/commands.js';
import { census } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { coverage, difference, logged, readImage, record } from '../support/tags.js';
import { eventually, until } from '../support/waiting.js';
import { columnsOf, inkOf, isAside, place } from './letter-motion-page.js';

const { params } = customElements.get('letter-motion');

const TEXTS = {
  'overlapping italics': '<i style="font-family:serif">Office fjord</i> AVATAR',
  Arabic: '<span dir="rtl">مرحبا بالعالم 12</span>',
  Hindi: 'नमस्ते क्षत्रिय',
  Japanese: '「東京」の夜は美しい。',
  emoji: 'We 👨‍👩‍👧 go',
};

/** Each unit of the text takes one second, one after another, and shows at once. */
const STEPWISE = { pattern: 'fade', easing: 'step-start', duration: 1, stagger: 1 };

defineEffect(
  'test-by-unit',
  layer({
    params: {},
    glsl: `void material(Params p, inout Surface s) {
      TextUnit unit = unitAt(s.uv);
      bool inside = s.uv == clamp(s.uv, unit.box.xy - .02, unit.box.xy + unit.box.zw + .02);
      s.base = vec3(unit.index == 1., unit.index == 2., unit.count != 3. || !inside);
    }`,
  }),
);

function countColor({ data }, [red, green, blue]) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4)
    count += Math.abs(data[i] - red) + Math.abs(data[i + 1] - green) + Math.abs(data[i + 2] - blue) < 30;
  return count;
}

describe('<letter-motion>', () => {
  describe('just before its end looks like the page’s own text, by letter, in', () => {
    for (const [name, content] of Object.entries(TEXTS)) {
      it(name, async () => {
        const { tag, shot } = await place({ by: 'letter', progress: 0.9999 }, content);
        const drawn = await shot();
        expect(isAside(tag)).to.equal(false);
        const own = await shot({ progress: 1 });
        expect(isAside(tag)).to.equal(true);
        expect(inkOf(drawn) / inkOf(own)).to.be.within(0.93, 1.07);
        expect(difference(drawn, own, 140).count / devicePixelRatio ** 2).to.be.below(0.02 * inkOf(own));
      });
    }
  });

  it('starts with nothing and has another middle in each pattern', async () => {
    const { shot } = await place({ by: 'letter', paused: true, 'current-time': 0.3 }, 'Every pattern');
    const middles = new Set();
    for (const pattern of params.pattern.choices) {
      expect(inkOf(await shot({ pattern, progress: 0 })), pattern).to.equal(0);
      middles.add(inkOf(await shot({ progress: 0.4 })));
    }
    expect(middles.size).to.equal(params.pattern.choices.length);
  });

  it('takes a letter that overhangs its neighbour along whole', async () => {
    const style = 'font:italic 700 80px/1 serif;letter-spacing:-12px';
    const pair = await place({ ...STEPWISE, by: 'letter', progress: 0.25 }, 'fx', { style });
    const first = await pair.shot();
    pair.page.remove();
    const alone = await place({ ...STEPWISE, progress: 0.5 }, 'f', { style });
    expect(difference(first, await alone.shot(), 8).count).to.equal(0);
  });

  it('starts Arabic on the right', async () => {
    const { page, tag, shot } = await place({ ...STEPWISE, progress: 0.25, dir: 'rtl' }, '<b>مرحبا</b> <b>بالعالم</b>');
    const [first, second] = [...tag.children].map((word) => columnsOf(word, page));
    const image = await shot();
    expect(first.left).to.be.above(second.left);
    expect([inkOf(image, first) > 100, inkOf(image, second)]).to.eql([true, 0]);
  });

  it('hides underlines, shadows, icons and backgrounds until their word comes', async () => {
    const icon = `<img src="${solidUrl(255, 0, 0)}" width="20" height="20">`;
    const content = `<u style="text-decoration-color:#00f">One</u> <b style="text-shadow:0 9px #0f0">two</b>${icon} <mark>ten</mark>`;
    const { shot } = await place({ ...STEPWISE, progress: 0 }, content);
    const colors = [
      [0, 0, 255],
      [0, 255, 0],
      [255, 0, 0],
      [255, 255, 0],
    ];
    const shownAt = async (progress) => {
      const image = await shot({ progress });
      return colors.map((color) => +(countColor(image, color) > 20));
    };
    expect(inkOf(await shot())).to.equal(0);
    expect(await shownAt(0.2)).to.eql([1, 0, 0, 0]);
    expect(await shownAt(0.5)).to.eql([1, 1, 1, 0]);
    expect(await shownAt(0.9)).to.eql([1, 1, 1, 1]);
    expect(await shownAt(1)).to.eql([1, 1, 1, 1]);
  });

  it('moves a material with the letters, and tells it each one’s unit', async () => {
    const { shot } = await place({ ...STEPWISE, progress: 0.5 }, '<test-by-unit>One two ten</test-by-unit>');
    const counts = (image) =>
      [
        [0, 0, 0],
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
      ].map((color) => countColor(image, color) > 50);
    expect(counts(await shot())).to.eql([true, true, false, false]);
    expect(counts(await shot({ progress: 1 }))).to.eql([true, true, true, false]);
  });

  it('moves an effect on only some of its words', async () => {
    const inner = '<mesh-gradient subject="text" colors="red, red" grain="0" paused>two</mesh-gradient>';
    const { shot } = await place({ ...STEPWISE, progress: 0.2 }, `One ${inner} ten`);
    await eventually(async () => expect(countColor(await shot(), [255, 0, 0])).to.equal(0));
    await eventually(async () => expect(countColor(await shot({ progress: 0.5 }), [255, 0, 0])).to.be.above(100));
    const above = { bottom: 44 };
    expect(inkOf(await shot(), above)).to.be.below(inkOf(await shot({ pattern: 'drop', easing: 'linear' }), above));
  });

  it('moves a background that is round it, and a picture as one unit', async () => {
    const around = {
      before: '<mesh-gradient subject="text" colors="red, red" grain="0" paused>',
      after: '</mesh-gradient>',
    };
    const text = await place({ ...STEPWISE, progress: 0.25 }, 'One One', around);
    const first = await text.shot();
    expect(countColor(first, [255, 0, 0])).to.be.above(100);
    expect(inkOf(await text.shot({ progress: 1 })) / inkOf(first)).to.be.within(1.8, 2.2);
    text.page.remove();
    const picture = await place({ progress: 0 }, `<img src="${solidUrl(255, 0, 0)}" width="40" height="40">`);
    expect(inkOf(await picture.shot())).to.equal(0);
    expect(inkOf(await picture.shot({ progress: 0.2 }))).to.be.within(300, 1400);
  });

  it('takes as many draws and uploads for a frame of 600 letters as for one of 6', async () => {
    const costs = [];
    for (const content of ['Sixsix', 'Sixsix '.repeat(100)]) {
      const { page, tag } = await place({ by: 'letter', progress: 0.4 }, content, { style: 'font-size:9px' });
      const before = { ...census };
      tag.progress = 0.5;
      await until(() => census.draws > before.draws);
      costs.push([census.draws - before.draws, census.uploads - before.uploads]);
      page.remove();
    }
    expect(costs).to.eql([
      [1, 0],
      [1, 0],
    ]);
  });

  it('exports the frame of a time', async () => {
    const { tag } = await place(STEPWISE, 'One two');
    const at = async (time) => coverage(readImage(await createImageBitmap(await tag.toBlob({ time }))));
    expect(await at(0)).to.equal(0);
    expect(await at(1.5)).to.be.above(1.5 * (await at(0.5)));
  });

  it('plays out and in with gone', async () => {
    const { page, tag } = await place({ duration: 0.1, 'current-time': 9 }, 'One two');
    const whole = inkOf(await screenshot(page));
    const ends = record(tag, 'ended');
    tag.gone = true;
    await until(() => ends.length === 1);
    expect(inkOf(await screenshot(page))).to.equal(0);
    tag.gone = false;
    await until(() => ends.length === 2);
    await eventually(async () => expect([isAside(tag), inkOf(await screenshot(page))]).to.eql([true, whole]));
  });

  describe('with text that changes', () => {
    /** Time runs too slowly to show, so a seek gives any moment after the change. */
    const SLOW = { pattern: 'fade', duration: 1, 'current-time': 10, 'playback-rate': 1e-4 };

    it('plays appended words in, and leaves the others', async () => {
      const { page, tag, shot } = await place(SLOW, '<b>One</b>');
      const before = inkOf(await shot());
      tag.insertAdjacentHTML('beforeend', ' <b>two</b>');
      const [first, second] = [...tag.children].map((word) => columnsOf(word, page));
      const start = await shot();
      expect(inkOf(start, first) / before).to.be.within(0.93, 1.07);
      expect(inkOf(start, second)).to.be.below(5);
      expect(inkOf(await shot({ currentTime: 12 }), second)).to.be.above(200);
      expect(isAside(tag)).to.equal(true);
    });

    it('plays only the words that differ out and in', async () => {
      const { tag, shot } = await place(SLOW, 'One <b style="color:red">two</b> ten');
      const black = countColor(await shot(), [0, 0, 0]);
      tag.innerHTML = 'One <b style="color:blue">six</b> ten';
      const colorsIn = (image) =>
        [
          [255, 0, 0],
          [0, 0, 255],
        ].map((color) => countColor(image, color) > 50);
      expect(colorsIn(await shot())).to.eql([true, false]);
      expect(countColor(await shot({ currentTime: 10.5 }), [0, 0, 0]) / black).to.be.within(0.85, 1.15);
      expect(colorsIn(await shot({ currentTime: 13 }))).to.eql([false, true]);
    });

    it('uploads only the last lines of a long text again', async () => {
      const style = 'font-size:6px;width:100px;height:400px';
      const { tag, shot } = await place(SLOW, Array.from({ length: 40 }, (_, n) => `line ${n}<br>`).join(''), {
        style,
      });
      const whole = inkOf(await shot());
      const uploadsFor = async (word) => {
        const { uploads } = census;
        tag.append(word);
        expect(inkOf(await shot()) / whole).to.be.within(0.85, 1.15);
        return census.uploads - uploads;
      };
      // Each of the four full blocks keeps its atlas.
      expect((await uploadsFor('one')) - (await uploadsFor(' two'))).to.be.at.least(4);
    });

    it('starts empty with no room, and plays its first words in', async () => {
      const { tag, shot } = await place(SLOW, '');
      expect([inkOf(await shot()), tag.offsetWidth]).to.eql([0, 1]);
      tag.append('One two');
      await until(() => tag.offsetWidth > 50);
      expect(inkOf(await shot())).to.be.below(5);
      expect(inkOf(await shot({ currentTime: 12 }))).to.be.above(400);
    });

    it('shows a change at once while it is paused', async () => {
      const { tag, shot } = await place({ ...SLOW, paused: true }, 'One');
      const before = inkOf(await shot());
      tag.append(' One');
      expect(inkOf(await shot()) / before).to.be.within(1.9, 2.1);
    });
  });

  describe('with words', () => {
    const TURNS = { words: 'I | wonderful', paused: true, 'current-time': 2 };
    const beside = { after: ' <b>now</b>' };

    it('takes turns, and the line makes room smoothly', async () => {
      const { page, tag, shot } = await place(TURNS, 'fast', beside);
      const at = async (currentTime) => [inkOf(await shot({ currentTime })), columnsOf(page.lastChild, page).left];
      const [first, between, second, again] = [await at(2), await at(2.65), await at(4.5), await at(6.8)];
      expect(second[0]).to.be.above(2 * first[0]);
      expect(second[1] - first[1]).to.be.above(100);
      expect(between[1]).to.be.within(first[1] + 5, second[1] - 5);
      expect(again).to.eql(first);
      expect(tag.textContent).to.equal('fast');
    });

    it('shows its own content under reduced motion', async () => {
      const { page, tag } = await place({ words: TURNS.words, disabled: true }, 'fast', beside);
      const own = columnsOf(page.lastChild, page).left;
      await setReducedMotion(true);
      tag.disabled = false;
      await tag.whenRendered();
      const now = [isAside(tag), columnsOf(page.lastChild, page).left];
      await setReducedMotion(false);
      expect(now).to.eql([true, own]);
    });

    it('refuses too many', async () => {
      const errors = await logged('error', () => place({ words: 'a|'.repeat(33) }, 'a'));
      expect(errors.join()).to.include('33 words, past the limit of 32');
    });
  });
});

describe('with style.css, content that is about to play in', () => {
  const PAGE = `<!doctype html><link rel="stylesheet" href="/src/style.css"><style>body{background:#fff;font:700 30px sans-serif}</style>
    <letter-motion paused>One</letter-motion> <dissolve-reveal paused>two</dissolve-reveal>
    <color-grade paused><letter-motion>ten</letter-motion></color-grade>
    <dissolve-reveal paused><p style="background:#00f">A card</p></dissolve-reveal>`;

  /** Holds the wait at a time, however slowly the test runs. */
  function waitAt({ document }, milliseconds) {
    for (const animation of document.getAnimations().filter((each) => each.animationName)) {
      animation.pause();
      animation.currentTime = milliseconds;
    }
  }

  it('does not show before its first frame', async () => {
    const { frame, view, drawn } = await ownPage(PAGE);
    waitAt(view, 0);
    expect(inkOf(await screenshot(frame))).to.equal(0);
    await view.eval('import("/dist/shader-elements.js")');
    await drawn();
    expect(inkOf(await screenshot(frame))).to.equal(0);
    const tags = view.document.querySelectorAll('body > [paused]');
    for (const tag of tags) tag.currentTime = 1.9;
    await drawn();
    for (const tag of tags) {
      const content = view.document.createRange();
      content.selectNodeContents(tag);
      await eventually(async () => expect(inkOf(await screenshot(content)), tag.outerHTML).to.be.above(100));
    }
  });

  it('shows after two seconds if the script never comes', async () => {
    const { frame, view } = await ownPage(PAGE);
    waitAt(view, 2001);
    expect(inkOf(await screenshot(frame))).to.be.above(1000);
  });

  it('shows at once under reduced motion', async () => {
    await setReducedMotion(true);
    const { view } = await ownPage(PAGE);
    const waiting = view.document.getAnimations();
    await setReducedMotion(false);
    expect(waiting).to.eql([]);
  });
});
