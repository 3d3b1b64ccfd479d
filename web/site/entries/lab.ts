import { Lab } from '../lab/lab.ts';

new Lab().start();
