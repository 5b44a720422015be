// The background worker. It reads no page: it pairs, resumes sending, and lets go of tabs when their panel closes.
import type { ConsoleMessage, ExtensionStatus } from '#rules/extension';
import { abandonTab } from './debugger';
import { platformRoot, refreshContext } from './platform';
import { isUnderWay, sendWaiting } from './send';
import { changePairing, getPairing, listDrafts } from './store';

const ALARM = 'send';

/** The alarm wakes this worker for as long as anything is left to send. */
async function resumeSending() {
  const isAnyLeft = async () => (await listDrafts()).some(isUnderWay);
  if (await isAnyLeft()) {
    await chrome.alarms.create(ALARM, { periodInMinutes: 0.5 });
    await sendWaiting();
  }
  if (!(await isAnyLeft())) await chrome.alarms.clear(ALARM);
}

async function answer(
  message: ConsoleMessage,
  origin: string | undefined,
): Promise<ExtensionStatus | undefined> {
  if (origin !== new URL(await platformRoot()).origin) return undefined;
  if (message.ask === 'pair' && /^yzk_[\w-]+$/.test(message.key)) {
    await changePairing(() => ({ key: message.key, keyId: String(message.keyId) }));
    // The panel says what is wrong, and tries again.
    await refreshContext().catch(() => undefined);
    void resumeSending();
  }
  return { version: chrome.runtime.getManifest().version, keyId: (await getPairing())?.keyId };
}

chrome.runtime.onMessageExternal.addListener((message: ConsoleMessage, { origin }, reply) => {
  void answer(message, origin).then(reply, () => reply(undefined));
  return true;
});

// A panel opens a port for each tab that it reads. The browser would otherwise stay attached after the panel has gone.
chrome.runtime.onConnect.addListener((port) => {
  port.onDisconnect.addListener(() => void abandonTab(Number(port.name)));
  // The panel has let go itself, and may have attached again since. Ending the port from here calls no listener.
  port.onMessage.addListener(() => port.disconnect());
});

chrome.runtime.onMessage.addListener(() => void resumeSending());
chrome.runtime.onStartup.addListener(() => void resumeSending());
chrome.runtime.onInstalled.addListener(() => void resumeSending());
chrome.alarms.onAlarm.addListener(() => void resumeSending());
void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
