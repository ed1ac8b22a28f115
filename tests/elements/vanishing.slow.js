// `gone`, dialogs, and the functions that play an element or a change.
import { expect, fixtureSync } from '@open-wc/testing';
import { cacheDrained, glObjects, loseContext } from '../support/gl-census.js';
import { dissolve, reveal, transition } from 'shader-elements';
import { block, shareOf } from '../support/cards.js';
import { release, serve, setReducedMotion } from '../support/commands.js';
import { pngBytes, solidUrl } from '../support/images.js';
import { once } from '../support/media.js';
import { coverage, expectColor, mount, pixels, pixelsWith, record } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const LIME = [0, 255, 0];
/** A wipe behind a wide green edge, which no CSS fade could be taken for. */
const WIPE = { pattern: 'wipe', distortion: 0, colors: 'lime', edgeWidth: 0.5 };
const WIPES = 'pattern="wipe" distortion="0" colors="lime" edge-width="0.5"';

const shows = (target, rgb, least = 0.9) =>
  eventually(async () => expect(await shareOf(target, rgb)).to.be.above(least));
const covers = () => document.documentElement.querySelectorAll(':scope>div').length;

/** A busy machine can miss the second that a picture is given, so for this test a second's timer takes twenty. */
function patiently(test) {
  return async () => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delay, ...rest) =>
      setTimeout(callback, delay === 1000 && !rest.length ? 20_000 : delay, ...rest);
    await test().finally(() => Object.assign(window, { setTimeout }));
  };
}

function takesFocus(element) {
  element.focus();
  return document.activeElement === element;
}

describe('<dissolve-reveal> round content', () => {
  it('takes a box whole, and with subject="box" leaves its words', async () => {
    const card = '<div style="width:120px;background:red;color:blue;font:30px sans-serif">███</div>';
    const tag = await mount(`<dissolve-reveal progress="0.02" edge-width="0">${card}</dissolve-reveal>`);
    expect(tag.matches(':state(aside)')).to.equal(false);
    expect(await shareOf(tag.firstChild, BLUE)).to.be.below(0.03);
    tag.subject = 'box';
    await shows(tag.firstChild, BLUE, 0.2);
  });

  it('stays whole round words that it paints a box for itself', async () => {
    const style = 'display:block;width:120px;background:red;color:blue;font:30px sans-serif';
    const tag = await mount(
      `<dissolve-reveal paused progress="0.02" edge-width="0" style="${style}">███</dissolve-reveal>`,
    );
    await tag.whenRendered();
    await expectIdle();
    expect((await shareOf(tag, BLUE)) + (await shareOf(tag, RED))).to.be.below(0.05);
  });

  it('spans the subject with its progress, and not the box', async () => {
    const iris = 'pattern="iris" distortion="0" edge-width="0" width="400" height="40"';
    const tag = await mount(`<dissolve-reveal src="${solidUrl(...RED)}" ${iris} progress="1"></dissolve-reveal>`);
    const whole = coverage(pixels(tag));
    expect(coverage(await pixelsWith(tag, { progress: 0.4 })) / whole).to.be.closeTo((Math.PI * 0.4 ** 2) / 2, 0.03);
  });

  it("blows away as dust of the element's own colours", async () => {
    const tag = await mount(`<dissolve-reveal preset="dust" progress="0.5">${block('red')}</dissolve-reveal>`);
    const { data } = pixels(tag);
    const grains = data.filter((alpha, i) => i % 4 === 3 && alpha > 100).length;
    expect(grains).to.be.within(500, 120 * 60 * devicePixelRatio ** 2 * 0.95);
    expect(data.filter((green, i) => i % 4 === 1 && green > 90 && data[i + 2] > 100).length).to.equal(0);
  });
});

