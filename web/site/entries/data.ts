import { DrawDialog } from '../data/draw-dialog.ts';
import { OpenDialog } from '../data/open-dialog.ts';
import { provide } from '../shell/tools.ts';

provide('data', {
  draw: (host) => new DrawDialog(host).show(),
  open: (host, source) => new OpenDialog(host, source).show(),
});
