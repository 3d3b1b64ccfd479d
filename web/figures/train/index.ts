import { define } from '../shared/figure.ts';
import { Train } from './train.ts';

define('train', Train);
