import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { Page } from './page';

export { heard } from './state';

let root: Root;
const page = (bare?: boolean) => (
  <StrictMode>
    <Page bare={bare} />
  </StrictMode>
);

/** Hydrates what the server wrote, if the page has that. */
export function show(bare?: boolean) {
  const container = document.querySelector('#app')!;
  flushSync(() => {
    if (!root && container.firstChild) root = hydrateRoot(container, page(bare));
    else (root ??= createRoot(container)).render(page(bare));
  });
}
