// The one connection that all figures on a page share. It starts with the first command, and
// starts afresh with the next command after its scheduler has been lost.
import { type Fault, faultOf } from '../text/fault.ts';
import type { Line } from './launch.ts';
import type { Answer, Command, Reply } from './protocol.ts';

/** A worker that is killed sends no event, so it is given up after some unanswered pings. */
const BETWEEN_PINGS_MS = 400;
const MOST_UNANSWERED = 4;
/** A worker that was given up may only have been slow, so its successor is given longer at first. */
const MOST_UNANSWERED_AGAIN = 40;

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
  #starting: Promise<void> | undefined;
  /** Commands given while the scheduler starts. */
  #backlog: Command[] = [];
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #unanswered = 0;
  #patience = MOST_UNANSWERED;
  /** The most pings that any worker has left unanswered, and yet proved to be alive. */
  #longestSilence = 0;

  constructor(launch: () => Promise<Line>) {
    this.#launch = launch;
  }

  /** Settles once a scheduler runs, or has failed to start. */
  start(): Promise<void> {
    this.#starting ??= this.#launch().then(
      (line) => this.#open(line),
      (thrown) => this.#lose(faultOf(thrown) ?? failure('cannot-start', String(thrown))),
    );
    return this.#starting;
  }

  send(command: Command): void {
    if (this.#line) {
      this.#line.port.postMessage(command, []);
      this.#watchdog ??= setTimeout(() => this.#watch(), BETWEEN_PINGS_MS);
    } else {
      this.#backlog.push(structuredClone(command));
      void this.start();
    }
  }

  #open(line: Line): void {
    this.#line = line;
    line.port.onmessage = ({ data }) => this.#receive(data);
    for (const command of this.#backlog.splice(0)) {
      this.send(command);
    }
  }

  #receive(reply: Reply): void {
    this.#longestSilence = Math.max(this.#longestSilence, this.#unanswered);
    this.#unanswered = 0;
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
      // All the work is done, so it is now known how slow this machine can be.
      this.#patience = Math.max(MOST_UNANSWERED, 2 * this.#longestSilence);
      return;
    }
    if (this.#unanswered++ < this.#patience) {
      this.send({ type: 'ping' });
    } else {
      this.#patience = MOST_UNANSWERED_AGAIN;
      this.#lose(failure('core-restarted', 'timeout'));
    }
  }

  #lose(fault: Fault, culprit?: number): void {
    if (this.#line) {
      this.#line.port.onmessage = null;
    }
    this.#line?.stop();
    clearTimeout(this.#watchdog);
    this.#line = this.#starting = this.#watchdog = undefined;
    this.#backlog = [];
    this.#unanswered = 0;
    for (const listener of [...this.listeners]) {
      listener.lost(fault, culprit);
    }
  }
}

function failure(key: string, cause: string): Fault {
  return { code: 'unavailable', detail: { key, values: { cause } } };
}
