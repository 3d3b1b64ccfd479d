import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  cacheDir: 'build/vitest',
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built files run in Node as they are, the way users get them.
    server: { deps: { external: [/\/build\/generated\//, /\/dist\//] } },
  },
});
