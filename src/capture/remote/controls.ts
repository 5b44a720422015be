import pLimit from 'p-limit';
import type { FileChooser as Chooser } from 'playwright-core';
import { describeLinkProblem, readLink } from '#rules/links';
import type { RemoteCommand } from '#rules/remote-browser';
import type { Text } from '#rules/text';
import type { Tab } from '../browser/tab';
import { parseCaptureUrl } from '../guard/policy';
import type { Passwords } from '../passwords/passwords';
import { PASSWORD_NAME } from '../passwords/places';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { CaptureFault } from '../shared/warnings';
import { FileChooser } from './file-chooser';
import { findOpenList, Input } from './input';
import type { Recording } from './recording';
import type { RemoteTab, Tabs } from './tabs';
import type { VideoRecorder } from './video-recorder';

const COMMAND_MS = 5000;
const MAX_WAITING = 500;

const NOTICES = {
  hung: {
    zh: '页面没有响应。可以关闭这个标签页再重新打开，录制不受影响。',
    en: 'The page does not answer. Close its tab and open it again; the recording goes on.',
  },
  noScreenshot: {
    zh: '未能截图，页面可能尚未显示。请稍后再试。',
    en: 'No screenshot was taken, perhaps because the page has not appeared yet. Try again.',
  },
} satisfies Record<string, Text>;

/** Carries out the user's commands, one after another. */
export class Controls {
  private lastNotice: Text | undefined;
  private hungTab: RemoteTab | undefined;
  private choosers = 0;
  list: Awaited<ReturnType<typeof findOpenList>>;
  private readonly inOrder = pLimit(1);
  private readonly input: Input;

  constructor(
    private readonly tabs: Tabs,
    private readonly recording: Recording,
    private readonly video: VideoRecorder,
    private readonly passwords: Passwords,
  ) {
    this.input = new Input(passwords, recording.log);
  }

  get notice(): Text | undefined {
    return this.hungTab && this.hungTab === this.tabs.current ? NOTICES.hung : this.lastNotice;
  }

  /** The tab in front has a new page, or could not get one. */
  onNavigated(fault: Text | undefined): void {
    this.hungTab = undefined;
    this.lastNotice = fault ?? this.lastNotice;
  }

  /** As in a browser, a page cannot open a second chooser over the first. */
  askForFiles(tab: RemoteTab, chooser: Chooser): void {
    if (tab.chooser?.state) return;
    const onRefused = (notice: Text) => (this.lastNotice = notice);
    tab.chooser = new FileChooser(++this.choosers, chooser, this.recording.log, onRefused);
  }

  /** If the page hangs or the tab has closed, only that command fails. */
  handle(command: RemoteCommand): void {
    // The click that opened a dialog is not over until the dialog is.
    if (command.type === 'answer') return this.answer(command.accept, command.text);
    if (command.type === 'files') return this.chooserWith(command.chooser)?.begin(command.files);
    if (command.type === 'filePart')
      return this.chooserWith(command.chooser)?.receive(command.offset, command.data);
    if (this.inOrder.pendingCount >= MAX_WAITING) return;
    const tab = this.tabs.current;
    // It must not wait behind the clicks that a hung page never answers.
    if (command.type === 'closeTab')
      return void this.tabs.all
        .find(({ id }) => id === command.tab)
        ?.page.close()
        .catch(() => undefined);
    this.inOrder(() => withTimeLimit(COMMAND_MS, () => this.perform(command, tab))).catch(
      (error: unknown) => {
        if (error instanceof CaptureFault) this.lastNotice = error.warning;
        else if (command.type === 'screenshot') this.lastNotice = NOTICES.noScreenshot;
        else if (error instanceof TimeLimitError && !tab?.dialog && !tab?.isLoading) this.hungTab = tab;
      },
    );
  }

  /** Resolves once the commands so far are done, or have had their time. */
  idle = () =>
    withTimeLimit(COMMAND_MS, () => this.inOrder(() => undefined)).catch(() => this.inOrder.clearQueue());

  navigate({ session }: Tab, url: string): void {
    this.passwords.notePageLeft();
    session.send('Page.navigate', { url: parseCaptureUrl(url).href }).catch(() => undefined);
  }

  /** By its id, so that files which were picked for one page never go to another. */
  private chooserWith(id: number) {
    return this.tabs.all.find(({ chooser }) => chooser?.id === id)?.chooser;
  }

  private answer(accept: boolean, typed: string | undefined) {
    const tab = this.tabs.current;
    if (!tab?.dialog) return;
    const text = typed ?? (accept ? tab.dialog.defaultValue() : '');
    this.recording.log(accept ? 'accept' : 'dismiss');
    if (text && PASSWORD_NAME.test(tab.dialog.message()))
      this.passwords.beforeAction(tab, [{ name: '', before: '', after: text }]);
    (accept ? tab.dialog.accept(text) : tab.dialog.dismiss()).catch(() => undefined);
    tab.dialog = undefined;
  }

  /** It goes to the tab that the user was looking at, also if another has come forward since. */
  private async perform(command: RemoteCommand, tab: RemoteTab | undefined): Promise<unknown> {
    const { tabs, input, list } = this;
    const { log } = this.recording;
    if (!tab) return;
    if (command.type !== 'move') this.lastNotice = this.list = undefined;

    switch (command.type) {
      case 'down':
      case 'move':
      case 'up': {
        this.video.point({
          x: command.x,
          y: command.y,
          isDown: command.type === 'down' || (command.type === 'move' && input.isDown),
        });
        if (!(await input.point(tab, command))) return;
        this.hungTab = undefined;
        return (this.list = await findOpenList(tab));
      }
      case 'rightClick':
        this.video.point({ x: command.x, y: command.y, isDown: true });
        await input.rightClick(tab, command);
        return this.video.point({ x: command.x, y: command.y, isDown: false });
      case 'wheel':
        return input.scroll(tab, command);
      case 'text':
        return input.write(tab, command.text);
      case 'key':
        return input.press(tab, command);
      case 'choose':
        if (list?.choices[command.index] === undefined) return;
        log('choose', list.choices[command.index]);
        return list.choose(command.index);
      case 'navigate': {
        const link = readLink(command.url);
        if ('problem' in link) return (this.lastNotice = describeLinkProblem(link.problem, command.url));
        this.navigate(tab, link.url);
        return log('navigate', link.url);
      }
      case 'back':
      case 'forward': {
        const { entries, currentIndex } = await tab.session.send('Page.getNavigationHistory');
        const entry = entries[currentIndex + (command.type === 'back' ? -1 : 1)];
        if (entry) log(command.type);
        return entry && tab.session.send('Page.navigateToHistoryEntry', { entryId: entry.id });
      }
      case 'reload':
        log('reload');
        return tab.session.send('Page.reload');
      case 'openTab':
        return tabs.open();
      case 'showTab':
        return tabs.show(tabs.all.find(({ id }) => id === command.tab));

      case 'screenshot':
        return this.recording.takeScreenshot(tab, command.note);
      default:
        return;
    }
  }
}
