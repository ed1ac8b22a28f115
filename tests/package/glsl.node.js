// What GLSL ES leaves undefined. Software GL gives the hoped-for result, so no picture drawn here can show these faults.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../runner/static-server.js';

const lines = ['src', 'elements'].flatMap((folder) =>
  readdirSync(join(projectRoot, folder), { recursive: true })
    .filter((file) => file.endsWith('.glsl'))
    .flatMap((file) =>
      readFileSync(join(projectRoot, folder, file), 'utf8')
        .split('\n')
        .map((line, i) => ({ place: `${folder}/${file}:${i + 1}`, code: line.replace(/\/\/.*/, '') })),
    ),
);

const placesWhere = (holds) => lines.filter(({ code }) => holds(code)).map(({ place }) => place);

test('the edges of every smoothstep() rise', () => {
  const edges = (code) => [...code.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)];
  assert.ok(placesWhere((code) => edges(code).length).length > 10);
  assert.deepEqual(
    placesWhere((code) => edges(code).some(([, low, high]) => +low >= +high)),
    [],
  );
});

test('no derivative is taken in one arm of a conditional', () => {
  assert.deepEqual(
    placesWhere((code) => /(\?|\bif \().*\b(dFdx|dFdy|fwidth)\(/.test(code)),
    [],
  );
});

test('no varying is flat, which Direct3D and Metal emulate slowly', () => {
  assert.ok(placesWhere((code) => /^(in|out) /.test(code)).length > 5);
  assert.deepEqual(
    placesWhere((code) => /\bflat\s+(in|out)\b/.test(code)),
    [],
  );
});

test('every number in a struct has a precision, without which Adreno gives it 16 bits', () => {
  let inside = false;
  const members = lines.flatMap(({ place, code }) => {
    const start = code.search(/\bstruct\b/);
    if (start < 0 && !inside) return [];
    const [body, rest] = code.slice(Math.max(0, start)).replace(/.*{/, '').split('}');
    inside = rest === undefined;
    return body
      .split(';')
      .flatMap((member) => (/\b(float|u?int|[iu]?vec\d|mat\w+)\s/.test(member) ? { place, member } : []));
  });
  assert.ok(members.length > 20);
  assert.deepEqual(
    members.filter(({ member }) => !/\b(high|medium|low)p\b/.test(member)),
    [],
  );
});
