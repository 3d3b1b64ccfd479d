import type { Figure } from '../../figures/common/figure.ts';
import { Lab } from '../lab/lab.ts';

// The lab always shows a figure, so the worker can unpack the core while the page is laid out.
void (document.createElement('uat-approx') as unknown as Figure).channel.ready();
new Lab().start();
