import { EXTENSION_ID, type ConsoleMessage, type ExtensionStatus } from '#rules/extension';

interface Messaging {
  chrome?: {
    runtime?: { sendMessage(id: string, message: ConsoleMessage): Promise<ExtensionStatus | undefined> };
  };
}

/** Null unless this browser has the extension, downloaded from this very address. */
export const askExtension = async (message: ConsoleMessage) =>
  (await (globalThis as Messaging).chrome?.runtime?.sendMessage(EXTENSION_ID, message).catch(() => null)) ??
  null;
