// Views of a function of two inputs. Any figure can show them: `surfacePicture` in the worker gives
// the data, `reliefSettings` go in its table, and `reliefStyle` among its styles.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Ink, valueAt } from '../../chart/spec.ts';
import { SurfaceMap } from '../../chart/surface/map.ts';
import { Relief } from '../../chart/surface/relief.ts';
import { renderer } from '../../chart/surface/renderer.ts';
import type { Dots, MapSpec, ReliefSpec, Surface } from '../../chart/surface/spec.ts';
import type { SurfacePicture, Worst } from '../../core/surface-plot.ts';
import { figureWords } from '../../text/figure.ts';
import { formatAmong, formatNumber } from '../../text/numbers.ts';
import { legend, segments } from '../common/controls.ts';
import { define, type Figure } from '../common/figure.ts';
import { xAxis } from '../common/marks.ts';
import type { ReliefValues } from './settings.ts';
import { reliefWords as words } from './words.ts';

define('relief', Relief);
define('map', SurfaceMap);

/** A view is drawn again only when one of these is no longer the very same. */
export interface ViewOptions {
  worst?: Worst | undefined;
  /** Outline the linear regions. */
  regions?: boolean;
  dots?: Dots | undefined;
  /** For something other than the whole network, such as one neuron: its colour and its name. */
  ink?: Ink;
  name?: string | undefined;
}

type MapKind = 'target' | 'network' | 'gap';

/** The map stands in wherever WebGL is missing. */
export function lookOf(figure: Figure): ReliefValues['look'] {
  return figure.settings.look === 'surface' && renderer() ? 'surface' : 'map';
}

function common(figure: Figure, picture: SurfacePicture, about: string, { worst }: ViewOptions) {
  const [[left, right], [near, far]] = picture.domain;
  const [min, max] = picture.heights.map((end) => formatAmong(end, picture.heights));
  const extent = figure.say(words.over, { left, right, near, far, min: `${min}`, max: `${max}` });
  const place = worst && figure.say(words.worstAt, { x: worst.x, y: worst.y });
  return {
    x: { ...xAxis(picture.domain[0]), title: 'x' },
    y: { ...xAxis(picture.domain[1]), title: 'y' },
    description: [about, extent, place].filter(Boolean).join(' '),
    sharp: figure.printing,
  };
}

function reliefSpec(figure: Figure, picture: SurfacePicture, options: ViewOptions): ReliefSpec {
  const { target, network, heights } = picture;
  const { worst, regions, dots, ink = 'network', name } = options;
  const surfaces: Surface[] = [];
  if (network) {
    const faint = Math.min(0.2, 90 / network.regions);
    const outlines = regions ? Math.min(0.75, 3.5 * faint ** 0.6) : faint;
    // Past a few thousand regions, faint outlines would only darken the surface.
    const seen = network.regions > 0 && outlines > 0.03;
    surfaces.push({ mesh: network, ink, outlines: seen ? outlines : 0 });
  }
  if (target) {
    surfaces.push({ mesh: target, ink: 'target', net: !!network });
  }
  const about = name ?? figure.say(network ? words.both : words.surface);
  return {
    ...common(figure, picture, about, options),
    z: { range: heights },
    surfaces,
    dots,
    pin: worst && { ...worst, text: figure.say(figureWords.worst) },
    keys: figure.say(words.turnKeys),
    angle: (figure.settings as ReliefValues).angle,
    onTurn: (angle) => figure.change({ angle }),
  };
}

function mapSpec(
  figure: Figure,
  picture: SurfacePicture,
  kind: MapKind,
  options: ViewOptions,
): MapSpec {
  const { maps, network, heights } = picture;
  const { worst, regions, dots, ink = 'network', name } = options;
  const gap = kind === 'gap';
  const range = gap ? ([-maps.largestGap, maps.largestGap] as const) : heights;
  const what = { target: words.surface, network: figureWords.network, gap: words.gapValue }[kind];
  const about = gap
    ? figure.say(words.gapPicture, { size: formatNumber(maps.largestGap, 3) })
    : (name ?? `${figure.say(kind === 'target' ? words.targetMap : words.networkMap)}.`);
  return {
    ...common(figure, picture, about, options),
    values: maps[kind],
    shades: gap ? 'signed' : kind === 'target' ? 'target' : ink,
    crisp: kind !== 'target' && maps.aligned,
    outlines: regions && network?.regions ? network : undefined,
    dots,
    pin: worst && { ...worst, text: figure.say(figureWords.worst) },
    keys: figure.say(words.mapKeys),
    readout: (index, x, y) => {
      const value = valueAt({ range }, ((maps[kind][index] ?? NaN) + 1) / 2);
      const [across, up] = [
        formatAmong(x, picture.domain[0], 3),
        formatAmong(y, picture.domain[1], 3),
      ];
      const said = formatAmong(value, range, 3);
      return figure.say(words.readout, {
        x: across,
        y: up,
        what: name ? '' : figure.say(what),
        value: said,
      });
    },
  };
}

