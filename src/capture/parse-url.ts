import { CaptureFault } from './warnings';

export function parseCaptureUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new CaptureFault('invalidUrl');
  if (url.username || url.password) throw new CaptureFault('credentialsInUrl');
  return url;
}
