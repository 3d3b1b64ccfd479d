import { table } from '../words.ts';

export const trainFaults = table({});
