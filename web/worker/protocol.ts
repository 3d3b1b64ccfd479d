// The messages between the page and the scheduler.
import type { Progress } from '../core/scope.ts';
import type { Fault } from '../text/fault.ts';

/** The fields of a request that can be large, and so are sent only when they change. */
export const BULKY = ['target', 'network'] as const;
export type Bulky = (typeof BULKY)[number];

export type Command = { channel: number } & (
  | { type: 'run'; id: number; task: string; request: unknown; unchanged: Bulky[] }
  | { type: 'cancel'; task: string }
  | { type: 'pause'; paused: boolean }
  | { type: 'close' }
  | { type: 'ping' }
);

export type Reply =
  | { type: 'alive' }
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'partial'; id: number; partial: unknown }
  | { type: 'result'; id: number; result: unknown }
  | { type: 'fault'; id: number; fault: Fault }
  /** The core's memory can no longer be trusted. `id` is the request that was running. */
  | { type: 'crashed'; id?: number; cause: string };

/** What a worker, its global scope and a MessagePort have in common. */
export interface Port<Sent, Received> {
  postMessage(message: Sent, transfer: Transferable[]): void;
  onmessage: ((event: MessageEvent<Received>) => void) | null;
}
