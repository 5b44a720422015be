import type { CertificateContent } from '#generated/types';

/** A property of the PDF. Certificates without it were printed in one font, with links cut at 600 characters. */
export const LAYOUT_KEY = 'YinzhengLayout';

const BEYOND_CHINESE = /[^ -\u00ff\u2010-\u2027\u3000-\u9fff\uff00-\uffef]/;

/** Whether a stored edition may show character codes in place of a name, or a link that was cut short. */
export function mayBeMisprinted({ content, pdf }: { content: CertificateContent; pdf: Uint8Array }) {
  const { name, source = '', finalUrl = '' } = content;
  const isAtRisk =
    BEYOND_CHINESE.test(JSON.stringify(content)) ||
    name.endsWith('…') ||
    Math.max(source.length, finalUrl.length) > 600;
  return isAtRisk && !Buffer.from(pdf).includes(`/${LAYOUT_KEY}`);
}
