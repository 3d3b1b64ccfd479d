import { ShareDialog } from '../share/dialog.ts';
import { provide } from '../shell/tools.ts';

provide('share', { open: (host) => new ShareDialog(host).show() });
