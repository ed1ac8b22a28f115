// Projects outside the checkout that install the package, as a user's would.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { projectRoot } from '../runner/static-server.js';

/** No tool that a test runs reports to its makers or looks for updates. */
// prettier-ignore
const QUIET = {
  ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true', NEXT_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1',
  npm_config_update_notifier: 'false',
};

const runWith = async (env, cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 1e8, env: { ...process.env, ...QUIET, ...env } })).stdout;

/** Resolves to what the command printed, and rejects if it fails. */
export const run = (cwd, command, ...args) => runWith({}, cwd, command, ...args);

/** An empty folder that goes when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'shader-elements-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const NOT_SOURCE = ['node_modules', 'dist', '_site', '.git', '.cache'];

function copySource(from) {
  const folder = scratchFolder();
  cpSync(from, folder, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  return folder;
}

/** The path of `npm pack`'s archive of the dist that is already built. */
export async function pack() {
  const folder = scratchFolder();
  const name = await run(projectRoot, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

/** The URL of a new repository with the working tree's source, and nothing built. */
export async function gitUrl() {
  const folder = copySource(projectRoot);
  const git = (...args) => run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--no-verify', '-m', 'Source');
  return `git+${pathToFileURL(folder)}`;
}

/** A copy of the project in ./app or ./sites, with its own locked tools and the package from `source`. */
export async function installApp(source, name = 'app') {
  const folder = copySource(join(projectRoot, 'tests/package', name));
  // Many shells have this setting, and the build that a git install runs must not follow it.
  await runWith({ NODE_ENV: 'development' }, folder, 'npm', 'install', '--prefer-offline', source);
  return {
    folder,
    write: (path, content) => writeFileSync(join(folder, path), content),
    /** Runs one of the app's tools. */
    npx: (...args) => run(folder, 'npx', '--no', '--', ...args),
  };
}
