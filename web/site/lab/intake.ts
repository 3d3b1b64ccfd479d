/** Catches a file dropped anywhere on the page, and a table pasted outside a text box. */
export function catchData(open: (source: File | string) => void): void {
  // An open dialog looks after its own drops and pastes.
  const ours = (event: Event) => !event.defaultPrevented && !document.querySelector('dialog[open]');
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
    }
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file && ours(event)) {
      open(file);
    }
    if (file) {
      event.preventDefault();
    }
  });
  addEventListener('paste', (event) => {
    const [place] = event.composedPath();
    const typing = place instanceof HTMLInputElement && place.type === 'text';
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const source = /\S\s*[\n\r]\s*\S|^\s*\{/.test(text) ? text : event.clipboardData?.files[0];
    if (source && !typing && ours(event)) {
      event.preventDefault();
      open(source);
    }
  });
}
