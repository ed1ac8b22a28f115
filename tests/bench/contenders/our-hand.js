// Our tags that answer the pointer. The variant is `ink`, or a number of particles.
import { addTag } from '../page/tags.js';

export default ([box], { variant }) =>
  variant === 'ink'
    ? addTag(box, 'pointer-fluid', {})
    : addTag(box, 'particle-swarm', { src: '/docs/media/logo.svg', count: variant });
