import type { Text } from '#rules/text';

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
  redirects: { url: string; status?: number }[];
  tls: { origin: string; validated: boolean; issuer: string }[];
  network: { hosts: { target: string; connectedTo: string[]; fault?: Text }[] };
  actions: { at: string; action: string; detail: string }[];
  dialogs: { at: string; message: string }[];
  screenshots: { file: string; area?: string; overlaysHidden?: boolean }[];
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
