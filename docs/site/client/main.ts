import { enableCopying } from './copy.js';
import { enableOutline } from './outline.js';
import { linkExamples } from './playground-links.js';
import { enableSearch } from './search.js';
import { enableThemeSwitch } from './theme.js';
import { whileNear } from './while-near.js';

enableThemeSwitch();
enableCopying();
enableOutline();
enableSearch();
linkExamples();

// The skip link leaves the address alone, because the playground keeps its design there.
document.querySelector('.skip-link')!.addEventListener('click', (event) => {
  event.preventDefault();
  document.querySelector('main')!.focus();
});

// A link in a demo leads nowhere, and must not send the reader to the top of the page.
document.addEventListener('click', (event) => {
  if ((event.target as Element).closest('a[href="#"]')) event.preventDefault();
});

// Tags further down a page are made when the reader comes near, in a box that has its size already.
for (const template of document.querySelectorAll<HTMLTemplateElement>('template[data-when-near]')) {
  whileNear(template.parentElement!, () => template.isConnected && template.replaceWith(template.content));
}
