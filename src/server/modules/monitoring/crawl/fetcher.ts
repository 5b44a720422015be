import robotsParser from 'robots-parser';
import type { Fetched } from '#capture';
import { fill, type Text } from '#rules/text';
import { VERSION } from '../../../paths';
import { slowDown, speedUp, waitForHost } from '../../pacing';
import type { Check } from '../run';
import type { Target } from '../tables';
import { tidyAddress } from './addresses';

const ROBOT = 'YinzhengMonitor';
const LIMIT_MS = 20_000;
const MAX_REDIRECTS = 5;
const MAX_ROBOTS_BYTES = 512 * 1024;
const MAX_DELAY_MS = 60_000;
/** A host that fails so often in a row is left alone for the rest of the run. */
const PATIENCE = 5;

const TEXTS = {
  forbidden: { zh: '网站的 robots.txt 不允许访问。', en: "The site's robots.txt forbids it." },
  noRobots: {
    zh: '读不到网站的 robots.txt，因此没有访问。{problem}',
    en: "The site's robots.txt could not be read, so it was not visited. {problem}",
  },
  status: { zh: '网站返回了 HTTP {status}。', en: 'The site answered with HTTP {status}.' },
  redirects: {
    zh: '重定向过多，或指向无法访问的地址。',
    en: 'It redirects too often, or to an address that cannot be fetched.',
  },
} satisfies Record<string, Text>;

export interface Refusal {
  problem: Text;
  /** `later`: nothing was asked, because the host is being left alone. */
  kind: 'forbidden' | 'unreadable' | 'later';
}
type Reply = (Fetched & { url: string }) | Refusal;
type Robots = ReturnType<typeof robotsParser>;

const unreadable = (problem: Text): Refusal => ({ problem, kind: 'unreadable' });

/** One run's requests: each obeys robots.txt, keeps to its host's pace, and passes the egress guard. */
export class PoliteClient {
  private readonly robots = new Map<string, Robots | Refusal>();
  private readonly trouble = new Map<string, { count: number; problem: Text }>();

  constructor(private readonly check: Check) {}

  /** Resolves to a reply with the status 200 or 304, or else to why not. */
  async get(
    { url, etag, lastModified }: Pick<Target, 'url' | 'etag' | 'lastModified'>,
    maxBytes: number,
  ): Promise<Reply> {
    const headers = {
      ...(etag && { 'if-none-match': etag }),
      ...(lastModified && { 'if-modified-since': lastModified }),
    };
    const reply = await this.follow(url, async (address) => {
      const robots = await this.robotsOf(address.origin);
      if ('problem' in robots) return robots;
      if (robots.isDisallowed(address.href, ROBOT)) return { problem: TEXTS.forbidden, kind: 'forbidden' };
      return this.ask(
        address,
        headers,
        maxBytes,
        Math.min(MAX_DELAY_MS, 1000 * (robots.getCrawlDelay(ROBOT) ?? 0)),
      );
    });
    return 'problem' in reply || [200, 304].includes(reply.status)
      ? reply
      : unreadable(fill(TEXTS.status, { status: reply.status }));
  }

  async sitemapsOf(url: string): Promise<string[]> {
    const robots = await this.robotsOf(new URL(url).origin);
    return 'problem' in robots ? [] : robots.getSitemaps();
  }

  private async follow(first: string, ask: (url: URL) => Promise<Fetched | Refusal>): Promise<Reply> {
    for (let url: string | undefined = first, hops = 0; url && hops <= MAX_REDIRECTS; hops++) {
      const reply = await ask(new URL(url));
      if ('problem' in reply) return reply;
      if (![301, 302, 303, 307, 308].includes(reply.status)) return { ...reply, url };
      url = tidyAddress(reply.headers.location ?? '', url);
    }
    return unreadable(TEXTS.redirects);
  }

  private async ask(url: URL, conditions: object, maxBytes: number, gapMs = 0): Promise<Fetched | Refusal> {
    const { services, signal } = this.check;
    const { count = 0, problem } = this.trouble.get(url.host) ?? {};
    if (problem && count >= PATIENCE) return { problem, kind: 'later' };
    await waitForHost(services.db, url.host, Math.max(services.config.monitoring.gapMs, gapMs), signal);
    const headers = {
      ...conditions,
      'user-agent': `Mozilla/5.0 (compatible; ${ROBOT}/${VERSION})`,
      accept: '*/*',
      'accept-encoding': 'gzip, br',
    };
    const reply = await services.providers.get(url, { headers, maxBytes, limitMs: LIMIT_MS, signal });
    if ('problem' in reply) {
      this.trouble.set(url.host, { count: count + 1, problem: reply.problem });
      return unreadable(reply.problem);
    }
    const { status } = reply;
    if (status === 429) await slowDown(services.db, url.host);
    else if (status < 400) await speedUp(services.db, url.host);
    if (status !== 429 && status < 500) this.trouble.delete(url.host);
    else
      this.trouble.set(url.host, {
        count: status === 429 || status === 503 ? PATIENCE : count + 1,
        problem: fill(TEXTS.status, { status }),
      });
    return reply;
  }

  /** As RFC 9309 says: a missing file allows everything, and one that cannot be reached nothing. */
  private async robotsOf(origin: string): Promise<Robots | Refusal> {
    const known = this.robots.get(origin);
    if (known) return known;
    const url = `${origin}/robots.txt`;
    const reply = await this.follow(url, (address) => this.ask(address, {}, MAX_ROBOTS_BYTES));
    const closed = (problem: Text): Refusal => ({
      kind: 'later',
      problem: fill(TEXTS.noRobots, { problem }),
    });
    const robots =
      'problem' in reply
        ? closed(reply.problem)
        : reply.status === 429 || reply.status >= 500
          ? closed(fill(TEXTS.status, { status: reply.status }))
          : robotsParser(url, reply.body.toString());
    this.robots.set(origin, robots);
    return robots;
  }
}
