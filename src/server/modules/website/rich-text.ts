import type { IOptions } from 'sanitize-html';
import { SITE_PATH } from '#rules/pages';
import { inBoth, type Text } from '#rules/text';
import type { Config } from '../../config';
import { pictureIdIn, sitePicturePath } from './pictures';

const TAGS =
  'p br hr h2 h3 h4 strong b em i u s sub sup code pre blockquote ul ol li a img table thead tbody tr th td';

function rulesFor(config: Config): IOptions {
  function linkTo(href = ''): Record<string, string> {
    if (href.startsWith('www.')) return linkTo(`https://${href}`);
    if (SITE_PATH.test(href)) return { href: config.basePath + href };
    return /^(https?:\/\/|mailto:|tel:)/i.test(href)
      ? { href, target: '_blank', rel: 'noopener noreferrer' }
      : {};
  }
  return {
    allowedTags: TAGS.split(' '),
    allowedAttributes: {
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt', 'loading'],
      ol: ['start'],
      th: ['colspan', 'rowspan'],
      td: ['colspan', 'rowspan'],
    },
    transformTags: {
      // The title is the page's one h1.
      h1: 'h2',
      a: (tagName, { href }) => ({ tagName, attribs: linkTo(href) }),
      // A picture from another host would tell it who reads the page.
      img: (tagName, { src, alt = '' }) => ({
        tagName,
        attribs: { src: sitePicturePath(config, pictureIdIn(src)) ?? '', alt, loading: 'lazy' },
      }),
    },
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
  };
}

/** It is sanitised each time that it is read, so nothing unsafe is ever trusted for having been stored. */
export async function safeHtml(
  config: Config,
  { bodyZh, bodyEn }: { bodyZh?: string; bodyEn?: string },
): Promise<Text> {
  const [{ default: markdownIt }, { default: cjkEmphasis }, { default: sanitise }] = await Promise.all([
    import('markdown-it'),
    import('markdown-it-cjk-friendly'),
    import('sanitize-html'),
  ]);
  const markdown = markdownIt({ html: true, breaks: true }).use(cjkEmphasis);
  const [zh, en] = [bodyZh, bodyEn].map((body = '') =>
    sanitise(markdown.render(body), rulesFor(config)).trim(),
  );
  return inBoth(zh, en);
}
