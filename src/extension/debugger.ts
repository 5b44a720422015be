// Lends the capture engine one tab, through the browser's debugger. The browser shows a bar for as long as that lasts.
import {
  createSession,
  restorePage,
  TimeLimitError,
  WatchedTab,
  withTimeLimit,
  type Connection,
  type Passwords,
  type Session,
} from '#capture/in-browser';
import type { Text } from '#rules/text';
import { Problem } from './locale';

const TEXTS = {
  notWeb: {
    zh: '当前标签页不是可以取证的网页。请先打开要保全的网页；浏览器自己的页面和扩展商店无法取证。',
    en: "This tab shows no page that can be captured. Open the page first. The browser's own pages and its store cannot be captured.",
  },
  refused: {
    zh: '浏览器不允许读取此标签页（{reason}）。如果其他扩展程序（例如密码管理器）在页面中加入了内容，请暂时停用它并刷新页面。',
    en: 'The browser does not let this tab be read ({reason}). If another extension, such as a password manager, has put something in the page, turn it off for now and reload.',
  },
  silent: {
    zh: '页面没有响应。如果它弹出了对话框，请先关闭对话框，再试一次。',
    en: 'The page does not answer. If it shows a dialog, close that, and try again.',
  },
} satisfies Record<string, Text>;

const ANSWER_MS = 15_000;

export interface OpenTab {
  watched: WatchedTab;
  close: () => Promise<void>;
}

/** The tab beside the panel, if it shows a site. */
export async function activeTabId(): Promise<number> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const target = (await chrome.debugger.getTargets()).find(({ tabId }) => tabId === tab?.id);
  if (tab?.id === undefined || !/^https?:/.test(target?.url ?? '')) throw new Problem(TEXTS.notWeb);
  return tab.id;
}

function sessionsOf(tabId: number) {
  const all = new Map<string | undefined, ReturnType<typeof createSession>>();
  function add(sessionId?: string): Session {
    const made = createSession((method, params) =>
      chrome.debugger.sendCommand({ tabId, sessionId }, method, params),
    );
    all.set(sessionId, made);
    return made.session;
  }
  const onEvent = (source: chrome.debugger.DebuggerSession, method: string, params?: object) => {
    if (source.tabId === tabId) all.get(source.sessionId)?.emit(method, params);
  };
  const main = add();

  const followChildren: Connection['followChildren'] = (prepare, onGone) => {
    function follow(parent: Session): Promise<unknown> {
      parent.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
        const child = add(sessionId);
        void Promise.allSettled([
          prepare(child, targetInfo.type),
          follow(child),
          child.send('Runtime.runIfWaitingForDebugger'),
        ]);
      });
      parent.on('Target.detachedFromTarget', ({ sessionId }) => {
        const child = all.get(sessionId);
        all.delete(sessionId);
        if (child) onGone(child.session);
      });
      // A service worker serves the holder's other tabs too.
      const filter = [{ type: 'iframe' }, { type: 'worker' }];
      return parent.send('Target.setAutoAttach', {
        autoAttach: true,
        waitForDebuggerOnStart: true,
        flatten: true,
        filter,
      });
    }
    return follow(main);
  };
  return { main, onEvent, followChildren };
}

/** Keeps a port open to the background worker, which detaches if the panel goes. The browser ends an idle worker, and its ports with it. */
function holdPort(tabId: number): () => void {
  let port: chrome.runtime.Port;
  const open = () => {
    port = chrome.runtime.connect({ name: String(tabId) });
    port.onDisconnect.addListener(open);
  };
  open();
  return () => {
    port.onDisconnect.removeListener(open);
    port.postMessage('released');
  };
}

/** For the background worker, when the panel that was reading the tab has gone. */
export async function abandonTab(tabId: number): Promise<void> {
  await restorePage(sessionsOf(tabId).main);
  await chrome.debugger.detach({ tabId }).catch(() => undefined);
}

export async function openTab(
  tabId: number,
  passwords: Passwords,
  { willLoad = true, signal }: { willLoad?: boolean; signal?: AbortSignal } = {},
): Promise<OpenTab> {
  const wasInspected = (await chrome.debugger.getTargets()).some(
    (target) => target.tabId === tabId && target.attached,
  );
  await chrome.debugger.attach({ tabId }, '1.3').catch((error: Error) => {
    throw new Problem(TEXTS.refused, { reason: error.message });
  });
  const { main, onEvent, followChildren } = sessionsOf(tabId);
  const releasePort = holdPort(tabId);
  let isClosed = false;
  const onDetach = (source: chrome.debugger.Debuggee) => {
    if (source.tabId !== tabId || isClosed) return;
    isClosed = true;
    chrome.debugger.onEvent.removeListener(onEvent);
    chrome.debugger.onDetach.removeListener(onDetach);
    releasePort();
  };
  chrome.debugger.onEvent.addListener(onEvent);
  chrome.debugger.onDetach.addListener(onDetach);
  async function close() {
    if (isClosed) return;
    onDetach({ tabId });
    await chrome.debugger.detach({ tabId }).catch(() => undefined);
  }

  async function watch() {
    // The page then goes on drawing if the holder looks at another tab meanwhile.
    await main.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    const connection = { id: tabId, session: main, wasInspected, isClosed: () => isClosed, followChildren };
    return WatchedTab.watch(connection, passwords, willLoad);
  }
  try {
    return { watched: await withTimeLimit(ANSWER_MS, watch, signal), close };
  } catch (error) {
    await close();
    throw error instanceof TimeLimitError ? new Problem(TEXTS.silent) : error;
  }
}
