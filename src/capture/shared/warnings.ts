import { inEachLocale, say, type Text } from '#rules/text';
import { WARNING_TEXTS, type WarningCode } from './warning-texts';

/** Why a capture is not complete, in plain words. */
export interface CaptureWarning extends Text {
  code: string;
}

export type WarningValues = Record<string, string | number | Text>;

/** What a warning is worded from. */
export interface WarningOrigin {
  code: WarningCode;
  values?: WarningValues;
}

const MAX_VALUE_LENGTH = 160;
const MAX_OF_ONE_CODE = 3;
export const MAX_WARNINGS = 20;

/** Makes a site's words fit to print: one line, no invisible characters, no half of a surrogate pair. */
export function oneLine(text: string, length: number): string {
  const line = text.replace(/[\p{C}\s]+/gu, ' ').trim();
  const characters = Array.from(line.slice(0, 2 * length + 2));
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line;
}

export function warning(code: WarningCode, values: WarningValues = {}): CaptureWarning {
  const words = inEachLocale((locale) => {
    const entries = Object.entries(values).map(([name, value]) => {
      const text = typeof value === 'object' ? value[locale] : String(value);
      return [name, oneLine(text, MAX_VALUE_LENGTH)] as const;
    });
    return say(WARNING_TEXTS[code], locale, Object.fromEntries(entries));
  });
  return { code, ...words };
}

/** A fault whose cause is known and already put in plain words. */
export class CaptureFault extends Error {
  readonly warning: CaptureWarning;
  readonly origin: WarningOrigin;

  constructor(
    code: WarningCode,
    values: WarningValues = {},
    /** Whether it points at this machine's own network or proxy. */
    readonly networkSuspect = false,
  ) {
    const known = warning(code, values);
    super(known.en);
    this.warning = known;
    this.origin = { code, values };
  }
}

/** Warnings go on the certificate, so a page must not be able to make them many. */
export class WarningList {
  readonly all: CaptureWarning[] = [];
  /** The extension sends these, so that the words on a certificate are the platform's own. */
  readonly origins: WarningOrigin[] = [];

  add(code: WarningCode, values?: WarningValues): void {
    const before = this.all.length;
    this.push(warning(code, values));
    if (this.all.length > before) this.origins.push({ code, values });
  }

  push(added: CaptureWarning): void {
    const alike = this.all.filter(({ code }) => code === added.code);
    if (alike.length >= MAX_OF_ONE_CODE || alike.some(({ en }) => en === added.en)) return;
    if (this.all.length < MAX_WARNINGS) this.all.push(added);
  }
}

/** The short technical cause of an error, such as ECONNREFUSED. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // The HTTP client's own codes say less than its messages.
  if ('code' in error && typeof error.code === 'string' && !error.code.startsWith('UND_')) return error.code;
  return error.message.split('\n', 1).join('');
}
