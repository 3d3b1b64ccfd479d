import { table } from '../words.ts';

export const coreFaults = table({});
