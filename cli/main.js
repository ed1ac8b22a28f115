#!/usr/bin/env node
// The `shader-elements` command.
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import { HELP, readArguments } from './arguments.js';
import { render } from './render.js';

const BAR_WIDTH = 30;

/** A bar that is drawn over itself in a terminal. A log gets a line for each tenth. */
function progressBar(stream) {
  let last;
  return (fraction) => {
    const step = stream.isTTY ? 1 : 10;
    const percent = Math.floor((100 * fraction) / step) * step;
    if (percent === last) return;
    last = percent;
    const bar = `[${'#'.repeat(Math.round((BAR_WIDTH * percent) / 100)).padEnd(BAR_WIDTH)}] ${percent}%`;
    const end = stream.isTTY && percent < 100 ? '\r' : '\n';
    stream.write(bar + end);
  };
}

/** The new file takes an older one's place only once it is whole. */
async function replaceFile(path, bytes) {
  const draft = `${path}.${process.pid}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, bytes);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

try {
  const job = readArguments(process.argv.slice(2));
  if (job) {
    const bytes = await render(job, progressBar(process.stderr));
    await replaceFile(job.out, bytes);
    console.log(`Wrote ${relative('.', job.out)} (${Math.ceil(bytes.length / 1000)} kB)`);
  } else {
    console.log(HELP);
  }
} catch (error) {
  console.error(`shader-elements: ${error.message}`);
  process.exitCode = 1;
}
