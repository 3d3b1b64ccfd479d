import { table } from '../words.ts';

export const engineFaults = table({});
