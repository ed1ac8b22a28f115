// Keeps the page's address and the design in step.
import { notify } from '../editor/messages.js';
import { openLink } from './open-link.js';
import { select, store } from './session.js';

const MOST_NAMED = 200;

/** A link is one more step, so that undo brings back the design before it. */
function open(fragment: string, isFirst = false): void {
  try {
    const { design, leftOut } = openLink(fragment);
    if (isFirst) store.startWith(design);
    else store.change(design);
    select(0);
    notify(leftOut.length ? `Left out of this link: ${leftOut.join(', ').slice(0, MOST_NAMED)}.` : '');
  } catch (error) {
    notify(`This link cannot be opened. ${(error as Error).message}`);
  }
}

export function followAddress(): void {
  // The address is written only when the work is saved, because Safari throws if it changes too often.
  store.beforeSave = () => history.replaceState(null, '', store.text);
  addEventListener('hashchange', () => {
    if (location.hash) open(location.hash);
    store.touch();
  });
  // A reload asks for the address that was there before the page's last save, which may be a few edits old.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const resumes = store.savedAddress !== undefined && (visit.type === 'reload' || location.hash === store.savedAddress);
  if (location.hash && !resumes) open(location.hash, store.savedAddress === undefined);
  store.touch();
}
