// What the extension sends of one page: this index as JSON, and straight after it each of its `contents` in order.
// A holder's device wrote it, so all of it is checked, and none of it is trusted.
import * as z from 'zod';
import { enums } from '#generated/enums';
import { VISIT_FORMAT } from '#rules/extension';
import { READING_FIELDS } from '../derived/readings';
import { WARNING_TEXTS, type WarningCode } from '../shared/warning-texts';

const line = (length: number) => z.string().max(length);
const list = <Item extends z.ZodType>(item: Item, length: number) => z.array(item).max(length);
const address = line(100_000).refine((url) => /^https?:\/\//.test(url) && URL.canParse(url));
const instant = z.iso.datetime();
const text = z.object({ zh: line(500), en: line(500) });
const size = z.int().min(0).max(10_000_000);
const seconds = z.number().min(0).max(1e12);
const box = { x: z.number(), y: z.number(), width: z.number(), height: z.number() };
const headers = z.record(line(200), line(100_000));

const source = z.enum(['url', 'jsonLd', 'microdata', 'openGraph', 'metaTag', 'renderedPage']);
const reading = z.object({
  value: line(4_000).optional(),
  source,
  words: line(4_000),
  place: z.object({ file: line(40), ...box }).optional(),
  substituteFont: z.literal(true).optional(),
  differing: list(z.object({ value: line(4_000), source }), 200).optional(),
});

const exchange = z.object({
  requestId: line(100_000),
  url: address,
  method: z.string().regex(/^[\w-]{1,30}$/),
  type: line(40),
  startedAt: instant,
  requestHeaders: headers,
  state: z.enum(['open', 'finished', 'redirected', 'cancelled', 'failed']),
  error: line(500).optional(),
  response: z
    .object({
      status: z.int().min(0).max(999),
      statusText: line(500),
      headers,
      mimeType: line(200),
      protocol: line(40).optional(),
      securityState: line(40),
      securityDetails: z
        .object({
          ...{ protocol: line(40), cipher: line(100), subjectName: line(500), issuer: line(500) },
          ...{ sanList: list(line(300), 2_000), validFrom: seconds, validTo: seconds },
        })
        .optional(),
    })
    .optional(),
  /** It was read from the browser's memory for the copy, and not seen on the network. */
  isFromMemory: z.boolean().optional(),
  /** `content` names one of the `contents`. */
  body: z.object({ content: line(40), truncated: z.boolean() }).optional(),
});

export const snapshotSchema = z.object({
  baseUrl: z.string(),
  charset: line(40),
  isQuirky: z.boolean(),
  parts: z.array(
    z.union([
      z.string(),
      z.object({ file: z.string() }),
      z.object({ sheet: z.string() }),
      z.object({ css: z.string(), inAttribute: z.literal(true).optional() }),
      z.object({ frame: z.string(), as: z.enum(['markup', 'address']) }),
      z.object({ drawn: z.object(box) }),
    ]),
  ),
});

const CONTENT_NAME = /^(screenshot-\d{3,4}\.png|(dom|rows)-\d{3}\.html|text\.txt|(body|snapshot)-\d{1,6})$/;

export const visitSchema = z.object({
  format: z.literal(VISIT_FORMAT),
  /** The platform's one-time code, unless it could not be reached before the capture. */
  code: line(100).optional(),
  type: z.enum(['web', 'shop']),
  /** The address that was asked for, and that of the page which was recorded. */
  url: address,
  finalUrl: address,
  title: line(600).optional(),
  httpStatus: z.int().min(100).max(999).optional(),
  page: z.enum(enums.PageKind),
  startedAt: instant,
  finishedAt: instant,
  screen: z.object({ width: size.min(1), height: size.min(1) }),
  surroundings: z.object({
    userAgent: line(300),
    timeZone: line(100),
    pageLoadedAt: instant,
    siteAddress: line(100).optional(),
    wasInspected: z.boolean(),
    isAutomated: z.boolean(),
    isEditable: z.boolean(),
    isTranslated: z.boolean(),
    extensionVersion: line(40),
  }),
  warnings: list(
    z.object({
      code: z.enum(Object.keys(WARNING_TEXTS) as WarningCode[]),
      values: z.record(line(40), z.union([z.string(), z.number(), text])).optional(),
    }),
    100,
  ),
  steps: list(
    z.object({
      ...{ name: line(40), title: text, startedAt: instant, milliseconds: z.number() },
      result: z.enum(['done', 'warned', 'failed', 'skipped']),
    }),
    100,
  ),
  actions: list(z.object({ at: instant, action: line(40), detail: line(1_000) }), 1_000),
  /** In a session: what the holder did since it began. */
  session: list(
    z.object({
      ...{ at: instant, seconds, detail: line(100_000).optional() },
      action: z.enum(['page', 'openTab', 'click', 'screenshot']),
    }),
    5_000,
  ).optional(),
  screenshots: list(
    z.object({
      ...{ file: line(40), top: size, left: size.optional(), width: size, height: size },
      ...{ area: line(200).optional(), overlaysHidden: z.boolean().optional() },
    }),
    2_000,
  ).min(1),
  frames: list(
    z.object({ id: line(100), url: line(100_000), file: line(40).optional(), snapshot: line(40).optional() }),
    100,
  ),
  lists: list(z.object({ file: line(40).optional(), area: line(200), rows: size }), 200),
  readings: z.partialRecord(z.enum(READING_FIELDS), reading).optional(),
  /** The addresses of the largest pictures that the page shows. */
  mainPictures: list(address, 10),
  /** Whether `exchanges` has the page's whole loading. If not, they are only the files for its copy. */
  hasNetworkRecord: z.boolean(),
  exchanges: list(exchange, 20_000),
  /** The files and addresses in whose content a token was replaced. */
  edited: list(line(100_000), 22_000),
  contents: list(z.object({ name: z.string().regex(CONTENT_NAME), bytes: z.int().min(0) }), 25_000).refine(
    (all) => new Set(all.map(({ name }) => name)).size === all.length,
  ),
});

export type Visit = z.infer<typeof visitSchema>;
export type SessionStep = NonNullable<Visit['session']>[number];

/** Throws a ZodError or a SyntaxError unless the index describes exactly `contentBytes` more. */
export const parseVisit = (index: string, contentBytes: number): Visit =>
  visitSchema
    .refine(({ contents }) => contents.reduce((sum, { bytes }) => sum + bytes, 0) === contentBytes, {
      path: ['contents'],
    })
    .refine(
      ({ contents, screenshots }) =>
        screenshots.map(({ file }) => file).join() ===
        contents.flatMap(({ name }) => (name.endsWith('.png') ? name : [])).join(),
      { path: ['screenshots'] },
    )
    .parse(JSON.parse(index));
