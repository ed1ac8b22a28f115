// The gallery's filter, and its tags, which exist only while they are near the screen.
import { keepFile } from '../../editor/files.js';
import { element, type Value, type Values } from '../../editor/markup.js';
import { patchChildren } from '../../editor/patch.js';
import { writeLink } from '../../playground/link.js';
import { SLIDES } from '../media-paths.js';
import { whileNear } from './while-near.js';

const form = document.querySelector<HTMLFormElement>('.gallery-filter')!;
const status = document.querySelector<HTMLElement>('.gallery-status')!;
const cards = [...document.querySelectorAll<HTMLAnchorElement>('.preset')];
const near = new Set<HTMLAnchorElement>();

let ownFile: Value | undefined;

const field = (name: string): string => `${new FormData(form).get(name)}`;

function subjectFor({ dataset: { kind } }: HTMLElement): Values {
  const chosen = field('subject');
  if (kind === 'material' || kind === 'filter') {
    if (chosen === 'text') return { text: 'Hello' };
    return chosen ? { src: chosen === 'own' ? ownFile! : chosen } : {};
  }
  return {};
}

function draw(card: HTMLAnchorElement): void {
  const { tag, preset, slides } = card.dataset as Record<string, string>;
  const subject = subjectFor(card);
  const backdrop = field('backdrop') as 'light' | 'dark';
  card.hash = writeLink({ backdrop, shared: subject, layers: [{ tag, values: { preset } }] });
  const stage = card.querySelector('.preset-stage')!;
  stage.className = `preset-stage ${backdrop} ${'text' in subject ? 'worded' : 'src' in subject ? 'padded' : ''}`;
  const children = slides === undefined ? [] : SLIDES.map((src) => element('img', { src, alt: '' }));
  const playing = slides === undefined ? {} : { interval: '2' };
  patchChildren(stage, near.has(card) ? [element(tag, { preset, ...subject, ...playing }, ...children)] : []);
}

function filter(): void {
  const words =
    field('query')
      .toLowerCase()
      .match(/[^\s<>]+/g) ?? [];
  const kind = field('kind');
  for (const card of cards) {
    const { dataset } = card;
    const text =
      `${dataset.tag} ${dataset.preset} ${card.closest('section')!.querySelector('p')!.textContent}`.toLowerCase();
    card.hidden = !(kind === 'all' || kind === dataset.kind) || !words.every((word) => text.includes(word));
  }
  const count = cards.filter(({ hidden }) => !hidden).length;
  status.textContent = count ? `${count} of ${cards.length} presets` : 'No preset matches.';
}

async function useFile(file?: File): Promise<void> {
  if (!file) return;
  try {
    ownFile = await keepFile(file, (text) => {
      status.textContent = text;
    });
  } catch (error) {
    status.textContent = (error as Error).message;
    return;
  }
  const choice = form.querySelector<HTMLInputElement>('[value=own]')!;
  choice.checked = true;
  Object.assign(choice.parentElement!, { hidden: false }).lastChild!.textContent = file.name;
  // Only materials and filters have a subject.
  if (!['material', 'filter'].includes(field('kind')))
    form.querySelector<HTMLInputElement>('[value=material]')!.checked = true;
  filter();
  cards.forEach(draw);
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  const { name, files } = target as HTMLInputElement;
  if (name === 'file') void useFile(files![0]);
  else if (name === 'query' || name === 'kind') filter();
  else cards.forEach(draw);
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void useFile(event.dataTransfer?.files[0]);
});
document.querySelector('main')!.addEventListener(
  'error',
  (event) => {
    if (event instanceof ErrorEvent)
      status.textContent = event.message.replace(/^<.*?>: /, '').replace(/blob:\S+[\w]/, 'your file');
  },
  true,
);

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
filter();
