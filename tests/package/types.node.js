import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

test("an author's tags are exactly typed, with no types from other packages", () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const fixture = fileURLToPath(new URL('types-fixture.ts', import.meta.url));
  const options =
    '--ignoreConfig --noEmit --strict --module nodenext --target es2022 --skipDefaultLibCheck --listFiles';
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options.split(' '), fixture], { encoding: 'utf8' });
  assert.equal(status, 0, stdout.replace(/^(?!.*error TS| ).*\n/gm, ''));
  assert.deepEqual(stdout.match(/^.*node_modules\/(?!typescript\/).*/gm), null);
});
