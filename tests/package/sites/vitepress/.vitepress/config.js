import { createRequire } from 'node:module';

const { modules } = createRequire(import.meta.url)('shader-elements/custom-elements.json');
const tags = modules.map(({ declarations }) => declarations[0].tagName);

export default {
  base: '/base/',
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tags.includes(tag) } } },
};
