import { table } from '../words.ts';

export const formulaFaults = table({});
