// Cases for the parameters of every tag that can be a layer.
import { pngUrl } from '../support/images.js';

export const layerCases = {
  strength: { value: 0.3 },
  mask: { value: pngUrl(8, 8, (x, y) => [(x + y) % 2 ? 90 : 0, 0, 0]) },
  subject: { unseen: 'it is for a tag that wraps content' },
  minContrast: { unseen: 'it is for words' },
  blend: { unseen: 'it is for a background that is a layer' },
};
