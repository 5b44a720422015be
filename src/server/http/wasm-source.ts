import type { IncomingMessage } from 'node:http';

/** Every browser on iOS 15 is Safari 15 inside. */
const SAFARI_15 = /(?:iPhone|CPU) OS 15_|Version\/15\.[\d.]+ Safari\//;

/** The content policy's source that allows WebAssembly. Safari knows the narrow one only from version 16. */
export const wasmSource = ({ headers }: IncomingMessage) =>
  SAFARI_15.test(headers['user-agent'] ?? '') ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
