import { eq, sql } from 'drizzle-orm';
import { inChunks } from '../../../db/database';
import { writeAsRun, type Check } from '../run';
import { crawlTargets, type Target } from '../tables';
import { siteNameOf, tidyAddress } from './addresses';
import { Frontier } from './frontier';

/** Of pages, and as many of pictures. */
const MOST_KNOWN = 50_000;
/** As many as one run can read, so that none is forgotten before its picture is compared. */
const MOST_SHOWING = 1000;
const SAVED_TOGETHER = 200;

/** What a monitor knows of, in the order that it is due. It is saved as the run goes. */
export class Targets {
  readonly pages: Frontier;
  readonly pictures: Frontier;
  private readonly known: Map<string, Target>;
  private readonly byPage = new Map<string, Set<Target>>();
  private readonly unsaved = new Set<Target>();

  private constructor(
    private readonly check: Check,
    rows: Target[],
  ) {
    this.known = new Map(rows.map((row) => [row.url, row]));
    this.pages = new Frontier(rows.filter(({ pageUrl }) => !pageUrl));
    this.pictures = new Frontier(rows.filter(({ pageUrl }) => pageUrl));
    for (const row of rows) for (const pageUrl of row.shownOn) this.picturesOf(pageUrl).add(row);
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
    if (known && pageUrl) this.addPage(known, pageUrl);
    if (known) return known;
    const frontier = pageUrl ? this.pictures : this.pages;
    if (frontier.size >= MOST_KNOWN || this.known.size >= 2 * MOST_KNOWN) return undefined;
    const target = { url, reach, pageUrl, shownOn: [], etag: null, lastModified: null, checkedAt: null };
    this.known.set(url, target);
    this.unsaved.add(target);
    frontier.add(target);
    if (pageUrl) this.addPage(target, pageUrl);
    return target;
  }

  /** These are all the pictures that the page shows now. */
  setPictures(pageUrl: string, addresses: string[]) {
    const shown = new Set(addresses.map((address) => this.add(address, 0, pageUrl)));
    const earlier = this.picturesOf(pageUrl);
    for (const picture of [...earlier].filter((one) => !shown.has(one))) {
      earlier.delete(picture);
      picture.shownOn = picture.shownOn.filter((other) => other !== pageUrl);
      this.unsaved.add(picture);
    }
  }

  private picturesOf(pageUrl: string) {
    const pictures = this.byPage.get(pageUrl) ?? new Set();
    this.byPage.set(pageUrl, pictures);
    return pictures;
  }

  /** The picture is then fetched whole, because "not modified" would not say whether it is a copy. */
  private addPage(picture: Target, pageUrl: string) {
    const pictures = this.picturesOf(pageUrl);
    if (pictures.has(picture)) return;
    pictures.add(picture);
    const shownOn = [...picture.shownOn, pageUrl].slice(-MOST_SHOWING);
    this.unsaved.add(Object.assign(picture, { pageUrl, shownOn, etag: null, lastModified: null }));
  }

  /** Only after whatever it holds has been recorded, so that a crash cannot turn a copy into "not modified". */
  async checked(target: Target, changes: Partial<Target> = {}) {
    this.unsaved.add(Object.assign(target, changes, { checkedAt: new Date() }));
    if (this.unsaved.size >= SAVED_TOGETHER) await this.save();
  }

  /** A chunk at a time, and pages that may answer "not modified" last, so that a crash loses none of their links. */
  async save() {
    const monitorId = this.check.monitor.id;
    const rows = [...this.unsaved].map((target) => ({ ...target, monitorId }));
    const isConditional = ({ etag, lastModified }: Target) => Number(Boolean(etag ?? lastModified));
    rows.sort((a, b) => isConditional(a) - isConditional(b));
    this.unsaved.clear();
    const set = {
      pageUrl: sql`excluded.page_url`,
      shownOn: sql`excluded.shown_on`,
      etag: sql`excluded.etag`,
      lastModified: sql`excluded.last_modified`,
      checkedAt: sql`excluded.checked_at`,
    };
    for (const chunk of inChunks(rows))
      await writeAsRun(this.check, (tx) =>
        tx
          .insert(crawlTargets)
          .values(chunk)
          .onConflictDoUpdate({ target: [crawlTargets.monitorId, crawlTargets.url], set }),
      );
  }
}
