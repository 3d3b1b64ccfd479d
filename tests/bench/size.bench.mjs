// What a reader of a post downloads, and what it costs to unpack.
import { execFileSync } from 'node:child_process';
import { budget, gzippedSize } from '../../web/build/size.mjs';
import { record } from './support/harness.mjs';

record({
  name: 'uat-lab.js, gzipped',
  ours: gzippedSize() / 1000,
  unit: 'KB',
  peer: 'its budget',
  theirs: budget / 1000,
  target: 1,
});

// In fresh processes, because the core is unpacked only once in each.
const firstLoad = `
  import { load } from '${new URL('../../dist/index.js', import.meta.url)}';
  const start = performance.now();
  await load();
  console.log(String(performance.now() - start));`;
const once = () => Number(execFileSync(process.execPath, ['--input-type=module', '-e', firstLoad]));
record({ name: 'the first load()', ours: Math.min(...Array.from({ length: 5 }, once)) });