describe('gone', () => {
  it('hides at load, plays in and out, and keeps its room', async () => {
    const tag = await mount(`<dissolve-reveal gone loop duration="0.2" ${WIPES}>${block('red')}</dissolve-reveal>`);
    const ends = record(tag, 'ended');
    const button = tag.querySelector('button');
    expect([await shareOf(tag.firstChild, RED), takesFocus(button), tag.firstChild.offsetHeight]).to.eql([
      0,
      false,
      60,
    ]);
    Object.assign(tag, { gone: false, loop: false });
    await once(tag, 'ended');
    await shows(tag.firstChild, RED);
    expect(takesFocus(button)).to.equal(true);
    Object.assign(tag, { gone: true, progress: 1 });
    await once(tag, 'ended');
    expect([await shareOf(tag.firstChild, RED), button.checkVisibility({ visibilityProperty: true })]).to.eql([
      0,
      false,
    ]);
    await expectIdle();
    expect(ends).to.have.length(2);
  });

  it('plays its shader, and turns round midway', async () => {
    const tag = await mount(`<dissolve-reveal progress="1" duration="20" ${WIPES}>${block('red')}</dissolve-reveal>`);
    const ends = record(tag, 'ended');
    tag.duration = 5;
    tag.gone = true;
    await shows(tag.firstChild, LIME, 0.03);
    Object.assign(tag, { gone: false, duration: 0.3 });
    await once(tag, 'ended');
    await shows(tag.firstChild, RED);
    expect(ends).to.have.length(1);
  });

  it('hides the elements that it is applied to', async () => {
    const page = await mount(
      `<div>${block('red', 'class="aim"')}<dissolve-reveal apply-to=".aim" progress="1" duration="0.1"></dissolve-reveal></div>`,
    );
    page.lastChild.gone = true;
    await once(page.lastChild, 'ended');
    expect([await shareOf(page.firstChild, RED), takesFocus(page.querySelector('button'))]).to.eql([0, false]);
    page.lastChild.remove();
    await shows(page.firstChild, RED);
  });

  it('hides those far from the screen too', async () => {
    const page = await mount(
      `<div style="padding-top: 500vh">${block('red', 'class="aim"')}<dissolve-reveal apply-to=".aim" progress="1" gone></dissolve-reveal></div>`,
    );
    const [far, tag] = page.children;
    const isVisible = () => far.querySelector('button').checkVisibility({ visibilityProperty: true });
    expect([isVisible(), takesFocus(far.querySelector('button'))]).to.eql([false, false]);
    tag.gone = false;
    await until(isVisible);
    tag.gone = true;
    await until(() => !isVisible());
    page.style.padding = 0;
    await tag.whenRendered();
    expect(isVisible()).to.equal(false);
    page.style.paddingTop = '500vh';
    tag.remove();
    await until(isVisible);
  });

  it('ends without a context too', async () => {
    const tag = await mount(`<dissolve-reveal progress="1" duration="0.1">${block('red')}</dissolve-reveal>`);
    const restore = await loseContext();
    tag.gone = true;
    await once(tag, 'ended');
    expect(await shareOf(tag.firstChild, RED)).to.equal(0);
    await restore();
  });
});

