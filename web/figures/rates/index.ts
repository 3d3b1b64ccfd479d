import { define } from '../shared/figure.ts';
import { Rates } from './rates.ts';

define('rates', Rates);
