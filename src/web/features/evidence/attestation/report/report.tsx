import type { ComponentType } from 'react';
import type { StoredFile } from '#generated/types';
import type { Text } from '#rules/text';
import { Loaded } from '../../../../kit';
import { useReport } from '../stored-files';

/** The parts of a sealed report.json that the pages show. docs/capture.md describes it all. */
export interface Report {
  notes: Text[];
  startedAt: string;
  finishedAt: string;
  cleanliness: {
    browser: { version: string; userAgent: string };
    profile: { cookies: number };
    proxy: { upstream: string | null };
  } | null;
  /** Only captures have these three. A recording has its own log. */
  redirects?: { url: string; status?: number }[];
  actions?: { at: string; action: string; detail: string }[];
  dialogs?: { at: string; message: string }[];
  tls: { origin: string; validated: boolean; issuer: string }[];
  network: { hosts: { target: string; connectedTo: string[]; fault?: Text }[] };

  screenshots: { file: string; area?: string; overlaysHidden?: boolean; note?: string }[];
  requests: {
    method: string;
    url: string;
    status?: number;
    error?: string;
    mediaType?: string;
    bytes?: number;
    archived: boolean;
  }[];
}

export function WithReport({
  file,
  view: View,
}: {
  file: StoredFile;
  view: ComponentType<{ report: Report }>;
}) {
  return <Loaded query={useReport(file)}>{(report) => <View report={report} />}</Loaded>;
}
