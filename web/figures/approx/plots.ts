// The main plot, and beneath it the gap f − N on the same x axis.
import type { Curve, Mark, PlotSpec, Range } from '../../chart/spec.ts';
import { figureWords } from '../../text/figure.ts';
import { formatAmong, formatPlace } from '../../text/numbers.ts';
import { networkLine, pointDots, targetLine, xAxis } from '../common/marks.ts';
import { neuronMarks } from '../diagram/marks.ts';
import { neuronIn, neuronName } from '../diagram/names.ts';
import { plotHandles } from './plot-handles.ts';
import type { Scene } from './scene.ts';
import type { BuildFigure, BuildView, ShownScene } from './view.ts';
import { approxWords as words } from './words.ts';

type Marks = (Mark | false | undefined)[];

const lifted = ({ x, y }: Curve, by: number) => ({ x, y: Float64Array.from(y, (v) => v + by) });

/** Enough digits to tell apart two values a pixel from each other. */
function precisely(value: number, range: Range): string {
  return Number.isNaN(value) ? '—' : formatAmong(value, range, 4);
}

/** What both plots have: the x axis, zoom, the cursor, and shade outside the domain. */
function commonParts(figure: BuildFigure, view: BuildView, { build, cursor, lit }: Scene) {
  const { domain } = build;
  const range = figure.settings.view ?? domain;
  const { limits } = view;
  const outside: Range[] = [
    [Math.min(range[0], domain[0]), domain[0]],
    [domain[1], Math.max(range[1], domain[1])],
  ];
  return {
    x: xAxis(domain, range),
    marks: outside.map((x): Mark => ({ kind: 'shade', x, ink: 'muted', alpha: 0.1 })),
    zoom: figure.offers('view') ? { limits, onView: (to?: Range) => view.zoomTo(to) } : undefined,
    onPoint: (x?: number) => view.attend({ pointer: x }),
    onWidth: (columns: number) => view.attend({ columns }),
    onPick: cursor && lit && (() => view.pin(cursor.neuron?.index)),
  };
}

function partMarks(
  figure: BuildFigure,
  { overlay, lit, litPart }: Scene,
  [bottom, top]: Range,
): Marks {
  const filled = overlay?.kind === 'rectangles';
  const area = ({ x, y }: Curve, base: number, ink: 'network' | 'violet', alpha: number): Mark => {
    return { kind: 'band', x, lo: new Float64Array(x.length).fill(base), hi: y, ink, alpha };
  };
  const marks: Marks = (overlay?.parts ?? []).flatMap(
    ({ curve }): Marks => [
      filled && area(curve, 0, 'network', 0.13),
      { kind: 'strand', ...curve, ink: 'network', alpha: 0.5 },
    ],
  );
  if (lit && litPart) {
    // A neuron's share is measured from zero. Where zero is out of sight, it rises from the middle.
    const base = bottom < 0 && top > 0 ? 0 : bottom / 2 + top / 2;
    const curve = lifted(litPart.curve, base);
    const { first, count } = litPart;
    const text = figure.say(count > 1 ? words.nths : words.nth, {
      n: first + 1,
      last: first + count,
    });
    marks.push(
      area(curve, base, 'violet', 0.16),
      { kind: 'line', name: 'neuron', ...curve, ink: 'violet', width: 1.5 },
      { kind: 'rule', x: lit.switchPoint, ink: 'violet', dashed: true },
      { kind: 'label', x: lit.switchPoint, y: bottom, text, side: 'right', ink: 'violet' },
    );
  }
  return marks;
}

function outputMarks(figure: BuildFigure, { litOutput, outline }: Scene, range: Range): Marks {
  if (!litOutput) {
    return [];
  }
  const neuron = neuronIn(outline, litOutput.index);
  const name =
    outline && neuron
      ? neuronName(figure, outline, neuron)
      : figure.say(words.nth, { n: litOutput.index + 1 });
  return neuronMarks(litOutput.curve, name, range);
}

