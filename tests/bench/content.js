// What following the page costs: a change beside many tags, much underlined text, and a word added to a long text.
import { withPage } from './harness/rig.js';
import { median } from './report.js';

const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/dist/shader-elements.js"></script>
<style>body { font: 16px sans-serif } h2 { margin: 0; height: 70px } h2:nth-of-type(10) { margin-bottom: 3000px }</style><body>`;
const WORDS = 'Night trains leave the coast and cross two borders before anyone wakes'.split(' ');

const repeat = (count, item) => Array.from({ length: count }, (_, n) => item(n)).join('');
const words = (count, wrap = (word) => word) => repeat(count, (n) => `${wrap(WORDS[n % WORDS.length])} `);
const wrapped = (count) => repeat(count, (n) => `<h2><rim-light paused>Heading ${n}</rim-light></h2>`);
const applied = (count) =>
  `<rim-light paused apply-to="h2"></rim-light>${repeat(count, (n) => `<h2>Heading ${n}</h2>`)}`;
const paragraph = (text) => `<p><holo-foil paused>${text}</holo-foil></p>`;
const underlined = (count) => paragraph(words(count, (word) => `<u>${word[0]}</u>`));

/** Runs in the page. */
async function show(markup) {
  document.body.innerHTML = markup;
  await document.querySelector('[paused]').whenRendered();
}

/** Runs in the page: changes a class that no tag's look depends on. */
async function changeSomethingElse() {
  for (let n = 0; n < 60; n++) {
    document.body.classList.toggle('other');
    await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page. */
async function appendWords() {
  const tag = document.querySelector('[paused]');
  for (let n = 0; n < 10; n++) {
    tag.firstChild.appendData('more ');
    await tag.whenRendered();
  }
  if (!tag.matches(':state(ready):not(:state(aside))')) throw new Error('The text shows no effect.');
}

async function rowsOf({ page, devtools, url }, rounds) {
  async function mainThreadSeconds() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  /** The main thread's CPU for a `task` on a page that shows `markup`, or with no task for showing it. */
  async function cost(markup, task) {
    await page.goto(url);
    await page.evaluate(show, task ? markup : paragraph('Warm'));
    // Tags off screen are prepared in idle time, which is no part of the task.
    let before = await mainThreadSeconds();
    for (let last = -Infinity; before - last > 0.02; before = await mainThreadSeconds()) {
      last = before;
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    await page.evaluate(task ?? show, markup);
    return (await mainThreadSeconds()) - before;
  }

  async function row(label, [large, small], task, target) {
    const ratios = [];
    for (let round = 0; round < rounds; round++) ratios.push((await cost(large, task)) / (await cost(small, task)));
    return { label, value: median(ratios), unit: '×', target };
  }

  const among = (what) => `an unrelated change, with 1,000 ${what} and ten in view ÷ those ten alone`;
  const texts = [1600, 160].map((count) => paragraph(words(count)));
  return [
    await row(among('tags'), [wrapped(1000), wrapped(10)], changeSomethingElse, 1.5),
    await row(among('matches'), [applied(1000), applied(10)], changeSomethingElse, 1.5),
    await row('showing 4,000 underlined runs ÷ 1,000', [underlined(4000), underlined(1000)], undefined, 4),
    await row('appending a word to 9,500 characters ÷ to 950', texts, appendWords),
  ];
}

export default ({ rounds = 3 } = {}) => withPage(PAGE, (rig) => rowsOf(rig, rounds));
