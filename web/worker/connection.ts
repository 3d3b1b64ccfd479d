// The one connection that all figures on a page share. It starts with the first command, and
// starts afresh with the next command after its scheduler has been lost.
import { type Fault, faultOf } from '../text/fault.ts';
import type { Line } from './launch.ts';
import type { Answer, Command, Reply } from './protocol.ts';

/** A worker that is killed sends no event. It is given up after this many unanswered pings. */
const MOST_SILENT = 5;
const BETWEEN_PINGS = 3000;

export interface Listener {
  waiting(): boolean;
  answered(answer: Answer): void;
  /** The scheduler and all it kept are gone. `culprit` is the request that was running, if known. */
  lost(fault: Fault, culprit: number | undefined): void;
}

export class Connection {
  readonly listeners = new Set<Listener>();
  readonly #launch: () => Promise<Line>;
  #line: Line | undefined;
  /** Commands given while the scheduler starts. */
  #backlog: Command[] | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #silent = 0;

  constructor(launch: () => Promise<Line>) {
    this.#launch = launch;
  }

  send(command: Command): void {
    if (this.#line) {
      this.#line.port.postMessage(command, []);
      this.#watchdog ??= setTimeout(() => this.#watch(), BETWEEN_PINGS);
      return;
    }
    const copy = structuredClone(command);
    if (!this.#backlog) {
      this.#backlog = [];
      this.#launch().then(
        (line) => this.#open(line),
        (thrown) => this.#lose(faultOf(thrown) ?? failure('cannot-start', String(thrown))),
      );
    }
    this.#backlog.push(copy);
  }

  #open(line: Line): void {
    this.#line = line;
    line.port.onmessage = ({ data }) => this.#receive(data);
    for (const command of this.#backlog?.splice(0) ?? []) {
      this.send(command);
    }
  }

  #receive(reply: Reply): void {
    this.#silent = 0;
    if (reply.type === 'crashed') {
      this.#lose(failure('core-restarted', reply.cause), reply.id);
    } else if (reply.type !== 'alive') {
      for (const listener of this.listeners) {
        listener.answered(reply);
      }
    }
  }

  #watch(): void {
    this.#watchdog = undefined;
    if (![...this.listeners].some((listener) => listener.waiting())) {
      return;
    }
    if (this.#silent++ < MOST_SILENT) {
      this.send({ type: 'ping' });
    } else {
      this.#lose(failure('core-restarted', 'timeout'));
    }
  }

  #lose(fault: Fault, culprit?: number): void {
    if (this.#line) {
      this.#line.port.onmessage = null;
    }
    this.#line?.stop();
    clearTimeout(this.#watchdog);
    this.#line = this.#backlog = this.#watchdog = undefined;
    this.#silent = 0;
    for (const listener of [...this.listeners]) {
      listener.lost(fault, culprit);
    }
  }
}

function failure(key: string, cause: string): Fault {
  return { code: 'unavailable', detail: { key, values: { cause } } };
}
