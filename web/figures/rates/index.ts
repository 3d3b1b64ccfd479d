import { define } from '../common/figure.ts';
import { Rates } from './rates.ts';

define('rates', Rates);
