// The text of uat-lab.js, for Share's HTML file. A page opened from a file cannot fetch it.
import script from '#script' with { type: 'text' };
import { provide } from '../shell/tools.ts';

declare module '../shell/tools.ts' {
  interface Tools {
    offline: { script: string };
  }
}

provide('offline', { script });
