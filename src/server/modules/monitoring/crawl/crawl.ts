import { constants, gunzipSync } from 'node:zlib';
import type { Coverage } from '#generated/types';
import type { WebDocument } from '#matching';
import type { Text } from '#rules/text';
import { HOUR } from '../../../time';
import { onThread } from '../matching-thread';
import type { Check, Outcome } from '../run';
import type { Target } from '../tables';
import { isUnder, placeOf, siteNameOf, tidyAddress } from './addresses';
import { PoliteClient } from './fetcher';
import { Targets } from './targets';

const MIB = 1024 ** 2;
const MAX_BYTES = { page: 2 * MIB, listing: 10 * MIB, picture: 10 * MIB };
/** How many links deep a crawl goes from a named site, so that an endless calendar ends. */
const REACH = 8;
const MOST_LINKS = 1000;

const PICTURES_A_PAGE = 5;
const MOST_LISTINGS = 20;
const MOST_NOTES = 25;
const RUN_MS = HOUR;
const NO_PAGE =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|css|js|pdf|docx?|xlsx?|zip|rar|7z|exe|apk|mp[34]|webm|woff2?)$/i;

const TEXTS = {
  noPage: {
    zh: '答复是空的，或者不是网页、站点地图或订阅源。',
    en: 'The answer is empty, or is no page, sitemap or feed.',
  },
  noText: {
    zh: '页面几乎没有文字，可能要靠脚本显示，而监测不运行脚本。',
    en: 'The page has hardly any text. It may need scripts, which a crawl does not run.',
  },
  nothing: { zh: '没有读到任何页面。', en: 'No page could be read.' },
} satisfies Record<string, Text>;

export interface Plan {
  results?: { url: string; picture?: string }[];
  searchProblem?: Text;
  onPage?: (url: string, page: WebDocument) => Promise<void>;
  /** False if it cannot be read. */
  onPicture?: (url: string, pageUrls: string[], bytes: Buffer) => Promise<boolean>;
}

/** A sitemap may be a .gz file. Undefined if that is broken, or unpacks to too much. */
function unpacked(body: Buffer) {
  try {
    return body[0] === 0x1f && body[1] === 0x8b
      ? gunzipSync(body, { maxOutputLength: MAX_BYTES.listing, finishFlush: constants.Z_SYNC_FLUSH })
      : body;
  } catch {
    return undefined;
  }
}

class Crawl {
  private readonly coverage: Coverage = {
    pages: 0,
    pictures: 0,
    unchanged: 0,
    forbidden: 0,
    unreadable: 0,
    cut: 0,
    empty: 0,
    waiting: 0,
    notes: [],
  };
  private readonly client: PoliteClient;
  private readonly budget: number;
  private readonly until = Date.now() + RUN_MS;
  private readonly visited = new Set<string>();
  /** Sitemaps that have been named, and not read yet. */
  private readonly listings: string[] = [];
  private readonly left: { pages: number; pictures: number };

  constructor(
    private readonly check: Check,
    private readonly plan: Plan,
    private readonly targets: Targets,
  ) {
    this.client = new PoliteClient(check);
    this.budget = Math.min(check.monitor.pageBudget, check.services.config.monitoring.maxPages);
    // Until the sources are read, which is outside the budget.
    this.left = {
      pages: MOST_LISTINGS + check.monitor.sources.length,
      pictures: PICTURES_A_PAGE * this.budget,
    };
  }

  async run(): Promise<Outcome> {
    const { coverage, targets, plan } = this;
    for (const url of this.check.monitor.sources) await this.visitSource(url);
    const hasSource = coverage.pages > 0;
    for (const url of [...new Set(this.listings)].slice(0, MOST_LISTINGS)) await this.visitListing(url);
    this.left.pages = this.budget;
    const results = (plan.results ?? []).flatMap(({ url, picture }) => {
      const page = tidyAddress(url);
      return page ? { page, picture: plan.onPicture && picture && tidyAddress(picture, page) } : [];
    });
    for (const { page, picture } of results) if (!picture) targets.add(page, 0);
    for (let target; this.mayAsk('pages') && (target = targets.pages.next());)
      await this.visit(target, MAX_BYTES.page);
    // After the pages, because the engine may know of a picture that only a page's scripts show.
    for (const { page, picture } of results) if (picture) targets.add(picture, 0, page);
    for (let target; this.mayAsk('pictures') && (target = targets.pictures.next());)
      await this.visitPicture(target);
    await targets.save();

    coverage.waiting += targets.pages.size + targets.pictures.size;
    coverage.searchResults = plan.results?.length;
    if (plan.searchProblem) coverage.notes.unshift(plan.searchProblem);
    const isBlind = !hasSource && (!plan.results || plan.searchProblem);
    return { coverage, problem: isBlind ? (coverage.notes[0] ?? TEXTS.nothing) : undefined };
  }

  private mayAsk = (kind: 'pages' | 'pictures') => this.left[kind] > 0 && Date.now() < this.until;

