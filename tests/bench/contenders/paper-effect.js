// One of Paper Shaders' own effects with its default preset, at its cheapest: see paper.js.
import { DotOrbit, GodRays, Heatmap, MeshGradient, PulsingBorder, Warp, Water } from '@paper-design/shaders-react';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const EFFECTS = { DotOrbit, GodRays, Heatmap, MeshGradient, PulsingBorder, Warp, Water };
const IMAGES = { Water: '/photo.png', Heatmap: '/logo.png' };

export default (boxes, { variant }) => {
  const cheapest = { minPixelRatio: 1, webGlContextAttributes: { antialias: false, depth: false } };
  const props = { ...cheapest, ...(IMAGES[variant] && { image: IMAGES[variant] }) };
  for (const { element } of boxes) createRoot(element).render(createElement(EFFECTS[variant], props));
};
