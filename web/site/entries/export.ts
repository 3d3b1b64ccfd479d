import { ExportDialog } from '../export/dialog.ts';
import { provide } from '../shell/tools.ts';

provide('export', { open: (host) => new ExportDialog(host).show() });
