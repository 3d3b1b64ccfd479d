// A table or network too large for a link stays in the browser, and the link names it.
import type { Network, PointsTarget } from '../../core/types.ts';

export interface Held {
  points?: PointsTarget | undefined;
  network?: Network | undefined;
}

/** All of this visit, for Back and Forward. Only the latest is stored, for a reload. */
const visit = new Map<string, Held>();
let stored: string | undefined;

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf(): Promise<IDBObjectStore> {
  const opening = indexedDB.open('uat-lab');
  opening.onupgradeneeded = () => opening.result.createObjectStore('held');
  return (await settled(opening)).transaction('held', 'readwrite').objectStore('held');
}

export function nameOf(held: Held): string {
  for (const [name, { points, network }] of visit) {
    if (points === held.points && network === held.network) {
      return name;
    }
  }
  const name = `${Date.now().toString(36)}${visit.size}`;
  visit.set(name, held);
  return name;
}

/** Where nothing can be stored, a reload says that the file is needed again. */
export function store(held: Held): void {
  const name = nameOf(held);
  if (name === stored) {
    return;
  }
  stored = name;
  shelf()
    .then((opened) => {
      opened.clear();
      return settled(opened.put(held, name));
    })
    .catch(() => undefined);
}

export async function recall(name: string): Promise<Held | undefined> {
  const held: Held | undefined =
    visit.get(name) ??
    (await shelf()
      .then((opened) => settled(opened.get(name)))
      .catch(() => undefined));
  if (held) {
    visit.set(name, held);
  }
  return held;
}
