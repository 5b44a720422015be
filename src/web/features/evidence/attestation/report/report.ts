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
  /** These three are a capture's. A recording has its own log. */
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
