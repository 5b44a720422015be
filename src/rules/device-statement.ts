export type DeviceRequest = { platform: string; time: number; nonce: string; name: string } & (
  { action: 'register' } | { action: 'recording'; sha256: string; modified: number }
);

/** What a device signs. The name comes last, because it alone may hold a line break. */
export function deviceStatement(request: DeviceRequest): string {
  const { action, platform, time, nonce, name } = request;
  const file = request.action === 'recording' ? [request.sha256, request.modified] : [];
  return ['yinzheng-device/1', action, platform, time, nonce, ...file, name].join('\n');
}
