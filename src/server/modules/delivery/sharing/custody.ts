// How shares appear in the custody chain, and what of the chain a share or a court bundle hands out.

import type { CustodyAction } from '#generated/types';
import { CUSTODY_EXTRACT, encodeCustodyExtract, ENTRY, parseCustodyEvent, type CustodyEvent } from '#proof';

import type { CustodyEntries } from '../package/package';
import type { ShareRow } from '../tables';

const NAME_LENGTH = 8;
const SHARE_EVENTS = new Set<string>([
  'shared',
  'unshared',
  'viewedByShare',
  'downloadedByShare',
] satisfies CustodyAction[]);

/** A share's name in the custody chain. It does not reveal the recipient. */
export const nameOfShare = ({ id }: ShareRow) => id.slice(0, NAME_LENGTH);

/** For a page. A share's events name a recipient only if that share is among those given. */
export function withRecipients(events: CustodyEvent[], known: ShareRow[]): CustodyEvent[] {
  const recipients = new Map(known.map((share) => [nameOfShare(share), share.recipient]));
  return events.map((event) => {
    if (!SHARE_EVENTS.has(event.event)) return event;
    const name = event.detail?.slice(0, NAME_LENGTH) ?? '';
    return { ...event, detail: [name, recipients.get(name)].filter(Boolean).join(' ') };
  });
}

/** Release 0.1.0 wrote the recipient after the share's name. */
const namesRecipient = ({ event, detail = '' }: CustodyEvent) =>
  SHARE_EVENTS.has(event) && detail.length > NAME_LENGTH;

/** The number of events before the first that names a recipient. Those can be handed out unchanged. */
export function countShareable(events: CustodyEvent[]): number {
  const first = events.findIndex(namesRecipient);
  return first < 0 ? events.length : first;
}

/** The log holds the hashes of some lines, so enough is left out that a guess at a recipient cannot be tested. */
const redact = (event: CustodyEvent): CustodyEvent =>
  SHARE_EVENTS.has(event.event)
    ? { ...event, detail: undefined, at: event.at.replace(/:\d\d\.\d+Z$/, 'Z') }
    : event;

/**
 * A line cannot be rewritten without making a second history. So the chain stops before the first line that names a
 * recipient, where it still verifies, and the later events follow as an extract.
 */
export const custodyForOthers: CustodyEntries = (lines) => {
  const events = lines.map(parseCustodyEvent);
  const count = countShareable(events);
  if (count === lines.length) return [[ENTRY.custody, lines]];
  return [
    [ENTRY.custody, lines.slice(0, count)],
    [CUSTODY_EXTRACT, events.slice(count).map(redact).map(encodeCustodyExtract)],
  ];
};
