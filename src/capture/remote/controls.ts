import pLimit from 'p-limit';
import { describeLinkProblem, readLink } from '#rules/links';
import { REMOTE_ACTION_TEXTS, type RemoteCommand } from '#rules/remote-browser';
import type { Text } from '#rules/text';
import type { Tab } from '../browser/tab';
import { parseCaptureUrl } from '../parse-url';
import { withTimeLimit } from '../time';
import { CaptureFault, reasonOf, warning } from '../warnings';
import type { Film } from './film';
import { findOpenList, Input } from './input';
import type { Passwords } from './passwords';
import type { Recording } from './recording';
import type { Tabs } from './tabs';

const COMMAND_MS = 5000;
const MAX_WAITING = 500;

/** Carries out the user's commands, one after another. */
export class Controls {
  notice: Text | undefined;
  list: Awaited<ReturnType<typeof findOpenList>>;
  private readonly inOrder = pLimit(1);
  private readonly input: Input;

  constructor(
    private readonly tabs: Tabs,
    private readonly recording: Recording,
    private readonly film: Film,
    passwords: Passwords,
  ) {
    this.input = new Input(passwords, recording.log);
  }

  /** A page that hangs, or a tab that has closed, costs only that command. */
  handle(command: RemoteCommand): void {
    // The click that opened a dialog is not over until the dialog is.
    if (command.type === 'answer') return this.answer(command.accept, command.text);
    if (this.inOrder.pendingCount >= MAX_WAITING) return;
    this.inOrder(() => withTimeLimit(COMMAND_MS, () => this.perform(command))).catch((error: unknown) => {
      if (error instanceof CaptureFault) this.notice = error.warning;
      else if (command.type === 'screenshot')
        this.notice = warning('stepFailed', {
          step: REMOTE_ACTION_TEXTS.screenshot,
          reason: reasonOf(error),
        });
    });
  }

  /** Resolves once the commands so far are done, or have had their time. */
  idle = () =>
    withTimeLimit(COMMAND_MS, () => this.inOrder(() => undefined)).catch(() => this.inOrder.clearQueue());

  go({ session }: Tab, url: string): void {
    session.send('Page.navigate', { url: parseCaptureUrl(url).href }).catch(() => undefined);
  }

  private answer(accept: boolean, text: string | undefined) {
    const tab = this.tabs.current;
    if (!tab?.dialog) return;
    this.recording.log(accept ? 'accept' : 'dismiss');
    (accept ? tab.dialog.accept(text) : tab.dialog.dismiss()).catch(() => undefined);
    tab.dialog = undefined;
  }

  private async perform(command: RemoteCommand): Promise<unknown> {
    const { tabs, input, list } = this;
    const { log } = this.recording;
    const tab = tabs.current;
    if (!tab) return;
    if (command.type !== 'move') this.notice = this.list = undefined;

    switch (command.type) {
      case 'down':
      case 'move':
      case 'up': {
        this.film.point({
          x: command.x,
          y: command.y,
          isDown: command.type === 'down' || (command.type === 'move' && input.isDown),
        });
        if (await input.point(tab, command)) this.list = await findOpenList(tab);
        return;
      }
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
        if ('problem' in link) return (this.notice = describeLinkProblem(link.problem, command.url));
        this.go(tab, link.url);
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
      case 'closeTab':
        return tabs.all.find(({ id }) => id === command.tab)?.page.close();
      case 'screenshot':
        return this.recording.takeScreenshot(tab, command.note);
      default:
        return;
    }
  }
}
