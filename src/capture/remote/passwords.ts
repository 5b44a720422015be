import { callInFrame, type Frame } from '../browser/frames';
import { framesToVisit, type Tab } from '../browser/tab';
import { withTimeLimit } from '../time';
import { readPasswords } from './in-page';

const LOOK_MS = 1000;
const MAX_KNOWN = 100;
/** Anything shorter would be found in every script and address. */
const MIN_LENGTH = 4;
const HIDDEN = '[password]';

/** The passwords that were typed, so that an address or an answer which repeats one is not sealed with it. */
export class Passwords {
  private readonly spellings = new Set<string>();

  /** Call it before whatever could send a form. */
  async lookIn(tab: Tab): Promise<void> {
    const read = async (frame: Frame) => {
      for (const password of await callInFrame(frame, readPasswords)) this.add(password);
    };
    const look = async () => Promise.allSettled((await framesToVisit(tab)).map(read));
    await withTimeLimit(LOOK_MS, look).catch(() => undefined);
  }

  /** An address keeps its origin, which a password such as "shop" must not spoil. */
  hideIn = (text: string): string => {
    const [origin = ''] = /^https?:\/\/[^/]*/.exec(text) ?? [];
    // The longest first, because a password may begin with an earlier attempt.
    const spellings = [...this.spellings].sort((a, b) => b.length - a.length);
    return (
      origin +
      spellings.reduce((rest, spelling) => rest.replaceAll(spelling, HIDDEN), text.slice(origin.length))
    );
  };

  areIn = (content: Buffer): boolean => [...this.spellings].some((spelling) => content.includes(spelling));

  private add(password: string) {
    if (password.length < MIN_LENGTH || this.spellings.size > 5 * MAX_KNOWN) return;
    const inForm = new URLSearchParams({ '': password }).toString().slice(1);
    // Through a buffer, because half a surrogate pair cannot be encoded.
    const inAddress = encodeURIComponent(Buffer.from(password).toString());
    for (const spelling of [
      password,
      inForm,
      inAddress,
      encodeURIComponent(inForm),
      JSON.stringify(password).slice(1, -1),
    ])
      this.spellings.add(spelling);
  }
}
