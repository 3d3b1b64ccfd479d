// Takes turns among the requests of all figures, the same in a worker and on the main thread.
//
// A channel is one figure. A lane holds a channel's requests for one task: the one that is running,
// and at most one newer that waits.
import type { Core } from '../core/scope.ts';
import { faultOf } from '../text/fault.ts';
import { FigureState, type RunCommand, startRun } from './figure-state.ts';
import type { Command, Reply } from './protocol.ts';
import type { Task, TaskSteps } from './task.ts';

/** Milliseconds of one turn. Messages are read, and on the main thread frames drawn, between turns. */
const TURN = 5;
/** A request is given this long before a newer one cancels it, so that a drag shows results. */
const GRACE = 120;
const BETWEEN_REPORTS = 50;

interface Run {
  id: number;
  steps: TaskSteps<unknown, unknown>;
  spent: number;
  reported: number;
}

interface Lane {
  channel: number;
  task: string;
  figure: FigureState;
  running: Run;
  waiting?: Run | undefined;
}

/** What a scheduler needs of its surroundings. */
export interface Host {
  send(reply: Reply): void;
  /** Calls back soon, after the messages that have arrived. */
  later(callback: () => void): void;
  now(): number;
}

export class Scheduler {
  readonly #core: Core;
  readonly #tasks: Record<string, Task>;
  readonly #host: Host;
  readonly #figures = new Map<number, FigureState>();
  /** In the order of their next turn. */
  #lanes: Lane[] = [];
  #awake = false;
  #crashed = false;

  constructor(core: Core, tasks: Record<string, Task>, host: Host) {
    this.#core = core;
    this.#tasks = tasks;
    this.#host = host;
  }

  receive(command: Command): void {
    this.#guarded(undefined, () => {
      if (command.type === 'ping') {
        return this.#host.send({ type: 'alive' });
      }
      const figure = this.#figures.get(command.channel) ?? new FigureState();
      this.#figures.set(command.channel, figure);
      const lanes = this.#lanes.filter(
        ({ channel, task }) =>
          channel === command.channel && (!('task' in command) || task === command.task),
      );
      if (command.type === 'run') {
        return this.#enqueue(command, figure, lanes[0]);
      }
      if (command.type === 'pause') {
        figure.paused = command.paused;
      } else {
        for (const lane of lanes) {
          this.#clear(lane);
        }
      }
      if (command.type === 'close') {
        figure.release();
        this.#figures.delete(command.channel);
      }
    });
  }

  #enqueue(command: RunCommand, figure: FigureState, lane: Lane | undefined): void {
    const { id, channel, task } = command;
    const steps = startRun(this.#core, figure, this.#tasks[task], command);
    const run = { id, steps, spent: 0, reported: 0 };
    if (!lane) {
      this.#lanes.unshift({ channel, task, figure, running: run });
      return;
    }
    if (lane.waiting) {
      this.#cancel(lane.waiting);
    }
    lane.waiting = run;
    const { spent } = lane.running;
    if (spent === 0 || spent >= GRACE) {
      this.#supersede(lane);
    }
  }

  #cancel(run: Run): void {
    run.steps.return(undefined);
    this.#host.send({ type: 'cancelled', id: run.id });
  }

  #supersede(lane: Lane): void {
    this.#cancel(lane.running);
    this.#moveUp(lane);
  }

  #clear(lane: Lane): void {
    if (lane.waiting) {
      this.#supersede(lane);
    }
    this.#supersede(lane);
  }

  #moveUp(lane: Lane): void {
    if (lane.waiting) {
      lane.running = lane.waiting;
    } else {
      this.#lanes = this.#lanes.filter((other) => other !== lane);
    }
    lane.waiting = undefined;
  }

  #takeTurn(lane: Lane): void {
    const { running: run } = lane;
    const { id } = run;
    const start = this.#host.now();
    for (;;) {
      const { done, value } = run.steps.next();
      if (done) {
        this.#host.send({ type: 'result', id, result: value });
        this.#moveUp(lane);
        return;
      }
      if (value && 'partial' in value) {
        this.#host.send({ type: 'partial', id, partial: value.partial });
        // A stream already shows results, so there is nothing to wait for.
        run.spent = Math.max(run.spent, GRACE);
      }
      const elapsed = this.#host.now() - start;
      if (elapsed < TURN) {
        continue;
      }
      run.spent += elapsed;
      if (lane.waiting && run.spent >= GRACE) {
        this.#supersede(lane);
      } else if (value && 'stage' in value && run.spent - run.reported >= BETWEEN_REPORTS) {
        run.reported = run.spent;
        this.#host.send({ type: 'progress', id, progress: value });
      }
      return;
    }
  }

  #nextTurn(): void {
    this.#awake = false;
    const lane = this.#lanes.find(({ figure }) => !figure.paused);
    if (!lane) {
      return;
    }
    this.#lanes = [...this.#lanes.filter((other) => other !== lane), lane];
    this.#guarded(lane, () => this.#takeTurn(lane));
  }

  /** Reports what `work` throws, and sees to it that another turn follows if one is due. */
  #guarded(lane: Lane | undefined, work: () => void): void {
    if (this.#crashed) {
      return;
    }
    try {
      work();
    } catch (thrown) {
      const fault = faultOf(thrown);
      if (!fault || !lane) {
        this.#crashed = true;
        this.#host.send({ type: 'crashed', id: lane?.running.id, cause: String(thrown) });
        return;
      }
      this.#host.send({ type: 'fault', id: lane.running.id, fault });
      this.#moveUp(lane);
    }
    if (!this.#awake && this.#lanes.some(({ figure }) => !figure.paused)) {
      this.#awake = true;
      this.#host.later(() => this.#nextTurn());
    }
  }
}