  /** The user's own pages, and the original itself, are no copies. */
  private isOwn(url: string) {
    const { ownSites, url: original } = this.check.monitor;
    return (
      ownSites.some((site) => isUnder(url, site)) || (original !== null && placeOf(original) === placeOf(url))
    );
  }

  private note(about: string, { zh, en }: Text) {
    const note = { zh: `${about}：${zh}`, en: `${about}: ${en}` };
    const { notes } = this.coverage;
    if (
      notes.length < MOST_NOTES &&
      !notes.some((other) => other.en.startsWith(about) && other.en.endsWith(en))
    )
      notes.push(note);
  }

  private async visitSource(url: string) {
    const target = this.targets.add(url, REACH);
    const page = target && (await this.visit(target, MAX_BYTES.listing, true));
    if (page && !page.isListing && this.plan.onPage && page.text.length < 50 && page.links.length === 0)
      this.note(url, TEXTS.noText);
    if (!page?.isListing && new URL(url).pathname === '/')
      this.listings.push(...(await this.client.sitemapsOf(url)));
  }

  private async visitListing(url: string, isNested = false) {
    const target = this.targets.add(url, 0);
    const listing = target && (await this.visit(target, MAX_BYTES.listing));
    if (!isNested)
      for (const inner of listing?.listings.slice(0, MOST_LISTINGS) ?? [])
        await this.visitListing(inner, true);
  }

  /** Undefined unless there is something new to read. */
  private async fetch(kind: 'pages' | 'pictures', target: Target, maxBytes: number, isSource = false) {
    if (this.visited.has(target.url) || !this.mayAsk(kind)) return undefined;
    this.visited.add(target.url);
    const reply = await this.client.get(target, maxBytes);
    if ('problem' in reply) {
      if (isSource || reply.kind === 'later')
        this.note(isSource ? target.url : new URL(target.url).origin, reply.problem);
      this.coverage[reply.kind === 'later' ? 'waiting' : reply.kind]++;
      if (reply.kind === 'unreadable') this.left[kind]--;
      if (reply.kind !== 'later') await this.targets.checked(target);
      return undefined;
    }
    this.left[kind]--;
    if (reply.status === 200)
      return {
        ...reply,
        validators: {
          etag: reply.headers.etag ?? null,
          lastModified: reply.headers['last-modified'] ?? null,
        },
      };
    this.coverage[kind]++;
    this.coverage.unchanged++;
    await this.targets.checked(target);
    return undefined;
  }

  private async visit(target: Target, maxBytes: number, isSource = false) {
    const reply = await this.fetch('pages', target, maxBytes, isSource);
    if (!reply) return undefined;
    const type = reply.headers['content-type'] ?? 'text/html';
    const body =
      reply.body.length > 0 && /html|xml|text\/plain|gzip|octet-stream/.test(type)
        ? unpacked(reply.body)
        : undefined;
    const page = body && (await onThread('readDocument', body, type, reply.url));
    this.coverage[page ? 'pages' : 'unreadable']++;
    if (page && reply.isCut) this.coverage.cut++;
    if (page && !page.isListing && !page.text && page.pictures.length === 0) this.coverage.empty++;
    if (page) await this.take(page, reply.url, target, isSource);
    else if (isSource) this.note(target.url, TEXTS.noPage);
    await this.targets.checked(target, reply.validators);
    return page;
  }

  private async take(page: WebDocument, url: string, { url: asked, reach }: Target, isSource: boolean) {
    const { targets, plan } = this;
    if (page.isListing) {
      for (const link of [...page.links, ...page.listings]) targets.add(link, 0);
      if (isSource) this.listings.push(...page.listings);
      return;
    }
    const isFollowed = (link: string) =>
      link.startsWith('http') &&
      siteNameOf(link) === siteNameOf(url) &&
      !NO_PAGE.test(new URL(link).pathname);
    // A link that redirects to another site leads no further.
    const isAtHome = isSource || siteNameOf(url) === siteNameOf(asked);
    if (reach > 0 && isAtHome)
      for (const link of page.links.filter(isFollowed).slice(0, MOST_LINKS)) targets.add(link, reach - 1);
    if (this.isOwn(url)) return;
    if (plan.onPicture) targets.setPictures(url, page.pictures.slice(0, MOST_LINKS));
    await plan.onPage?.(url, page);
  }

  private async visitPicture(target: Target) {
    const pageUrls = target.shownOn.filter((url) => !this.isOwn(url));
    const reply = pageUrls.length > 0 && (await this.fetch('pictures', target, MAX_BYTES.picture));
    if (!reply) return;
    const isRead =
      !reply.isCut && (await this.plan.onPicture?.(tidyAddress(target.url) ?? '', pageUrls, reply.body));
    this.coverage[isRead ? 'pictures' : 'unreadable']++;
    await this.targets.checked(target, reply.validators);
  }
}

/** Reads the monitor's sources, and then as much of what they lead to as the budget allows. */
export const crawl = async (check: Check, plan: Plan) =>
  new Crawl(check, plan, await Targets.load(check)).run();
