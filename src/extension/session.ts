import { Passwords, type SessionStep } from '#capture/in-browser';
import { capturePage, type Choices } from './capture';
import { activeTabId, openTab, type OpenTab } from './debugger';
import { addDraft } from './store';

const MAX_STEPS = 5_000;

/** Follows the holder through a shop. It watches the tab that it began in, the tabs opened from there, and those that are marked. */
export class BrowsingSession {
  private readonly steps: SessionStep[] = [];
  private readonly tabs = new Map<number, Promise<OpenTab>>();
  private readonly passwords = new Passwords();
  private readonly began = Date.now();

  private readonly onCreated = ({ id, openerTabId = -1 }: chrome.tabs.Tab) => {
    if (id === undefined || !this.tabs.has(openerTabId)) return;
    this.note('openTab');
    // One that cannot be read says so when it is marked.
    this.watch(id).catch(() => undefined);
  };

  static async begin(): Promise<BrowsingSession> {
    const session = new BrowsingSession();
    await session.watch(await activeTabId());
    chrome.tabs.onCreated.addListener(session.onCreated);
    return session;
  }

  /** Resolves to the draft's id. Its log holds every step up to this mark. */
  async mark(choices: Choices, load?: 'again'): Promise<string> {
    const { watched } = await this.watch(await activeTabId());
    const session = () => {
      this.note('screenshot', watched.place.url);
      return [...this.steps];
    };
    const { draft, upload } = await capturePage(watched, { ...choices, load, session });
    await addDraft(draft, upload);
    return draft.id;
  }

  async end(): Promise<void> {
    chrome.tabs.onCreated.removeListener(this.onCreated);
    await Promise.allSettled([...this.tabs.values()].map(async (tab) => (await tab).close()));
  }

  private note(action: SessionStep['action'], detail?: string) {
    const last = this.steps.at(-1);
    if (action === 'page' && last?.action === 'page' && last.detail === detail) return;
    const seconds = Math.max(0, Date.now() - this.began) / 1000;
    this.steps.push({ at: new Date().toISOString(), seconds, action, detail: detail?.slice(0, 8_000) });
    if (this.steps.length > MAX_STEPS) this.steps.shift();
  }

  private async watch(tabId: number): Promise<OpenTab> {
    const known = await this.tabs.get(tabId)?.catch(() => undefined);
    if (known && !known.watched.connection.isClosed()) return known;
    const opening = this.open(tabId);
    this.tabs.set(tabId, opening);
    return opening;
  }

  private async open(tabId: number): Promise<OpenTab> {
    const open = await openTab(tabId, this.passwords);
    const { watched } = open;
    const notePage = () => {
      if (/^https?:/.test(watched.place.url)) this.note('page', this.passwords.hideInNew(watched.place.url));
    };
    notePage();
    watched.tab.session.on('Page.frameNavigated', ({ frame }) => !frame.parentId && notePage());
    watched.tab.session.on(
      'Page.navigatedWithinDocument',
      ({ frameId }) => frameId === watched.tab.mainFrame.id && notePage(),
    );
    await watched.followUser((words) => this.note('click', words));
    return open;
  }
}
