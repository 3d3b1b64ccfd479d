// The tasks of <uat-table>: finding a table, and drawing it.
import type { TableCurves } from '#core';
import {
  type Format,
  fixedPointFor,
  plotTable,
  readTable,
  type Table,
  type TableHandle,
  type TabulateOptions,
  tabulate,
} from '../../core/firmware.ts';
import { type Reading, readingOf } from '../../core/formula.ts';
import { type Curve, plotTarget } from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { domainOf, range, type TargetHandle } from '../../core/target.ts';
import type { Target } from '../../core/types.ts';
import { type Fault, faultOf } from '../../text/fault.ts';
import type { Context, State } from '../../worker/task.ts';

/** What is left out is chosen to suit the target. */
export type Wishes = { [Name in keyof TabulateOptions]?: TabulateOptions[Name] | undefined };
type Shown = readonly [number, number] | undefined;

export interface TablePicture extends TableCurves {
  target: Curve;
  domain: [number, number];
  range: readonly [number, number];
}

export interface FoundTable {
  table: Table;
  picture: TablePicture;
  reading: Reading | undefined;
}

/** `mend` has been tried, and works. */
interface RefusedTable {
  refused: Fault;
  mend: Wishes | undefined;
}

const COLUMNS = 1000;

class LastTable implements State {
  #handles: [TargetHandle, TableHandle] | undefined;

  keep(target: TargetHandle, table: TableHandle): void {
    this.release();
    this.#handles = [target.clone(), table.clone()];
  }

  open(context: Context): [TargetHandle, TableHandle] | undefined {
    const [target, table] = this.#handles ?? [];
    return target && table && [context.own(target.clone()), context.own(table.clone())];
  }

  release(): void {
    for (const handle of this.#handles ?? []) {
      handle.delete();
    }
    this.#handles = undefined;
  }
}

const twoDigitsAbove = (value: number) => Number((1.051 * value).toPrecision(2));

function* completed(
  context: Context,
  target: TargetHandle,
  wishes: Wishes,
): Steps<TabulateOptions> {
  const input = wishes.input ?? fixedPointFor(context, domainOf(target));
  const needsRange = !wishes.output || !wishes.epsilon;
  const fitting = needsRange ? fixedPointFor(context, yield* range(context, target)) : input;
  const output = wishes.output ?? fitting;
  const { scale = 1 }: Format = output.type === 'float32' ? fitting : output;
  const steps = output.type.endsWith('int8') ? 1 : 4;
  const epsilon = wishes.epsilon ?? Number((steps * scale).toPrecision(2));
  return { input, output, epsilon, layout: wishes.layout };
}

function* tableView(context: Context, shown: Shown): Steps<TablePicture | undefined> {
  const [target, table] = context.state(LastTable).open(context) ?? [];
  if (!target || !table) {
    return undefined;
  }
  const domain = domainOf(target);
  const [from, to] = shown ?? domain;
  const view = { from, to, columns: COLUMNS };
  return {
    ...(yield* plotTable(context, target, table, view)),
    target: yield* plotTarget(context, target, view),
    domain,
    range: [from, to],
  };
}

function* mendFor(context: Context, target: TargetHandle, wishes: Wishes, { detail }: Fault) {
  try {
    const { input, output } = yield* completed(context, target, {});
    const mends: Record<string, Wishes | undefined> = {
      'output-too-coarse': { epsilon: twoDigitsAbove(Number(detail.values.least)) },
      'output-too-narrow': { output },
      'no-codes-in-domain': { input },
    };
    const mend = mends[detail.key];
    if (mend) {
      yield* tabulate(context, target, yield* completed(context, target, { ...wishes, ...mend }));
    }
    return mend;
  } catch (thrown) {
    if (!faultOf(thrown)) {
      throw thrown;
    }
    return undefined;
  }
}

function* table(
  context: Context,
  request: { target: Target; wishes: Wishes; view: Shown },
): Steps<FoundTable | RefusedTable> {
  const target = context.cache.open(context, request.target);
  const options = yield* completed(context, target, request.wishes);
  let found: TableHandle;
  try {
    found = yield* tabulate(context, target, options);
  } catch (thrown) {
    const refused = faultOf(thrown);
    if (!refused) {
      throw thrown;
    }
    return { refused, mend: yield* mendFor(context, target, request.wishes, refused) };
  }
  context.state(LastTable).keep(target, found);
  return {
    table: readTable(found, request.target, options),
    picture: (yield* tableView(context, request.view)) as TablePicture,
    reading: 'f' in request.target ? readingOf(context, request.target) : undefined,
  };
}

export const tasks = { table, tableView };

declare module '../../worker/tasks/index.ts' {
  interface Tasks {
    table: typeof table;
    tableView: typeof tableView;
  }
}