describe('a dialog or a popover', () => {
  const STYLE = 'style="width:120px;height:60px;padding:0;border:0;background:red;outline:0"';
  const kinds = {
    'a wrapped dialog': [
      `<dissolve-reveal ${WIPES}><dialog ${STYLE}></dialog></dissolve-reveal>`,
      'showModal',
      'close',
    ],
    'a popover that it is applied to': [
      `<dissolve-reveal apply-to="[popover]" ${WIPES}></dissolve-reveal><div popover ${STYLE}></div>`,
      'showPopover',
      'hidePopover',
    ],
  };
  for (const [name, [html, open, close]] of Object.entries(kinds))
    it(`plays ${name} out after it has closed`, async () => {
      const page = await mount(`<div>${html}</div>`);
      const tag = Object.assign(page.firstChild, { duration: 0.2 });
      const overlay = page.querySelector('dialog,[popover]');
      overlay[open]();
      await once(tag, 'ended');
      const box = overlay.getBoundingClientRect().toJSON();
      await shows(box, RED);
      tag.duration = 2;
      overlay[close]();
      const ended = once(tag, 'ended');
      await shows(box, LIME, 0.03);
      await ended;
      expect([await shareOf(box, RED), covers()]).to.eql([0, 0]);
    });

  it('is whole as it closes: of its own size, and with no hole for a frame', async () => {
    const frame = '<iframe style="display:block;width:120px;height:60px;border:0"></iframe>';
    const tag = await mount(
      `<dissolve-reveal duration="0.1" ${WIPES}><dialog ${STYLE}>${frame}</dialog></dissolve-reveal>`,
    );
    const dialog = tag.firstChild;
    dialog.showModal();
    await once(tag, 'ended');
    const box = dialog.getBoundingClientRect().toJSON();
    tag.duration = 600;
    dialog.close();
    await shows(box, RED, 0.8);
    expect(covers()).to.equal(1);
  });

  it('keeps a still that rests, and that load cannot shrink', async () => {
    const tag = await mount(`<dissolve-reveal duration="0.1"><dialog ${STYLE}></dialog></dissolve-reveal>`);
    tag.firstChild.showModal();
    await once(tag, 'ended');
    await expectIdle();
    const still = document.documentElement.querySelector(':scope>div').shadowRoot.querySelector('dissolve-reveal');
    expect(still.quality).to.equal('fixed');
  });
});

describe('dissolve() and reveal()', () => {
  it(
    'play an element out and in, turn round, and leave nothing',
    patiently(async () => {
      const element = fixtureSync(block('red'));
      const before = element.outerHTML;
      await dissolve(element, { preset: 'dust', duration: 0.1 });
      expect([await shareOf(element, RED), takesFocus(element.lastChild), covers()]).to.eql([0, false, 0]);
      const overtaken = reveal(element, { ...WIPE, duration: '5s' });
      await shows(element, LIME, 0.03);
      await Promise.all([overtaken, dissolve(element, { duration: 0.1 })]);
      await reveal(element, { duration: 0.1 });
      await shows(element, RED);
      expect([element.outerHTML, element.getAnimations({ subtree: true }).length, covers()]).to.eql([before, 0, 0]);
    }),
  );

  it(
    'have their first picture with no frame in between',
    patiently(async () => {
      await dissolve(fixtureSync(block('blue')), { duration: 0.01 });
      await expectIdle();
      const element = fixtureSync(block('red'));
      const real = requestAnimationFrame;
      const held = [];
      window.requestAnimationFrame = (callback) => held.push(callback);
      const done = dissolve(element, { duration: 0.1 });
      try {
        await until(() => getComputedStyle(element).maskImage !== 'none');
        const cover = document.documentElement.querySelector(':scope>div').shadowRoot.querySelector('dissolve-reveal');
        expectColor(pixels(cover).at(20, 20), RED);
      } finally {
        window.requestAnimationFrame = real;
        for (const callback of held) real(callback);
      }
      await done;
    }),
  );

  it('keep every cell of a subgrid in its place', async () => {
    const grid = fixtureSync(`<div style="display:grid;grid-template-columns:60px 60px">
      <div style="display:grid;grid-column:1/3;grid-template-columns:subgrid;height:30px"><i></i><i style="background:red"></i></div></div>`);
    const row = grid.firstElementChild;
    const leaving = dissolve(row, { pattern: 'wipe', duration: 600 });
    await until(() => row.getAnimations().length);
    expect(await shareOf(row.lastChild, RED)).to.be.above(0.9);
    await Promise.all([leaving, reveal(row, { duration: 0.01 })]);
  });

  it('let go of all that they have made', async () => {
    const play = () => dissolve(fixtureSync(block('red')), { duration: 0.01 });
    await play();
    await cacheDrained();
    const before = glObjects();
    for (let n = 0; n < 5; n++) await play();
    await cacheDrained();
    expect(glObjects()).to.eql(before);
  });
});

