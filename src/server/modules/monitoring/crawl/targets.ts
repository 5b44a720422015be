import { eq, sql } from 'drizzle-orm';
import { inChunks } from '../../../db/database';
import { whileOwned, type Check } from '../runs/run';
import { crawlTargets, type Target } from '../tables';
import { siteNameOf, tidyAddress } from './addresses';
import { Frontier } from './frontier';

/** Of pages, and as many of pictures. */
const MOST_KNOWN = 50_000;
const SAVED_TOGETHER = 200;

/** What a monitor knows of, in the order that it is due. It is saved as the run goes. */
export class Targets {
  readonly pages: Frontier;
  readonly pictures: Frontier;
  private readonly known: Map<string, Target>;
  private readonly unsaved = new Set<Target>();

  private constructor(
    private readonly check: Check,
    rows: Target[],
  ) {
    this.known = new Map(rows.map((row) => [row.url, row]));
    this.pages = new Frontier(rows.filter(({ pageUrl }) => !pageUrl));
    this.pictures = new Frontier(rows.filter(({ pageUrl }) => pageUrl));
  }

  static load = async (check: Check) =>
    new Targets(
      check,
      await check.services.db.select().from(crawlTargets).where(eq(crawlTargets.monitorId, check.monitor.id)),
    );

  /** Undefined if it is nothing to fetch, or too much is known already. */
  add(address: string, reach: number, pageUrl: string | null = null): Target | undefined {
    const tidy = tidyAddress(address);
    if (!tidy) return undefined;
    // A picture is a target of its own for each site that shows it.
    const url = pageUrl ? `${tidy}#${siteNameOf(pageUrl)}` : tidy;
    const known = this.known.get(url);
    // The last page that showed it is the likeliest to show it still.
    if (known && pageUrl) this.unsaved.add(Object.assign(known, { pageUrl }));
    if (known) return known;
    const frontier = pageUrl ? this.pictures : this.pages;
    if (frontier.size >= MOST_KNOWN || this.known.size >= 2 * MOST_KNOWN) return undefined;
    const target = { url, reach, pageUrl, shownOn: [], etag: null, lastModified: null, checkedAt: null };
    this.known.set(url, target);
    this.unsaved.add(target);
    frontier.add(target);
    return target;
  }

  /** Only after whatever it holds has been recorded, so that a crash cannot turn a copy into "not modified". */
  async checked(target: Target, changes: Partial<Target> = {}) {
    this.unsaved.add(Object.assign(target, changes, { checkedAt: new Date() }));
    if (this.unsaved.size >= SAVED_TOGETHER) await this.save();
  }

  save() {
    const monitorId = this.check.monitor.id;
    const rows = [...this.unsaved].map((target) => ({ ...target, monitorId }));
    this.unsaved.clear();
    const set = {
      pageUrl: sql`excluded.page_url`,
      etag: sql`excluded.etag`,
      lastModified: sql`excluded.last_modified`,
      checkedAt: sql`excluded.checked_at`,
    };
    return whileOwned(this.check, async (tx) => {
      for (const chunk of inChunks(rows))
        await tx
          .insert(crawlTargets)
          .values(chunk)
          .onConflictDoUpdate({ target: [crawlTargets.monitorId, crawlTargets.url], set });
    });
  }
}
