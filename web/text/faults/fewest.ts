import { table } from '../words.ts';

export const fewestFaults = table({});