describe('transition()', () => {
  const code =
    'vec4 transition(vec2 uv) { return uv.y > .5 ? vec4(0, 1, 0, 1) : uv.x < .5 ? getFromColor(uv) : getToColor(uv); }';

  it(
    'plays from how an element was to how it is',
    patiently(async () => {
      const element = fixtureSync('<div style="width:120px;height:60px;background:red"></div>');
      const { x, y } = element.getBoundingClientRect();
      const update = async () => element.style.setProperty('background', await 'blue');
      const played = transition(update, { element, code, duration: 20 });
      await shows(element, LIME, 0.4);
      await shows({ x, y: y + 32, width: 55, height: 25 }, RED);
      await shows({ x: x + 65, y: y + 32, width: 55, height: 25 }, BLUE);
      await Promise.all([played, transition(() => {}, { duration: 0 })]);
      await shows(element, BLUE);
      expect([covers(), element.getAnimations().length]).to.eql([0, 0]);
    }),
  );

  it(
    'waits for the images that the update brings',
    patiently(async () => {
      const element = fixtureSync('<div style="width:120px;height:60px;background:red"></div>');
      const { x, y } = element.getBoundingClientRect();
      const src = await serve(
        'late.png',
        pngBytes(120, 60, () => BLUE),
        { hold: true },
      );
      const update = () => {
        element.innerHTML = `<img src="${src}" style="display:block">`;
        setTimeout(() => release('late.png'), 300);
      };
      const played = transition(update, { element, code, duration: 20 });
      await shows(element, LIME, 0.4);
      expect(await shareOf({ x: x + 65, y: y + 32, width: 55, height: 25 }, BLUE)).to.be.above(0.9);
      await Promise.all([played, transition(() => {}, { duration: 0 })]);
    }),
  );

  it(
    'leaves no hole for a frame in an element',
    patiently(async () => {
      const element =
        fixtureSync(`<div style="width:120px;height:120px;background:red;padding-top:80px;box-sizing:border-box">
        <iframe style="display:block;width:120px;height:40px;border:0;background:blue"></iframe></div>`);
      const played = transition(() => {}, { element, code, duration: 20 });
      await shows(element, LIME, 0.4);
      expect(await shareOf(element.firstElementChild, BLUE)).to.be.above(0.9);
      await Promise.all([played, transition(() => {}, { duration: 0 })]);
    }),
  );

  it(
    'plays an open dialog and its backdrop with the viewport',
    patiently(async () => {
      const page = fixtureSync(`<div style="height:100px"><style>::backdrop { background: black }</style>
      <dialog style="width:400px;height:300px;padding:0;border:0;background:red"></dialog></div>`);
      const dialog = page.lastChild;
      dialog.showModal();
      const played = transition(() => dialog.style.setProperty('background', 'blue'), { code, duration: 20 });
      await shows({ x: 100, y: 20, width: 600, height: 200 }, LIME);
      await shows({ x: 205, y: 320, width: 180, height: 125 }, RED);
      await shows({ x: 415, y: 320, width: 180, height: 125 }, BLUE);
      await shows({ x: 0, y: 460, width: 800, height: 140 }, [0, 0, 0]);
      await Promise.all([played, transition(() => {}, { duration: 0 })]);
    }),
  );

  it(
    'plays the viewport of a page that is scrolled',
    patiently(async () => {
      const page = fixtureSync(`<div style="height:3000px;background:linear-gradient(white 1000px,var(--fill,red) 0)">
      <p style="position:fixed;left:20px;bottom:20px;margin:0;width:40px;height:40px;background:black"></p></div>`);
      scrollTo(0, 1200);
      const played = transition(() => page.style.setProperty('--fill', 'blue'), { code, duration: 20 });
      await shows({ x: 100, y: 20, width: 600, height: 200 }, LIME);
      await shows({ x: 100, y: 320, width: 200, height: 260 }, RED);
      await shows({ x: 500, y: 320, width: 200, height: 260 }, BLUE);
      await shows(page.firstElementChild, [0, 0, 0], 0.99);
      dispatchEvent(new Event('wheel'));
      await played;
      scrollTo(0, 0);
    }),
  );

  it('runs each update once and in order, and rejects only with its error', async () => {
    const ran = [];
    const call = (name, options) => transition(() => ran.push(name), { duration: 0.05, ...options });
    await Promise.all([call('a'), call('b'), call('c')]);
    await call('d', { element: document.createElement('p') });
    const error = new Error('no');
    expect(await transition(() => Promise.reject(error)).catch((caught) => caught)).to.equal(error);
    await setReducedMotion(true);
    await call('e');
    await setReducedMotion(false);
    expect([ran.join(''), covers()]).to.eql(['abcde', 0]);
  });
});

