import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
  { ignores: ['dist', '_site', '.cache', '**/node_modules'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.{ts,tsx}'] })),
  { ...lit.configs['flat/recommended'], files: ['**/*.ts'] },
  { ...wc.configs['flat/recommended'], files: ['**/*.ts'] },
  { languageOptions: { globals: globals.browser } },
  {
    files: ['*.mjs', '{docs,tests}/**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
];
