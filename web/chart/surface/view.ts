/** An element that paints a canvas whenever its spec or its size changes. */
import { css } from 'lit';
import { SizedElement } from '../element.ts';
import { lookOf } from '../paint.ts';
import { clamp } from '../spec.ts';
import { Pen } from './pen.ts';

export abstract class CanvasView<Spec extends { sharp?: boolean }> extends SizedElement {
  static override styles = css`
    :host { display: block; position: relative; height: 18em; min-width: 0; }
    canvas { position: absolute; inset: 0; width: 100%; height: 100%; font-size: 0.8em; }
    .area { position: absolute; inset: 0; touch-action: pan-y pinch-zoom; user-select: none; -webkit-user-select: none; border-radius: 8px; }
    .turns { cursor: grab; }
    .turns:active { cursor: grabbing; }
    :focus-visible { outline: 2px solid var(--target); outline-offset: -2px; }
    .readout {
      position: absolute; left: 50%; top: 0; translate: -50%; width: max-content; max-width: 100%;
      font-size: 0.8em; color: var(--text); background: var(--paper); padding: 0.1em 0.4em;
      box-sizing: border-box; border-radius: 4px; white-space: pre-wrap; pointer-events: none;
    }
    .readout:empty { padding: 0; }
    .low { top: auto; bottom: 0; }
  `;
  static override properties = { spec: { attribute: false } };
  declare spec: Spec;

  protected abstract paint(pen: Pen): void;

  redraw(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  protected override updated(): void {
    const [width, height] = this.measure();
    const canvas = this.renderRoot.querySelector('canvas');
    const context = canvas?.getContext('2d');
    if (!canvas || !context || !width || !height) {
      return;
    }
    const ratio = clamp(devicePixelRatio, this.spec.sharp ? 2 : 1, 2);
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
    }
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width, height);
    this.paint(new Pen(context, lookOf(canvas), width, height, ratio));
  }
}
