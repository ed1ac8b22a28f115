import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { eventually, expectIdle } from '../support/waiting.js';
import { corner, once, shader, shaderTag, videoUrl } from '../support/media.js';
import { setReducedMotion } from '../support/commands.js';
import { effects } from '../support/effects.js';
import { sleep } from '../support/gl-census.js';
import { expectDifferent, expectSame, frames, logged, markup, mount, pixels, record } from '../support/tags.js';

/** Its red byte is ten times its time. */
const dial = (attributes) => shaderTag(shader('vec4(iTime / 25.5, 0, 0, 1)'), attributes);
const reads = (tag, time) => eventually(() => expect(corner(tag)[0]).to.be.closeTo(time * 10, 0.6));
const clockOf = (attributes, children = dial()) => markup('effect-clock', attributes, children);

describe('<effect-clock>', () => {
  it('puts every kind of tag on the frame of one currentTime', async () => {
    const all = (attributes) => effects.map(([tag]) => markup(tag, { width: 48, ...attributes })).join('');
    const page = await mount(
      `<div>${clockOf({ paused: true }, all())}${all({ paused: true, 'current-time': 2.7 })}</div>`,
    );
    const [clock, ...alone] = page.children;
    const first = [...clock.children].map((tag) => pixels(tag));
    clock.currentTime = 2.7;
    await clock.whenRendered();
    expect(alone.length).to.be.above(7);
    for (const [i, tag] of [...clock.children].entries()) {
      expect(tag.currentTime, tag.localName).to.equal(2.7);
      expectSame(pixels(tag), pixels(alone[i]), tag.localName);
      if (/ring|waves|particles|shader|snow/.test(tag.localName)) expectDifferent(pixels(tag), first[i], tag.localName);
    }
  });

  it('starts at 0, keeps its tags together, and staggers them by time-offset', async () => {
    const started = performance.now();
    const clock = await mount(clockOf({ 'playback-rate': 2 }, dial() + dial({ 'time-offset': '500ms' })));
    const [first, second] = clock.children;
    expect(clock.currentTime).to.be.within(1e-3, (performance.now() - started) / 500 + 0.1);
    expect([first.currentTime, second.currentTime - 0.5]).to.satisfy((times) =>
      times.every((time) => Math.abs(time - clock.currentTime) < 1e-9),
    );
    clock.pause();
    clock.currentTime = 3;
    await Promise.all([reads(first, 3), reads(second, 3.5)]);
    await expectIdle();
  });

  it('drives tags that name it, whenever it comes, is renamed or goes', async () => {
    const page = await mount(`<div>${clockOf({ paused: true, 'current-time': 1 }, dial({ clock: 'late' }))}</div>`);
    const tag = page.querySelector('shader-effect');
    page.insertAdjacentHTML('beforeend', clockOf({ id: 'late', paused: true, 'current-time': 7 }, ''));
    await reads(tag, 7);
    page.lastChild.id = 'other';
    await frames(1);
    expect(tag.currentTime).to.be.closeTo(performance.now() / 1000, 1);
    page.lastChild.id = 'late';
    await reads(tag, 7);
    tag.removeAttribute('clock');
    await reads(tag, 1);
  });

  it('ends once, rests, and plays again from the start', async () => {
    const clock = fixtureSync(clockOf({ duration: '300ms' }));
    const [ends, pauses] = [record(clock, 'ended'), record(clock, 'pause')];
    await once(clock, 'ended');
    expect([clock.currentTime, clock.paused, clock.ended]).to.eql([0.3, true, true]);
    await reads(clock.firstChild, 0.3);
    await expectIdle();
    expect([ends.length, pauses.length, ends[0].bubbles]).to.eql([1, 1, false]);
    clock.play();
    expect([clock.currentTime, clock.paused, clock.ended]).to.eql([0, false, false]);
    await once(clock, 'ended');
  });

  it('plays backwards from its end', async () => {
    const clock = fixtureSync(clockOf({ duration: 0.3, 'playback-rate': -1 }));
    await clock.updateComplete;
    expect(clock.currentTime).to.be.closeTo(0.3, 0.1);
    await once(clock, 'ended');
    expect(clock.currentTime).to.equal(0);
  });

  it('wraps with loop and clamps without, in any order of attributes', async () => {
    const clock = await mount(clockOf({ paused: true, duration: 4, 'current-time': 9, loop: true }));
    await reads(clock.firstChild, 1);
    clock.currentTime = -1;
    expect(clock.currentTime).to.equal(3);
    Object.assign(clock, { loop: false, currentTime: 9 });
    expect(clock.currentTime).to.equal(4);
    const ends = record(clock, 'ended');
    Object.assign(clock, { loop: true, duration: 0.05, paused: false });
    await sleep(200);
    expect([ends.length, clock.paused, clock.currentTime <= 0.05]).to.eql([0, false, true]);
  });

  it('changes rate and moves in the page without a jump', async () => {
    const clock = await mount(clockOf({ 'current-time': 5 }));
    const before = clock.currentTime;
    clock.playbackRate = -3;
    clock.parentNode.append(clock);
    expect(clock.currentTime).to.equal(before);
    clock.playbackRate = 0;
    await reads(clock.firstChild, before);
    await expectIdle();
  });

  it('asks for no frames while it plays off-screen', async () => {
    await mount(clockOf({ controls: true, style: 'margin-top: 3000px' }));
    await expectIdle();
  });

  it('holds a still under reduced motion until play()', async () => {
    await setReducedMotion(true);
    try {
      const clocks = [{ duration: 6 }, { duration: 6, loop: true }, { 'current-time': 2 }, { timeline: 'view' }];
      const page = await mount(`<div>${clocks.map((attributes) => clockOf(attributes)).join('')}</div>`);
      for (const [i, time] of [6, 3, 2, 10].entries()) await reads(page.children[i].firstChild, time);
      expect(page.firstChild.paused).to.equal(true);
      await expectIdle();
      page.firstChild.play();
      expect(page.firstChild.currentTime).to.equal(0);
      await eventually(() => expect(corner(page.firstChild.firstChild)[0]).to.be.within(1, 59));
    } finally {
      await setReducedMotion(false);
    }
  });

  describe('with scrolling', () => {
    const gap = (height) => `<div style="height: ${height}px"></div>`;
    const sticky = dial({ style: 'position: fixed; top: 0' });
    afterEach(() => scrollTo(0, 0));

    it("takes its time from the page's progress, and rests between scrolls", async () => {
      const clock = await mount(clockOf({ timeline: 'scroll', duration: 20 }, sticky + gap(3000)));
      const { scrollHeight, clientHeight } = document.scrollingElement;
      scrollTo(0, (scrollHeight - clientHeight) / 4);
      await reads(clock.firstChild, 5);
      await expectIdle();
      clock.pause();
      scrollTo(0, scrollHeight);
      await frames(3);
      expect(clock.currentTime).to.be.closeTo(5, 0.05);
      clock.play();
      await reads(clock.firstChild, 20);
      clock.currentTime = 2;
      await reads(clock.firstChild, 2);
    });

    it('crosses the nearest scroller in a view timeline, and follows a change of layout', async () => {
      const content = gap(500) + clockOf({ timeline: 'view', style: 'height: 100px' }, sticky) + gap(500);
      const scroller = await mount(
        `<div style="margin-top: 30px; height: 300px; border: 9px solid; overflow: auto">${content}</div>`,
      );
      const tag = scroller.querySelector('shader-effect');
      for (const [top, time] of Object.entries({ 100: 0, 300: 2.5, 700: 10, 400: 5 })) {
        scroller.scrollTop = top;
        await reads(tag, time);
      }
      scroller.scrollTop = 400;
      scroller.style.height = '100px';
      await reads(tag, 0);
    });

    it('follows a sideways scroller that runs right to left', async () => {
      const clock = clockOf({ timeline: 'scroll', axis: 'x', style: 'width: 500px; height: 9px' }, sticky);
      const scroller = await mount(`<div dir="rtl" style="width: 100px; overflow: auto">${clock}</div>`);
      scroller.scrollLeft = -100;
      await reads(scroller.querySelector('shader-effect'), 2.5);
    });
  });

  describe('with media', () => {
    it('follows a video, and stands for its playback', async () => {
      const src = await videoUrl(['red'], ['red'], ['red']);
      const page = await mount(`<div>${clockOf({ media: 'film' })}<video id="film" muted src="${src}"></video></div>`);
      const [clock, video] = page.children;
      await eventually(() => expect(clock.duration).to.equal(3));
      expect(clock.paused).to.equal(true);
      video.currentTime = 1.5;
      await reads(clock.firstChild, 1.5);
      await expectIdle();
      Object.assign(clock, { currentTime: 2, playbackRate: 2 });
      expect([video.currentTime, video.playbackRate]).to.eql([2, 2]);
      const [plays, ended] = [record(clock, 'play'), once(clock, 'ended')];
      clock.play();
      expect(video.paused).to.equal(false);
      await ended;
      await reads(clock.firstChild, 3);
      expect([plays.length, clock.paused, clock.ended]).to.eql([1, true, true]);
      await expectIdle();
    });

    it('reports a missing element, and follows it when it comes', async () => {
      let clock;
      const errors = await logged('error', async () => (clock = await mount(clockOf({ media: 'film' }))));
      expect(errors.join()).to.include('"film"');
      const video = fixtureSync(`<video id="film" src="${await videoUrl(['red'], ['red'])}"></video>`);
      await once(video, 'loadedmetadata');
      video.currentTime = 1;
      await reads(clock.firstChild, 1);
    });
  });
});