export function mainPlot(figure: BuildFigure, view: BuildView, shown: ShownScene): PlotSpec {
  const scene = shown.result;
  const { picture, build, worst, cursor } = scene;
  const { target, network } = picture;
  const shared = commonParts(figure, view, scene);
  const range = view.heights.main;
  const [lo, hi] = shared.x.range;
  const error = build.built?.error.upper ?? Infinity;
  const marks: Marks = [...shared.marks];
  if (target && error < Infinity) {
    const [start, end] = build.domain;
    const edge = (by: number) =>
      target.y.map((y, i) =>
        (target.x[i] ?? 0) < start || (target.x[i] ?? 0) > end ? NaN : y + by,
      );
    marks.push({
      kind: 'band',
      x: target.x,
      lo: edge(-error),
      hi: edge(error),
      ink: 'target',
      alpha: 0.1,
    });
  }
  const dots = 'f' in shown.target ? undefined : pointDots(shown.target, picture.view);
  marks.push(
    target && { ...targetLine(target), ...(dots && { width: 1.5, alpha: 0.7 }) },
    network && networkLine(network),
    ...partMarks(figure, scene, range),
    ...outputMarks(figure, scene, range),
    dots,
  );
  if (worst?.gap && worst.x >= lo && worst.x <= hi) {
    const { x, network: y, gap } = worst;
    // The label goes where the curve is heading away from it.
    const next = target?.x.findIndex((at) => at >= x) ?? 0;
    const rise = (target?.y[next + 3] ?? worst.target) - (target?.y[next - 3] ?? worst.target);
    const along = (x - lo) / (hi - lo);
    const side = along < 0.15 || (along < 0.85 && rise * gap > 0) ? 'right' : 'left';
    const air = 0.04 * (range[1] - range[0]);
    const over = (side === 'left') === rise > 0;
    const clear = over ? Math.max(y, worst.target) + air : Math.min(y, worst.target) - air;
    marks.push(
      { kind: 'line', x: [x, x], y: [y, worst.target], ink: 'text', width: 1.25 },
      { kind: 'dots', x: [x, x], y: [y, worst.target], ink: 'text', width: 2.5 },
      { kind: 'label', x, y: clear, text: figure.say(figureWords.worst), side, ink: 'text' },
    );
  }
  const { x: trouble } = build.refused ?? {};
  if (trouble !== undefined) {
    const text = `x = ${formatPlace(trouble)}`;
    marks.push(
      { kind: 'rule', x: trouble, ink: 'bad', dashed: true },
      { kind: 'label', x: trouble, y: range[0], text, side: 'right', ink: 'bad' },
    );
  }
  for (const ink of ['target', 'network'] as const) {
    marks.push(cursor && { kind: 'dots', x: [cursor.x], y: [cursor[ink]], ink, width: 4 });
  }
  return {
    ...shared,
    x: { ...shared.x, bare: figure.shows('residual') },
    y: { range },
    zoom: shared.zoom && { ...shared.zoom, buttons: true },
    marks,
    handles: plotHandles(figure, view.editor, picture.view, range),
    description: figure.say(figureWords.picture, {
      lo,
      hi,
      min: target?.min ?? 0,
      max: target?.max ?? 0,
    }),
    readout: () =>
      cursor
        ? figure.say(words.readout, {
            x: precisely(cursor.x, [lo, hi]),
            f: precisely(cursor.target, range),
            n: precisely(cursor.network, range),
          })
        : '',
  };
}

export function gapPlot(figure: BuildFigure, view: BuildView, shown: ShownScene): PlotSpec {
  const scene = shown.result;
  const { picture, build, worst, cursor } = scene;
  const shared = commonParts(figure, view, scene);
  const range = view.heights.gap;
  const { upper = Infinity, at = NaN } = build.built?.error ?? {};
  const { x } = shared;
  const dot = (it?: Scene['worst']): Mark | undefined =>
    it && { kind: 'dots', x: [it.x], y: [it.gap], ink: 'text' };
  return {
    ...shared,
    y: { range, bare: !build.built },
    marks: [
      ...shared.marks,
      upper < Infinity && {
        kind: 'shade',
        x: build.domain,
        y: [-upper, upper],
        ink: 'target',
        alpha: 0.1,
      },
      picture.gap && { kind: 'line', name: 'gap', ...picture.gap, ink: 'muted', width: 1.25 },
      dot(worst),
      dot(cursor),
    ],
    description: figure.say(words.gapPicture, { x: at }),
    readout: () =>
      cursor
        ? figure.say(words.gapReadout, {
            x: precisely(cursor.x, x.range),
            gap: precisely(cursor.gap, range),
          })
        : '',
  };
}
