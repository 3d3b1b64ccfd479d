import { define } from '../common/figure.ts';
import { Train } from './train.ts';

define('train', Train);
