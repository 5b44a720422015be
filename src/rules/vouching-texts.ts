// Apart from evidence-texts.ts, so that the home page loads only these.
import { fill, type Text } from './text';

export const NOBODY_VOUCHES: Text = {
  zh: '没有独立第三方作证：时间戳和日志均由本平台自行签发。',
  en: 'No independent party vouches: the timestamp and the log are issued by this platform itself.',
};

const ASKED = {
  zh: '封存后将提请以下独立方作证：{parties}',
  en: 'After sealing, these independent parties are asked to vouch: {parties}',
};

/** For evidence that is not sealed yet. A trust service that is set up may still be down. */
export const whoIsAsked = (parties: string[]): Text =>
  parties.length > 0 ? fill(ASKED, { parties: parties.join(', ') }) : NOBODY_VOUCHES;
