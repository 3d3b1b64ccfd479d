/** Pointer, wheel and keyboard over a plot's area: a cursor, picking, zoom and pan. */
import { clamp, fractionOf, type PlotSpec, type Range, valueAt } from './spec.ts';
import { zoomed } from './zoom.ts';

/** Where an event lies in an element, from (0, 0) at the bottom left to (1, 1). */
export function placeIn(area: Element, event: MouseEvent): [number, number] {
  const box = area.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
}

export const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Gestures {
  cursor: number | undefined;
  /** Each pressed pointer's place along x. */
  private readonly pressed = new Map<number, number>();
  private travel = 0;
  /** The view last asked for, until it is drawn: events can come faster than frames. */
  asked: Range | undefined;

  constructor(
    area: HTMLElement,
    private readonly spec: () => PlotSpec,
    private readonly moved: (spoken: boolean) => void,
  ) {
    const on = area.addEventListener.bind(area) as typeof area.addEventListener;
    const along = (event: MouseEvent) => placeIn(area, event)[0];
    on('pointerdown', (event) => {
      if (!event.button) {
        this.travel = 0;
        this.pressed.set(event.pointerId, along(event));
        area.setPointerCapture(event.pointerId);
        this.point(valueAt(spec().x, along(event)));
      }
    });
    on('pointermove', (event) => this.drag(event.pointerId, along(event)));
    on('lostpointercapture', (event) => this.pressed.delete(event.pointerId));
    on('pointerleave', (event) => event.pointerType !== 'touch' && this.point(undefined));
    on('pointercancel', () => this.point(undefined));
    on('blur', () => this.point(undefined));
    on('click', (event) => {
      const [x, y] = placeIn(area, event);
      if (this.travel < 0.02) {
        spec().onPick?.(valueAt(spec().x, x), valueAt(spec().y, y));
      }
    });
    on('dblclick', (event) => this.zoom(0.25, along(event)));
    on('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.press(event)) {
        event.preventDefault();
        event.stopPropagation();
      }
    });
    const wheel = (event: WheelEvent) => {
      // A plain wheel belongs to the page, unless the page gives it away.
      const given = getComputedStyle(area).getPropertyValue('--uat-wheel') === 'zoom';
      if (spec().zoom && (given || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        const turn = clamp(event.deltaY * (event.deltaMode ? 30 : 1), -50, 50);
        this.zoom(Math.exp(turn / 120), along(event), event.deltaX / area.clientWidth);
        this.drag(NaN, along(event));
      }
    };
    on('wheel', wheel, { passive: false });
  }

  zoom(factor: number, pivot = 0.5, shift = 0): void {
    const { zoom, x } = this.spec();
    if (zoom) {
      const view = zoomed(this.asked ?? x.range, zoom.limits, factor, pivot, shift);
      this.asked = view ?? zoom.limits;
      if (`${this.asked}` !== `${x.range}`) {
        zoom.onView(view);
      }
    }
  }

  private point(x: number | undefined, spoken = false): void {
    this.cursor = x;
    this.spec().onPoint?.(x);
    this.moved(spoken);
  }

  private drag(pointer: number, now: number): void {
    const before = this.pressed.get(pointer);
    if (before !== undefined) {
      const other = [...this.pressed].find(([id]) => id !== pointer)?.[1];
      this.pressed.set(pointer, now);
      this.travel += Math.abs(now - before);
      if (other === undefined) {
        this.zoom(1, 0, before - now);
      } else {
        this.zoom(clamp((before - other) / (now - other) || 1, 0.5, 2), other);
      }
    }
    const axis = this.spec().x;
    this.point(valueAt({ ...axis, range: this.asked ?? axis.range }, clamp(now, 0, 1)));
  }

  /** Whether the key meant something. */
  private press({ key, shiftKey }: KeyboardEvent): boolean {
    const { x: axis, stops, zoom, onPick } = this.spec();
    const { cursor } = this;
    const at = cursor === undefined ? 0.5 : clamp(fractionOf(axis, cursor), 0, 1);
    const way = arrows[key]?.[0];
    const factor = { '+': 0.5, '=': 0.5, '-': 2, '0': Infinity }[key];
    if (way && stops) {
      const ahead = stops.filter((stop) => cursor === undefined || (stop - cursor) * way > 0);
      this.point(ahead.at(way > 0 ? 0 : -1) ?? cursor, true);
    } else if (way) {
      const next = at + way * (shiftKey ? 0.1 : 0.01);
      const inside = clamp(next, 0, 1);
      this.zoom(1, 0, next - inside);
      this.point(valueAt({ ...axis, range: this.asked ?? axis.range }, inside), true);
    } else if (key === 'Home' || key === 'End') {
      const end = key === 'Home' ? 0 : -1;
      this.point((stops ?? axis.range).at(end), true);
    } else if (zoom && factor) {
      this.zoom(factor, at);
    } else if (key === 'Enter' && onPick && cursor !== undefined) {
      onPick(cursor, undefined);
    } else {
      return false;
    }
    return true;
  }
}
