import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { expect, test } from 'vitest';

// The table in the manual is the rule: "| `cpp/proof` | … | target, network |".
const rows = [
  ...readFileSync('docs/architecture.md', 'utf8').matchAll(
    /^\| `(cpp|web)\/(\w+)` \|.*\|(.*)\|$/gm,
  ),
].map(([, side, name, imports]) => ({ side, name, imports: imports.trim() }));

function allowed(side, name) {
  const layers = rows.filter((row) => row.side === side);
  const { imports } = layers.find((row) => row.name === name);
  const direct = layers.filter(
    (row) => row.name !== name && (imports.startsWith('all') || imports.includes(row.name)),
  );
  return [name, ...direct.flatMap((row) => allowed(side, row.name))];
}

function importedLayers(side, file) {
  const source = readFileSync(file, 'utf8');
  return side === 'cpp'
    ? [...source.matchAll(/#include "(\w+)\//g)].map(([, layer]) => layer)
    : [...source.matchAll(/(?:from|import) '(\.[^']+)'/g)].map(
        ([, path]) => normalize(join(dirname(file), path)).split(sep)[1],
      );
}

test('the manual lists every layer', () => {
  const folders = ['cpp', 'web'].flatMap((side) =>
    readdirSync(side, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !['toolchain', 'build'].includes(entry.name))
      .map((entry) => `${side}/${entry.name}`),
  );
  expect(rows.map(({ side, name }) => `${side}/${name}`).sort()).toEqual(folders.sort());
});

test.each(rows)('$side/$name imports only downward', ({ side, name }) => {
  const upward = readdirSync(`${side}/${name}`, { recursive: true })
    .filter((path) => /\.([ch]pp|ts)$/.test(path))
    .map((path) => join(side, name, path))
    .flatMap((file) =>
      importedLayers(side, file)
        .filter((layer) => !allowed(side, name).includes(layer))
        .map((layer) => `${file} imports ${layer}`),
    );
  expect(upward).toEqual([]);
});
