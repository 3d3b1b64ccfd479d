// A static server on localhost, for `npm start` and the browser tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { which } from '../../cpp/toolchain/shell.mjs';

/**
 * @param {string} folder
 * @param {number} [port] By default, any free one.
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** @param {{ open: boolean }} options */
export async function start({ open }) {
  const port = Number(process.env.PORT ?? 8000);
  const { url } = await serve('dist/site', port).catch((error) => {
    if (error.code !== 'EADDRINUSE') {
      throw error;
    }
    console.log(`Port ${port} is taken, so another is used.`);
    return serve('dist/site');
  });
  console.log(`\nuat-lab is running at ${url} (Ctrl+C stops it)`);
  const opener = which(process.platform === 'darwin' ? 'open' : 'xdg-open');
  if (open && opener) {
    spawn(opener, [url], { stdio: 'ignore', detached: true }).unref();
  }
}
