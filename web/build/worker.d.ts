import type main from '../worker/main.ts';

/**
 * The default export of web/worker/main.ts with everything it imports inside its body, so its
 * `toString()` is a whole program for a worker, and calling it runs the same code in the page.
 */
declare const workerMain: typeof main;
export default workerMain;
