// Starts a scheduler: in a worker where the page allows one, and otherwise on the main thread.
import packedCore from '#packed-core';
import workerMain from '#worker';
import { requireWebAssembly } from '../core/compile.ts';
import { Refusal, refuse } from '../text/fault.ts';
import type { Command, Port, Reply } from './protocol.ts';

/** The page's end of a running scheduler. */
export interface Line {
  port: Port<Command, Reply>;
  stop(): void;
}

function started(line: Line): Promise<Line> {
  return new Promise<Reply>((resolve) => {
    line.port.onmessage = ({ data }) => resolve(data);
  }).then((reply) => {
    if (reply.type !== 'crashed') {
      return line;
    }
    line.stop();
    if (reply.fault) {
      throw new Refusal(reply.fault);
    }
    return refuse('unavailable', 'cannot-start', { cause: reply.cause });
  });
}

async function inWorker(): Promise<Line> {
  const source = `onmessage=e=>(${workerMain})(self,e.data)`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    // A policy that forbids the worker shows only here, as does an error in it later on.
    worker.onerror = (event) => {
      event.preventDefault();
      const data: Reply = { type: 'crashed', cause: event.message ?? 'error' };
      worker.dispatchEvent(new MessageEvent('message', { data }));
    };
    worker.postMessage(packedCore);
    return await started({ port: worker, stop: () => worker.terminate() });
  } finally {
    URL.revokeObjectURL(url);
  }
}

function onMainThread(): Promise<Line> {
  const { port1, port2 } = new MessageChannel();
  workerMain(port2, packedCore);
  return started({ port: port1, stop: () => port1.close() });
}

export async function launch(): Promise<Line> {
  requireWebAssembly();
  return inWorker().catch(onMainThread);
}
