import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// Without the bytes, the library would fetch them from a CDN.
const wasm = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

/** The texts of the QR codes in a JPEG picture. */
export async function readQrCodes(base64: string): Promise<string[]> {
  const found = await readBarcodes(Buffer.from(base64, 'base64'), { formats: ['QRCode'] });
  return found.map(({ text }) => text);
}
