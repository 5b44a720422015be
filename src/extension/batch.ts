// Works through a batch's walled rows in the holder's own sign-in. Each page only becomes a draft, for them to look at.
import { CaptureFault, Passwords, pause } from '#capture/in-browser';
import type { PageKind, WalledBatch } from '#generated/types';
import { PAGE_TEXTS } from '#rules/evidence-texts';
import type { Text } from '#rules/text';
import { capturePage, type Choices } from './capture';
import { openTab } from './debugger';
import { addDraft } from './store';

/** A person's pace: a site that sees more would lock the holder's account. */
const LEAST_GAP_MS = 4_000;
const MORE_GAP_MS = 4_000;
const WALLS: PageKind[] = ['signIn', 'challenge', 'paywall', 'appOnly'];

export type Row = WalledBatch['rows'][number];

interface Control extends Pick<Choices, 'signal' | 'onStage'> {
  onRow: (position: number) => void;
  /** Waits for the holder, who is told what the site showed. Resolves to whether to open the row again. */
  askForHelp: (why: Text) => Promise<boolean>;
}

/** The platform names the addresses, so anything but a web page is left out. */
export const openable = (rows: Row[]) =>
  rows.filter(({ url }) => /^https?:\/\//.test(url) && URL.canParse(url));

export async function runBatch(rows: Row[], { signal, onStage, onRow, askForHelp }: Control): Promise<void> {
  const { id: tabId = -1 } = await chrome.tabs.create({ url: 'about:blank' });
  const { watched, close } = await openTab(tabId, new Passwords());

  /** Resolves to what stood in the way, if anything did. */
  async function captureRow({ id: rowId, url, type }: Row): Promise<Text | undefined> {
    try {
      const choices = {
        type: type === 'shop' ? 'shop' : 'web',
        load: new URL(url),
        signal,
        onStage,
      } as const;
      const { draft, upload } = await capturePage(watched, choices);
      if (WALLS.includes(draft.page)) return PAGE_TEXTS[draft.page];
      await addDraft({ ...draft, rowId }, upload);
      return undefined;
    } catch (error) {
      if (error instanceof CaptureFault) return error.warning;
      throw error;
    }
  }

  try {
    // The holder may sign in while it waits.
    await watched.followUser(() => undefined);
    for (const [position, row] of rows.entries()) {
      onRow(position);
      if (position > 0) await pause(LEAST_GAP_MS + Math.random() * MORE_GAP_MS, signal);
      let obstacle = await captureRow(row);
      while (obstacle && (await askForHelp(obstacle))) obstacle = await captureRow(row);
      signal.throwIfAborted();
    }
  } finally {
    await close();
  }
}