describe('a play leaves what lies over its element', () => {
  const HEADER = '<div style="position:sticky;top:0;height:30px;margin-bottom:-30px;background:blue;z-index:1"></div>';
  const TALL = '<div style="width:120px;height:120px;background:red;box-shadow:0 0 0 20px red"></div>';
  const code = 'vec4 transition(vec2 uv) { return vec4(0, 1, 0, 1) * getToColor(uv).a; }';

  it(
    'a sticky header, in a dissolve',
    patiently(async () => {
      const [header, element] = fixtureSync(`<div style="width:200px">${HEADER}${TALL}</div>`).children;
      const leaving = dissolve(element, { ...WIPE, duration: 20 });
      await shows(element, LIME, 0.03);
      expect(await shareOf(header, BLUE)).to.be.above(0.97);
      await Promise.all([leaving, reveal(element, { duration: 0.01 })]);
    }),
  );

  it(
    'a sticky header, in a transition',
    patiently(async () => {
      const [header, element] = fixtureSync(`<div style="width:200px">${HEADER}${TALL}</div>`).children;
      const played = transition(() => {}, { element, code, duration: 20 });
      await shows(element, LIME, 0.5);
      expect(await shareOf(header, BLUE)).to.be.above(0.97);
      await Promise.all([played, transition(() => {}, { duration: 0 })]);
    }),
  );

  const screens = {
    'a modal dialog': '<dialog></dialog><style>::backdrop { background: blue }</style>',
    "a screen of the page's own": '<div style="position:fixed;inset:0;background:blue"></div>',
  };
  for (const [name, html] of Object.entries(screens))
    it(
      name,
      patiently(async () => {
        const [element, screen] = fixtureSync(`<div>${TALL}${html}</div>`).children;
        screen.showModal?.();
        const leaving = dissolve(element, { ...WIPE, duration: 20 });
        await until(() => getComputedStyle(element).opacity < 1 || getComputedStyle(element).maskImage !== 'none');
        expect(await shareOf(element, BLUE)).to.be.above(0.97);
        await Promise.all([leaving, reveal(element, { duration: 0.01 })]);
      }),
    );
});

describe('slides of any HTML', () => {
  it('show one at a time as real elements, and as snapshots in a transition', async () => {
    const tag = await mount(`<image-transition preset="fade" zoom="0" duration="0.1" width="120">
      <figure style="background:red;height:80px"><a href="#one" style="color:red">One</a></figure>
      <div data-slide style="background:blue"><a href="#two" style="color:blue">Two</a></div></image-transition>`);
    const [one, two] = tag.querySelectorAll('a');
    const { x, y } = one.getBoundingClientRect();
    await shows(tag, RED);
    expect([tag.offsetHeight, document.elementFromPoint(x + 4, y + 4) === one]).to.eql([80, true]);
    await until(() => !takesFocus(two));
    expectColor((await pixelsWith(tag, { progress: 0.5 })).at(80, 50), [128, 0, 128, 255], 70);
    Object.assign(tag, { progress: null, index: 1 });
    await shows(tag, BLUE);
    await until(() => takesFocus(two) && !takesFocus(one));
  });
});
