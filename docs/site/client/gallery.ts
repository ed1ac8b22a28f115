// The gallery's filter, and its tags, which exist only while they are near the screen.
import { keepFile, urlOf } from '../../editor/files.js';
import { element, type Values } from '../../editor/markup.js';
import { patchChildren } from '../../editor/patch.js';
import { drawWith } from '../../editor/redraw.js';
import { writeLink } from '../../playground/link.js';
import { SLIDES } from '../media-paths.js';
import { chooseFile, chosenFile, field, form, restoreChoices, saveChoices } from './gallery-choices.js';
import { hasWords } from './searching.js';
import { whileNear } from './while-near.js';

/** These move by themselves on any logo, so a new one is shown on them first. */
const LIVELY_TAGS = ['emissive-waves', 'heat-glow', 'holo-foil', 'liquid-metal'];

const status = document.querySelector<HTMLElement>('.gallery-status')!;
const problem = document.querySelector<HTMLElement>('.gallery-problem')!;
const cards = [...document.querySelectorAll<HTMLAnchorElement>('.preset')];
const near = new Set<HTMLAnchorElement>();

function report(text: string): void {
  problem.textContent = text;
}

const takesSubject = ({ dataset: { kind } }: HTMLElement): boolean => kind === 'material' || kind === 'filter';

function subjectFor(card: HTMLElement): Values {
  const chosen = field('subject');
  if (!chosen || !takesSubject(card)) return {};
  return chosen === 'text' ? { text: 'Hello' } : { src: chosenFile() ?? chosen };
}

function draw(card: HTMLAnchorElement): void {
  const { tag, preset, slides, loops } = card.dataset as Record<string, string>;
  const subject = subjectFor(card);
  const backdrop = field('backdrop') as 'light' | 'dark';
  const values: Values = loops === undefined ? { preset } : { preset, loop: '' };
  card.hash = writeLink({ backdrop, shared: subject, layers: [{ tag, values }] });
  const stage = card.querySelector('.preset-stage')!;
  stage.className = `preset-stage ${backdrop}`;
  stage.classList.toggle('worded', 'text' in subject);
  stage.classList.toggle('padded', 'src' in subject);
  const children = slides === undefined ? [] : SLIDES.map((src) => element('img', { src, alt: '' }));
  const playing = slides === undefined ? {} : { interval: '2' };
  patchChildren(stage, near.has(card) ? [element(tag, { ...values, ...subject, ...playing }, ...children)] : []);
}

function drawAll(): void {
  const file = chosenFile();
  if (file && urlOf(file) === null) report(`This browser no longer has ${file.name}. Add it again.`);
  cards.forEach(draw);
}

function filter(): void {
  const query = field('query');
  const kind = field('kind');
  for (const card of cards) {
    const { dataset } = card;
    const summary = card.closest('section')!.querySelector('p')!.textContent;
    const text = `${dataset.tag} ${dataset.preset} ${dataset.jobs} ${summary}`;
    card.hidden = !(kind === 'all' || kind === dataset.kind) || !hasWords(text, query);
  }
  const count = cards.filter(({ hidden }) => !hidden).length;
  const share = count < cards.length ? `${count} of ${cards.length}` : count;
  status.textContent = count ? `${share} presets` : 'No preset matches.';
}

/** The cause in a tag's message, without the tag's name or the file's blob URL. */
const causeOf = ({ message }: ErrorEvent): string =>
  message.replace(/^<.*?>: /, '').replace(/cannot load blob:\S+ /, '');

/** Tries the file in a tag that is out of sight. Rejects if that cannot show it. */
async function checkFile(file: File): Promise<void> {
  const src = URL.createObjectURL(file);
  const tag = Object.assign(document.createElement('uv-transform'), { src, paused: true });
  tag.style.cssText = 'position: fixed; top: 0; width: 16px; height: 16px; opacity: 0; pointer-events: none';
  let cause: string | undefined;
  tag.addEventListener('error', (event) => {
    cause = causeOf(event);
  });
  document.body.append(tag);
  await customElements.whenDefined(tag.localName);
  await tag.whenRendered();
  tag.remove();
  URL.revokeObjectURL(src);
  if (cause) throw new Error(`${file.name} cannot be shown: ${cause}`);
}

/** A file that is refused leaves the gallery as it was. */
async function useFile(file?: File): Promise<void> {
  if (!file) return;
  report('');
  try {
    await checkFile(file);
    chooseFile(await keepFile(file, report));
  } catch (error) {
    report((error as Error).message);
    return problem.scrollIntoView({ block: 'nearest' });
  }
  saveChoices();
  drawAll();
  const showing = cards.filter((card) => !card.hidden && takesSubject(card));
  const first = showing.find(({ dataset }) => LIVELY_TAGS.includes(dataset.tag!)) ?? showing[0];
  if (first) first.closest('section')!.scrollIntoView({ behavior: 'instant' });
  else report(`Only materials and filters show ${file.name}, and the filter hides them all.`);
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  const input = target as HTMLInputElement;
  if (input.name === 'file') {
    void useFile(input.files![0]);
    // Otherwise choosing the same file again, once it is mended, would fire no event.
    input.value = '';
    return;
  }
  report('');
  saveChoices();
  if (input.name === 'query' || input.name === 'kind') filter();
  else drawAll();
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void useFile(event.dataTransfer?.files[0]);
});
document
  .querySelector('main')!
  .addEventListener('error', (event) => event instanceof ErrorEvent && report(causeOf(event)), true);

for (const card of cards) {
  whileNear(
    card,
    () => {
      near.add(card);
      draw(card);
    },
    () => {
      near.delete(card);
      draw(card);
    },
  );
}
restoreChoices();
filter();
// A stored file is read in the background, and then asks for this.
drawWith(drawAll);
