import { base64 } from '@scure/base';
import { FormatError } from '../bytes';

export function encodePem(label: string, bytes: Uint8Array): string {
  const lines = base64.encode(bytes).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}

/** Every block with this label. There must be one at least. */
export function decodePem(label: string, text: string): [Uint8Array, ...Uint8Array[]] {
  const blocks = text.matchAll(new RegExp(`-----BEGIN ${label}-----([^-]*)-----END ${label}-----`, 'g'));
  const [first, ...rest] = [...blocks].map(([, body = '']) => base64.decode(body.replace(/\s/g, '')));
  if (!first) throw new FormatError(`No ${label} found`);
  return [first, ...rest];
}
