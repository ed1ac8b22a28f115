// Keeps the page's address and the design in step.
import { notify } from '../editor/messages.js';
import { writeLink } from './link.js';
import { openLink } from './open-link.js';
import { select, store } from './session.js';

const MOST_NAMED = 200;
const FROM_HISTORY = "This design is from the browser's history. Undo brings back the one that you had.";

/** Marks the entries of the browser's history that this page has written, so that Back is told from a new link. */
const VISITED = 'visited';

/** A link is one more step, so that undo brings back the design before it. */
function open(fragment: string, how: 'first' | 'link' | 'history'): void {
  try {
    const { design, leftOut } = openLink(fragment);
    const replacesWork = how === 'history' && writeLink(design) !== writeLink(store.state);
    if (how === 'first') store.startWith(design);
    else store.open(design);
    select(0);
    if (leftOut.length) notify(`Left out of this link: ${leftOut.join(', ').slice(0, MOST_NAMED)}.`);
    else notify(replacesWork ? FROM_HISTORY : '');
  } catch (error) {
    notify(`This link cannot be opened. ${(error as Error).message}`);
  }
}

/** Opens the address that the page has come with, unless it is that of the saved work. */
function arrive(type: NavigationTimingType): void {
  const { hash } = location;
  if (store.savedAddress === undefined) {
    if (hash) open(hash, 'first');
  } else if (hash && hash !== store.savedAddress && type !== 'reload') {
    // A reload asks for the address that was there before the page's last save, which may be a few edits old.
    open(hash, type === 'back_forward' ? 'history' : 'link');
  }
  store.touch();
}

export function followAddress(): void {
  // The address is written only when the work is saved, because Safari throws if it changes too often.
  store.beforeSave = () => history.replaceState(VISITED, '', store.text);
  addEventListener('hashchange', () => {
    if (location.hash) open(location.hash, history.state === VISITED ? 'history' : 'link');
    store.touch();
  });
  addEventListener('pageshow', ({ persisted }) => persisted && arrive('back_forward'));
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  arrive(visit.type);
}
