// `start(name)` loads one way of using the package. Each is a chunk of its own, so a page has only what that one imports.
const apps = {
  plain: () => import('shader-elements'),
  single: () => import('shader-elements/orbit-ring'),
  react: () => import('./react.tsx'),
  hydrated: () => import('./hydrate.tsx'),
  vue: () => import('./vue.js'),
  svelte: () => import('./svelte.svelte.js'),
};

window.start = async (name) => (window.app = await apps[name]());
