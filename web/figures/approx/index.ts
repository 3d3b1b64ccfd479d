import { define } from '../shared/figure.ts';
import { Approx } from './approx.ts';

define('approx', Approx);
