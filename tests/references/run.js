// node tests/references/run.js [--check] [--loud] [--dist FOLDER] [TAG…]
// Renews the reference sheets that no longer match the built bundle. With --check it only reports them, and with
// --loud it does so while undefined GLSL gives infinity.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { check, openCamera, referencePath, writeSheet } from './camera.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: 'boolean' }, loud: { type: 'boolean' }, dist: { type: 'string' } },
});

const camera = await openCamera({ dist: values.dist && resolve(values.dist), loud: values.loud });
try {
  const unknown = positionals.find((tag) => !camera.tags.includes(tag));
  if (unknown) throw new Error(`${unknown} is not one of ${camera.tags.join(', ')}`);
  for (const tag of positionals.length ? positionals : camera.tags) {
    const sheet = await camera.shoot(tag);
    const report = check(tag, sheet);
    console.log(report ?? `<${tag}> matches`);
    if (!report) continue;
    if (values.check || values.loud) {
      process.exitCode = 1;
    } else {
      writeSheet(referencePath(tag), sheet);
      console.log('  Renewed.');
    }
  }
} finally {
  await camera.close();
}
