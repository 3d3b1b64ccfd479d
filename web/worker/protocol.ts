// The messages between the page and the scheduler.
import type { Progress } from '../core/scope.ts';
import type { Fault } from '../text/fault.ts';

/** The fields of a request that can be large, and so are sent only when they change. */
export const BULKY = ['target', 'network'] as const;
export type Bulky = (typeof BULKY)[number];
export type BulkyFields = { [Field in Bulky]?: unknown };

export type Command =
  | { type: 'run'; channel: number; id: number; task: string; request: unknown; unchanged: Bulky[] }
  | { type: 'cancel'; channel: number; task: string }
  | { type: 'pause'; channel: number; paused: boolean }
  | { type: 'close'; channel: number }
  | { type: 'ping' };

/** What is said about one request. The last three end it. */
export type Answer = { id: number } & (
  | { type: 'progress'; progress: Progress }
  | { type: 'partial'; partial: unknown }
  | { type: 'result'; result: unknown }
  | { type: 'fault'; fault: Fault }
  | { type: 'cancelled' }
);

export type Reply =
  | Answer
  /** The core has started, or answers a ping. */
  | { type: 'alive' }
  /** The core did not start, or can no longer be trusted. `id` is the request that was running. */
  | { type: 'crashed'; id?: number | undefined; cause: string; fault?: Fault | undefined };

/** What a worker, its global scope and a MessagePort have in common. */
export interface Port<Sent, Received> {
  postMessage(message: Sent, transfer: Transferable[]): void;
  onmessage: ((event: MessageEvent<Received>) => void) | null;
}
