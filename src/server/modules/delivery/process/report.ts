// The parts of a sealed report and action log that a statement reads. A release may have left any of them out.
import type { Text } from '#rules/text';

export interface Cleanliness {
  profile: { cookies: number; originsWithStorage: number; history: string[]; cache: string };
  /** Null when the file could not be read. */
  hostsFile: { entries?: { address: string; names: string[] }[] | null };
  proxy: { upstream: string | null };
  dns: { configuredResolvers: string[] };
  clock: { time: string; siteDateHeader?: string | null };
  system: { name: string; release: string; architecture: string };
  browser: { version: string; device: string; viewport: { width: number; height: number } };
  product: { name: string; version: string };
}

export interface Host {
  target: string;
  host: string;
  dnsAnswers: string[];
  connectedTo: string[];
  fault?: Text;
}

export interface Tls {
  origin: string;
  validated?: boolean;
  error?: string;
  protocol: string;
  subject: string;
  issuer: string;
  validFrom: string;
  validTo: string;
}

export interface Report {
  bundledSample?: boolean;
  signInOf?: string;
  notes?: Text[];
  cleanliness?: Cleanliness | null;
  tls?: Tls[];
  network?: { hosts: Host[] };
  /** Only a capture has these three. A recording has its action log. */
  redirects?: { at: string; url: string; status?: number; reachedBy: string }[];
  steps?: { title: Text; startedAt: string; milliseconds: number; result: string; error?: string }[];
  actions?: { at: string; action: string; detail: string }[];
}
