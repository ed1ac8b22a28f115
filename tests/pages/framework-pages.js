// Pages of the usual components of three CSS frameworks, with their own style sheets from npm.
import { compile } from '../../node_modules/tailwindcss/dist/lib.mjs';
import { solidUrl } from '../support/images.js';

const photo = solidUrl(120, 110, 100);
const textOf = async (path) => (await fetch(`/node_modules/${path}`)).text();
const link = (path) => `<link rel="stylesheet" href="/node_modules/${path}">`;

/** What Tailwind builds for the classes in some markup. */
export async function tailwindSheet(html) {
  const classes = [...html.matchAll(/class="([^"]*)"/g)].flatMap(([, names]) => names.split(/\s+/));
  const { build } = await compile(await textOf('tailwindcss/index.css'));
  return `<style>${build(classes)}</style>`;
}

// `data-wrap` marks what no rule ties to its parent, so that it can be wrapped too.

const BOOTSTRAP = `<main class="container-fluid small">
  <ul class="nav nav-pills">
    <li class="nav-item"><button data-wrap class="nav-link active">Home</button></li>
    <li class="nav-item"><a class="nav-link" href="#">Shop</a></li>
  </ul>
  <h2 data-wrap class="h4 my-2">Plans</h2>
  <div class="d-flex gap-2 mb-2">
    <div class="btn-group"><button class="btn btn-primary">Day</button><button class="btn btn-primary">Week</button></div>
    <div class="input-group"><input class="form-control"><button class="btn btn-secondary">Find</button></div>
    <button data-wrap class="btn btn-dark">Save</button>
  </div>
  <div class="card-group mb-2">
    <div class="card"><img class="card-img-top" height="24" src="${photo}"><div class="card-body p-2"><h5 data-wrap>One</h5></div></div>
    <div class="card"><div class="card-body p-2">Two</div></div>
  </div>
  <div class="row g-2 mb-2">
    <div class="col"><div data-wrap class="card h-100 p-2">Short</div></div>
    <div class="col"><div data-wrap class="card h-100 p-2">Two<br>lines</div></div>
    <div class="col-2"><div class="ratio ratio-4x3"><img src="${photo}"></div></div>
  </div>
  <div class="d-flex gap-2 mb-2">
    <div data-wrap class="card p-2">Short</div><div data-wrap class="card p-2">Two<br>lines</div>
  </div>
  <table class="table table-sm table-striped mb-2">
    <tr><td><img data-wrap width="24" src="${photo}"></td><td><button data-wrap class="btn btn-sm btn-danger">Drop</button></td></tr>
  </table>
  <div class="list-group">
    <button class="list-group-item list-group-item-action">First</button>
    <div class="list-group-item"><h5 data-wrap class="mb-0">Second</h5></div>
  </div>
</main>`;

const BULMA = `<main class="p-2">
  <nav class="tabs is-small mb-2"><ul><li class="is-active"><a>Home</a></li><li><a>Shop</a></li></ul></nav>
  <h1 class="title is-5">Plans</h1><h2 class="subtitle is-5 mb-2">For teams</h2>
  <div class="level is-mobile mb-2">
    <div class="buttons has-addons mb-0"><button class="button">Day</button><button class="button is-link">Week</button></div>
    <div class="field has-addons mb-0">
      <p class="control"><input class="input" size="6"></p><p class="control"><button data-wrap class="button is-info">Find</button></p>
    </div>
  </div>
  <div class="columns is-mobile mb-0">
    <div class="column"><div data-wrap class="card"><div class="card-content p-3"><h3 data-wrap class="is-size-4">One</h3></div></div></div>
    <div class="column is-2"><figure class="image is-4by3"><img src="${photo}"></figure></div>
  </div>
  <div class="fixed-grid mb-2"><div class="grid">
    <div data-wrap class="card mb-0 p-2">Short</div><div data-wrap class="card mb-0 p-2">Two<br>lines</div>
  </div></div>
  <table class="table is-striped is-narrow mb-2">
    <tr><td><img data-wrap width="24" src="${photo}"></td><td><button data-wrap class="button is-small is-danger">Drop</button></td></tr>
  </table>
  <div class="content"><ul><li>First</li><li><h4 data-wrap class="mb-0">Second</h4></li></ul></div>
</main>`;

const CARD = 'card rounded-lg border bg-white p-2 shadow';
const BUTTON = 'bg-blue-600 px-3 py-1 text-white';

const TAILWIND = `<main class="space-y-2 p-2">
  <nav class="flex items-center gap-4"><a href="#">Home</a><button data-wrap class="${BUTTON} rounded">Sign in</button></nav>
  <h1 data-wrap class="text-2xl font-bold">Plans</h1>
  <div class="flex gap-2">
    <div class="inline-flex divide-x *:first:rounded-l *:last:rounded-r"><button class="${BUTTON}">Day</button><button class="${BUTTON}">Week</button></div>
    <div class="flex flex-1"><input class="min-w-0 flex-1 border"><button class="${BUTTON} -ml-px">Find</button></div>
  </div>
  <div class="grid grid-cols-4 gap-2">
    <div data-wrap class="${CARD}">Short</div>
    <div data-wrap="display: contents" class="${CARD} col-span-2"><h2 data-wrap class="text-xl font-bold">Wide</h2>Two lines</div>
    <div class="relative aspect-video"><img data-wrap class="absolute inset-0 size-full object-cover" src="${photo}"></div>
  </div>
  <div class="flex gap-2">
    <div data-wrap class="${CARD}">Short</div>
    <a data-wrap href="#" class="${CARD} block"><p>A link</p></a>
    <div data-wrap="display: contents" class="${CARD} flex-1">Two<br>lines</div>
  </div>
  <div data-wrap class="${CARD}">Spaced</div>
  <div class="divide-y"><h3 data-wrap class="text-xl font-bold"><span>Divided</span></h3><h3 data-wrap class="text-xl font-bold"><span>Twice</span></h3></div>
  <table class="w-full">
    <tr class="odd:bg-gray-100"><td><img data-wrap class="w-6" src="${photo}"></td><td><button data-wrap class="${BUTTON}">Drop</button></td></tr>
  </table>
  <ul class="list-disc space-y-1 pl-6"><li>First</li><li><h3 data-wrap class="text-xl font-bold">Second</h3></li></ul>
</main>`;

export const PAGES = {
  Bootstrap: async () => link('bootstrap/dist/css/bootstrap.min.css') + BOOTSTRAP,
  Bulma: async () => link('bulma/css/versions/bulma-no-dark-mode.min.css') + BULMA,
  Tailwind: async () => (await tailwindSheet(TAILWIND)) + TAILWIND,
};
