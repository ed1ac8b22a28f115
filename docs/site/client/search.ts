import { stepThrough } from './searching.js';
import { onSite } from './site-root.js';

/** An entry of site/search.json. */
interface Entry {
  readonly title: string;
  readonly page: string;
  readonly href: string;
  readonly text: string;
  /** Another name for it, such as an attribute's property, or the other words for a job. */
  readonly also?: string;
}

const MOST_RESULTS = 12;

/** Every word must be there. A word in the title counts for most. */
function score({ title, also = '', page, text }: Entry, words: string[]): number {
  const [name, other, place, body] = [title, also, page, text].map((part) => part.toLowerCase());
  const isNamed = (word: string) => [name.replace(/[<>]|\(.*/g, ''), other].includes(word);
  const points = words.map((word) => {
    const inTitle = `${name} ${other}`.includes(word);
    return (isNamed(word) ? 8 : 0) + (inTitle ? 4 : 0) + (place.includes(word) ? 2 : 0) + (body.includes(word) ? 1 : 0);
  });
  return points.includes(0) ? 0 : points.reduce((sum, one) => sum + one, 0);
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const remark = (text: string) => element('p', { role: 'status' }, text);

function resultsFor(query: string, entries: Entry[]): HTMLElement[] {
  const words = query.toLowerCase().match(/[^\s<>().="]+/g) ?? [];
  const links = entries
    .map((entry) => ({ ...entry, points: score(entry, words) }))
    .filter(({ points }) => points)
    .sort((a, b) => b.points - a.points)
    .slice(0, MOST_RESULTS)
    .map(({ title, page, href, text }) =>
      element(
        'a',
        { href: onSite(href) },
        element('b', {}, title),
        element('small', {}, page),
        element('span', {}, text),
      ),
    );
  return links.length || !words.length ? links : [remark('Nothing matches.')];
}

export function enableSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#site-search')!;
  const input = dialog.querySelector('input')!;
  const results = dialog.querySelector('.search-results')!;
  let index: Promise<Entry[]> | undefined;

  /** An index that failed to load is asked for again at the next key. */
  async function search(): Promise<void> {
    try {
      index ??= fetch(onSite('site/search.json')).then((response) => response.json());
      const entries = await index;
      results.replaceChildren(...resultsFor(input.value, entries));
    } catch {
      index = undefined;
      results.replaceChildren(remark('The search index did not load. Check your connection, and type again.'));
    }
  }

  function open(): void {
    dialog.showModal();
    input.select();
    void search();
  }

  input.addEventListener('input', search);
  dialog.addEventListener('keydown', (event) => {
    stepThrough([input, ...results.querySelectorAll('a')], event);
    if (event.key !== 'Escape') return;
    // The search box would take the first Escape to empty itself.
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener(
    'click',
    ({ target }) => (target === dialog || (target as Element).closest('a')) && dialog.close(),
  );

  document.querySelector('#site-search-button')!.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    const typing = target.isContentEditable || target.matches('input, textarea, select');
    if (!(event.key === '/' && !typing) && !(event.key === 'k' && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    open();
  });
}
