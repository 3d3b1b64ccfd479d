import { define } from '../common/figure.ts';
import { Approx } from './approx.ts';

define('approx', Approx);
