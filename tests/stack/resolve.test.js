import { expect } from '@open-wc/testing';
import { resolve } from '../../src/stack/resolve.js';

const tag =
  (facts) =>
  (node, more, ...children) => ({ node, tag: { ...facts, ...more }, children });
const [material, filter, background, standalone] = ['material', 'filter', 'background', undefined].map((kind) =>
  tag({ kind }),
);
const words = { node: 'words' };
const photo = { node: 'photo', media: true };
const file = { named: 'src' };

const NOTHING = { holder: 'root', subject: [], part: undefined, family: [], layers: [], wrapped: undefined, onTop: [] };

// prettier-ignore
const ROWS = [
  ['an empty surface tag', material('root'), { source: 'stand-in' }],
  ['one with only layers', material('root', {}, filter('a')), { source: 'stand-in', layers: ['a'] }],
  ['a file, with content', material('root', file, words, photo), { source: 'named', onTop: ['words', 'photo'] }],
  ['the text attribute', material('root', { named: 'text' }), { source: 'text' }],
  ['content', material('root', {}, words, filter('a')), { source: 'content', subject: ['words'], layers: ['a'] }],
  ['media beside text', material('root', {}, words, photo), { source: 'media', subject: ['photo'], onTop: ['words'] }],
  ['a chosen part, over media', material('root', { subject: 'text' }, words, photo), { source: 'content', part: 'text', subject: ['words', 'photo'] }],
  ['maps that draw alone', material('root', { drawsAlone: true }, words), { source: 'none', onTop: ['words'] }],
  ["a layer's maps that draw alone", filter('root', {}, material('a', { drawsAlone: true })), { source: 'none', layers: ['a'] }],
  ['media, over such maps', material('root', { drawsAlone: true }, photo), { source: 'media', subject: ['photo'] }],
  ['a background beside a subject', material('root', {}, words, background('a')), { source: 'content', subject: ['words'], layers: ['a'] }],
  ['a background alone in a surface tag', filter('root', {}, background('a')), { source: 'tag', wrapped: 'a' }],
  ['a standalone effect alone in a surface tag', filter('root', {}, standalone('a')), { source: 'tag', wrapped: 'a' }],
  ['a standalone effect beside a subject', filter('root', file, standalone('a')), { source: 'named', onTop: ['a'] }],
  ['a standalone effect that joins', filter('root', file, standalone('a', { joins: true })), { source: 'named', layers: ['a'] }],
  ['a standalone effect that joins its own content', standalone('root', { joins: true }, words), { source: 'content', subject: ['words'] }],
  ['surface tags round each other', filter('root', {}, material('a', {}, material('b', {}, words))), { source: 'content', holder: 'b', subject: ['words'], layers: ['a'], wrapped: 'a' }],
  ['a surface tag round a background in letters', filter('root', {}, background('a', { subject: 'text' }, words)), { source: 'content', part: 'text', holder: 'a', subject: ['words'], layers: ['a'], wrapped: 'a' }],
  ['a surface tag round a background with content', filter('root', {}, background('a', {}, words)), { source: 'tag', wrapped: 'a' }],
  ['a background with content and layers', background('root', {}, words, filter('a'), background('b')), { source: 'own', layers: ['a', 'b'], onTop: ['words'] }],
  ['a background with a part and no content', background('root', { subject: 'text' }), { source: 'own', part: 'text' }],
  ['a tag with a subject in a background', background('root', {}, material('a', file)), { source: 'own', onTop: ['a'] }],
  ['a background in a standalone effect', standalone('root', {}, background('a'), filter('b')), { source: 'own', layers: ['b'], onTop: ['a'] }],
  ['a family', standalone('root', { family: 'orbit' }, standalone('a', { family: 'orbit' }), standalone('b')), { source: 'own', family: ['a'], onTop: ['b'] }],
  ['a tag that applies to other elements', material('root', {}, words, filter('a', { applies: true })), { source: 'content', subject: ['words'] }],
];

describe('resolve()', () => {
  for (const [name, tree, expected] of ROWS) it(name, () => expect(resolve(tree)).to.eql({ ...NOTHING, ...expected }));
});
