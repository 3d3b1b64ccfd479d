/** The WebAssembly module, compressed by LZMA and then in base64. */
declare const packedCore: string;
export default packedCore;
