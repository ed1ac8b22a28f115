// A `v1` link left out every attribute that had its default. This writes in those whose defaults have changed since.
import type { Design } from './design.js';
import { startSize } from './design-markup.js';

export function upgradeV1(design: Design): Design {
  const { shared, layers } = design;
  return { ...design, shared: shared.width || shared.height ? shared : { ...shared, ...startSize(layers[0].tag) } };
}
