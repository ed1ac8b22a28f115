import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Short forms that are hard to read. */
const TERSE_SYNTAX = [
  {
    selector:
      ':not(ExpressionStatement, ForStatement) > AssignmentExpression, ForStatement > AssignmentExpression.test',
    message: 'Make this assignment a statement of its own.',
  },
  { selector: 'SequenceExpression', message: 'Write statements in place of the comma operator.' },
  {
    selector:
      'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]:not(:has(ArrayExpression.init > SpreadElement))',
    message: 'Write one declaration for each variable.',
  },
  { selector: 'TSAsExpression > TSNeverKeyword', message: 'Give the real type in place of "as never".' },
];

export default [
  { ignores: ['dist', '_site', '.cache', '**/node_modules'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.{ts,tsx}'] })),
  { ...lit.configs['flat/recommended'], files: ['**/*.ts'] },
  { ...wc.configs['flat/recommended'], files: ['**/*.ts'] },
  { languageOptions: { globals: globals.browser } },
  {
    files: ['{src,elements,docs}/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', ...TERSE_SYNTAX], 'one-var': ['error', 'never'] },
  },
  {
    files: ['*.mjs', '{cli,docs,tests}/**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
];
