import { expect } from '@open-wc/testing';
import 'shader-elements';
import '../../node_modules/axe-core/axe.min.js';
import { eventually, expectIdle } from '../support/waiting.js';
import { keyboard, mouse, openPage } from '../support/commands.js';
import { mount } from '../support/tags.js';

const part = (clock, name) => clock.shadowRoot.querySelector('div').shadowRoot.querySelector(`[part=${name}]`);
const mountClock = (attributes) =>
  mount(`<effect-clock controls ${attributes}><orbit-ring width="32" alt="An orbit"></orbit-ring></effect-clock>`);

describe("<effect-clock>'s controls", () => {
  it('play and pause by keyboard', async () => {
    const clock = await mountClock('paused duration="200"');
    const button = part(clock, 'button');
    button.focus();
    for (const [key, paused, label] of [
      ['Enter', false, 'Pause'],
      [' ', true, 'Play'],
    ]) {
      await keyboard.press(key);
      await eventually(() => expect([clock.paused, button.getAttribute('aria-label')]).to.eql([paused, label]));
    }
  });

  it('seek by keyboard', async () => {
    const clock = await mountClock('paused duration="200"');
    const scrubber = part(clock, 'scrubber');
    part(clock, 'button').focus();
    await keyboard.press('Tab');
    await eventually(() => expect(scrubber.getRootNode().activeElement).to.equal(scrubber));
    for (const [key, time] of Object.entries({ End: 200, ArrowLeft: 198, Home: 0, PageUp: 20, ArrowRight: 22 })) {
      await keyboard.press(key);
      await eventually(() => expect([clock.firstChild.currentTime, scrubber.valueAsNumber], key).to.eql([time, time]));
    }
    expect(scrubber.getAttribute('aria-valuetext')).to.equal('0:22.00 / 3:20.00');
    await expectIdle();
    await keyboard.press(' ');
    await eventually(() => expect(clock.paused).to.equal(false));
  });

  it('show the time as it runs, and hold it while the scrubber is dragged', async () => {
    const clock = await mountClock('duration="1000" style="width: 500px"');
    const scrubber = part(clock, 'scrubber');
    const first = scrubber.valueAsNumber;
    await eventually(() => expect(scrubber.valueAsNumber).to.be.above(first));
    const { x, y, width, height } = scrubber.getBoundingClientRect();
    await mouse.move(x + width / 4, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2, y + height / 2);
    await eventually(() => expect(clock.currentTime).to.be.closeTo(500, 10));
    expect(clock.paused).to.equal(true);
    await mouse.up();
    await eventually(() => expect(clock.paused).to.equal(false));
  });

  it('take labels as text, and go with the attribute', async () => {
    const clock = await mountClock('paused play-label="<b>Lecture</b>" seek-label="Temps"');
    expect([part(clock, 'button').ariaLabel, part(clock, 'scrubber').ariaLabel]).to.eql(['<b>Lecture</b>', 'Temps']);
    const before = clock.offsetHeight;
    clock.controls = false;
    await clock.whenRendered();
    expect(before - clock.offsetHeight).to.equal(44);
  });

  it('pass an accessibility audit, playing and paused', async () => {
    const clock = await mountClock('duration="60"');
    for (const paused of [false, true]) {
      clock.paused = paused;
      const { violations, passes } = await window.axe.run(clock);
      expect(violations.map(({ id }) => id)).to.eql([]);
      expect(passes.map(({ id }) => id)).to.include.members(['button-name', 'label']);
    }
  });

  it('work under a strict Content Security Policy with Trusted Types', async () => {
    const csp = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const frame = await openPage('<script type="module" src="/dist/shader-elements.js"></script>', { csp });
    const page = frame.contentDocument;
    const violations = [];
    page.addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
    const clock = page.body.appendChild(Object.assign(page.createElement('effect-clock'), { controls: true }));
    await clock.whenRendered();
    part(clock, 'button').click();
    expect([clock.paused, part(clock, 'button').offsetWidth]).to.eql([true, 36]);
    await clock.whenRendered();
    expect(violations).to.eql([]);
    frame.remove();
  });
});
