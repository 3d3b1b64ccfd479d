// What a reader of a post downloads.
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
