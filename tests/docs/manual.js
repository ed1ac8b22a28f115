// The manual's Markdown files, by their paths in docs/.
import { readdirSync } from 'node:fs';
import { inProject } from '../../docs/catalog/program.js';

export const manualFiles = readdirSync(inProject('docs'), { recursive: true }).filter((path) => path.endsWith('.md'));

/** Those that are pages of the site. Each tag's page holds its reference. */
export const manualPages = manualFiles.filter((path) => !/^reference\/\w+-/.test(path));
