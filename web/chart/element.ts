// The base of every element. A page may move one into the document of an iframe, where the style
// sheets and observers of the window that made it are of no use.
import { type CSSResult, LitElement } from 'lit';

/** The window whose document holds this node now. */
export const windowOf = (node: Element): typeof globalThis =>
  node.ownerDocument.defaultView ?? window;

const sheets = new WeakMap<object, Map<CSSResult, CSSStyleSheet>>();

function sheetIn(view: typeof globalThis, style: CSSResult): CSSStyleSheet {
  const made = sheets.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
  sheets.set(view.document, made);
  let sheet = made.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    made.set(style, sheet);
  }
  return sheet;
}

export class MovableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    (this.renderRoot as ShadowRoot).adoptedStyleSheets = styles.map((style) =>
      sheetIn(windowOf(this), style),
    );
  }
}

/** An element that has to draw again whenever its size changes. */
export abstract class SizedElement extends MovableElement {
  #sizes: ResizeObserver | undefined;
  #drawnSize: readonly [number, number] | undefined;

  /** Draws at once, as printing needs. */
  abstract redraw(): void;

  /** The width and height to draw at. Only a change from these calls `redraw`. */
  protected measure(): readonly [number, number] {
    this.#drawnSize = [this.clientWidth, this.clientHeight];
    return this.#drawnSize;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#drawnSize = undefined;
    this.#sizes = new (windowOf(this).ResizeObserver)(() => {
      const [width, height] = this.#drawnSize ?? [];
      if (width !== this.clientWidth || height !== this.clientHeight) {
        this.redraw();
      }
    });
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes?.disconnect();
  }
}