function guarded(figure: Figure, inputs: unknown[], options: ViewOptions, view: () => unknown) {
  const { worst, regions, dots, ink, name } = options;
  return guard(
    [...inputs, worst, regions, dots, ink, name, figure.language, figure.printing],
    view,
  );
}

/** The network and the target, lit or from above; or the room for them. Its class is `plot relief`. */
export function surfaceView(
  figure: Figure,
  picture: SurfacePicture | undefined,
  options: ViewOptions = {},
): unknown {
  const look = picture && lookOf(figure);
  return guarded(figure, [picture, look, figure.settings.angle], options, () => {
    if (!picture) {
      return html`<div class="plot relief"></div>`;
    }
    const kind = picture.network ? 'network' : 'target';
    return look === 'surface'
      ? html`<uat-relief class="plot relief" .spec=${reliefSpec(figure, picture, options)}></uat-relief>`
      : html`<uat-map class="plot relief" .spec=${mapSpec(figure, picture, kind, options)}></uat-map>`;
  });
}

/** The values at the two ends of a map's colours. */
function shadesKey(picture: SurfacePicture | undefined, shades: Ink | 'gap'): unknown {
  const size = picture?.maps.largestGap ?? 0;
  const ends = shades === 'gap' ? [-size, size] : (picture?.heights ?? []);
  const [low, high] = picture ? ends.map((end) => formatAmong(end, ends)) : [];
  return html`<div class="note shades dims" aria-hidden="true">${low}<i class=${shades}></i>${high}</div>`;
}

/** A small map under its caption. The gap's has a key to its colours. */
export function smallMap(
  figure: Figure,
  picture: SurfacePicture | undefined,
  kind: MapKind,
  options: ViewOptions = {},
): unknown {
  const title = { target: words.targetMap, network: words.networkMap, gap: words.gap }[kind];
  const drawn = picture?.maps[kind].length ? picture : undefined;
  const map = guarded(figure, [drawn], options, () =>
    drawn
      ? html`<uat-map class="plot map" .spec=${mapSpec(figure, drawn, kind, options)}></uat-map>`
      : html`<div class="plot map"></div>`,
  );
  return html`<div class="small-map"><div class="note">${figure.say(title)}</div>${map}
    ${shadesKey(drawn, kind)}</div>`;
}

/** Names the marks of `surfaceView`, and offers the other look if the figure's `controls` do. */
export function reliefLegend(
  figure: Figure,
  picture: SurfacePicture | undefined,
  { regions, ink = 'network', name }: ViewOptions = {},
): unknown {
  const look = picture ? lookOf(figure) : figure.settings.look;
  const refused = picture && !picture.network;
  const entries: [string, string][] = [];
  if (!refused) {
    entries.push([name ?? figure.say(figureWords.network), `${ink} solid`]);
  }
  if (refused || (!name && look === 'surface')) {
    entries.push([figure.say(words.surface), refused ? 'target solid' : 'target net']);
  }
  if (regions && picture?.network) {
    const { regions: n } = picture.network;
    entries.push([figure.say(n ? words.regionCount : words.noRegions, { n }), '']);
  }
  const looks = [
    ['surface', figure.say(words.inDepth)],
    ['map', figure.say(words.fromAbove)],
  ] as const;
  const choose = (to: unknown) => figure.change({ look: to });
  const offered = figure.offers('look') && renderer();
  return html`<div class="row relief-legend">${legend(entries)}${look === 'map' ? shadesKey(picture, refused ? 'target' : ink) : nothing}${
    offered ? segments(figure.say(words.look), looks, look, choose) : nothing
  }</div>`;
}
