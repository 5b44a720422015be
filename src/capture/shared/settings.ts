interface CaptureLimits {
  /** For one whole capture. */
  timeoutMs: number;
  /** All that the browser may receive in one capture. */
  maxBytes: number;
  /** Page height that screenshots cover. */
  maxPixels: number;
  /** Multiplies the waits that run out only when a page never delivers. It is 1 unless a test shortens them. */
  waitScale?: number;
}

export interface CaptureSettings {
  /** Undefined when no browser was found: every capture then fails and says what it needs. */
  chromiumPath: string | undefined;
  /** Exceptions to the egress guard, each `host:port`. */
  allowHosts: readonly string[];
  /** An HTTP proxy that the guard connects through. */
  upstreamProxy: URL | undefined;
  /** The folder of the bundled sample page, which the guard serves itself at SAMPLE_URL. */
  sampleDir: string;
  /** Holds the browser's profile and downloads. Its owner empties it at start, in case the last process was killed. */
  scratchDir: string;
  productVersion: string;
  limits: CaptureLimits;
}
