import { Bump } from './bump/bump.ts';
import { Challenge } from './challenge/challenge.ts';
import { define } from './common/figure.ts';
import { Proof } from './proof/proof.ts';
import { Xor } from './xor/xor.ts';

define('xor', Xor);
define('bump', Bump);
define('proof', Proof);
define('challenge', Challenge);
