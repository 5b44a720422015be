import type { Claims } from '#generated/types';
import { formatInstant } from './format';
import type { Text } from './text';

const TEXTS = {
  deviceName: { zh: '设备', en: 'Device' },
  sensors: { zh: '采集来源', en: 'Recorded from' },
  deviceStartedAt: { zh: '开始（设备时间）', en: 'Began, by its clock' },
  deviceFinishedAt: { zh: '结束（设备时间）', en: 'Ended, by its clock' },
  clockOffset: { zh: '设备时钟与服务器之差', en: "Its clock, against the server's" },
  position: { zh: '位置', en: 'Position' },
  foundAt: { zh: '定位（设备时间）', en: 'Position found, by its clock' },
  noPosition: { zh: '位置（设备未提供）', en: 'Position (none was given)' },
} satisfies Record<string, Text>;

export const CLAIMS_TITLE: Text = { zh: '设备自述，未经核实', en: 'Stated by the device, and not checked' };

/** The lines that the pages and the certificate show. */
export function describeClaims(claims: Claims, timeZone?: string): { label: Text; value: string }[] {
  const { deviceName, sensors, deviceStartedAt, deviceFinishedAt, clockOffset, position } = claims;
  const values: Record<keyof typeof TEXTS, string | undefined> = {
    deviceName,
    sensors,
    deviceStartedAt: deviceStartedAt && formatInstant(deviceStartedAt, timeZone),
    deviceFinishedAt: deviceFinishedAt && formatInstant(deviceFinishedAt, timeZone),
    clockOffset: clockOffset === undefined ? undefined : `${clockOffset < 0 ? '' : '+'}${clockOffset} s`,
    position:
      position &&
      `${position.latitude.toFixed(6)}, ${position.longitude.toFixed(6)} (±${Math.ceil(position.accuracy)} m)`,
    foundAt: position?.foundAt && formatInstant(position.foundAt, timeZone),
    noPosition: position ? undefined : '—',
  };
  return Object.entries(TEXTS).flatMap(([key, label]) => {
    const value = values[key as keyof typeof TEXTS];
    return value ? { label, value } : [];
  });
}
