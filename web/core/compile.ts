import packedCore from '#packed-core';
import { refuse } from '../text/fault.ts';

async function unpackAndCompile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== 'object') {
    refuse('unavailable', 'no-webassembly');
  }
  try {
    const text = atob(packedCore);
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
      packed[i] = text.charCodeAt(i);
    }
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
    // `Response` would do this too, but in Node it first loads a whole HTTP client.
    const chunks: BlobPart[] = [];
    await unpacked.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
    return await WebAssembly.compile(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    // An engine without SIMD and a policy without 'wasm-unsafe-eval' both end here.
    return refuse('unavailable', 'cannot-compile', { cause: String(error).slice(0, 160) });
  }
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core's WebAssembly, which is carried inside the script and compiled once. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= unpackAndCompile();
  return compiled;
}
