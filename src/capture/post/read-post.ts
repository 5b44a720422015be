import { platformOf, siteOf } from '#rules/sites';
import { callInFrame } from '../browser/frames';
import { mainItems, nameOf, onlyValue, textOf } from '../derived/items';
import { readMarkup } from '../derived/markup';
import { chooseReadings } from '../derived/readings';
import { showsPage, summarisePage, type Run, type Step } from '../run/run';
import { readShownPost } from './in-page';

const TYPES = ['VideoObject', 'SocialMediaPosting', 'Article', 'NewsArticle'];

/** A video's page, or a note or article on a platform that we know. */
function isPost(run: Run): boolean {
  const site = siteOf(URL.parse(summarisePage(run).finalUrl ?? '')?.hostname ?? '');
  return (
    run.request.type === 'video' ||
    (run.request.type !== 'shop' && site !== undefined && site.type !== 'shop')
  );
}

export const readPost: Step = {
  name: 'post',
  title: { zh: '读取作者和文案', en: 'Read the author and caption' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => showsPage(run) && isPost(run),
  async perform({ tab, derived }, { signal }) {
    const markup = await callInFrame(tab.mainFrame, readMarkup);
    const shown = await callInFrame(tab.mainFrame, readShownPost);
    const { meta, url } = markup;
    const items = mainItems(markup, TYPES);
    const readings = chooseReadings([
      { source: 'url', platform: platformOf(new URL(url)) },
      ...items.map(({ source, item }) => ({
        source,
        title: textOf(item.name) ?? textOf(item.headline),
        author: nameOf(item.author) ?? nameOf(item.creator),
        caption: textOf(item.description),
      })),
      // Before the tags, in which platforms often describe themselves instead of the post.
      { source: 'renderedPage', author: onlyValue(shown.authors), caption: onlyValue(shown.captions) },
      {
        source: 'openGraph',
        title: meta['og:title'],
        author: meta['og:article:author'],
        caption: meta['og:description'],
      },
      { source: 'metaTag', author: meta.author },
      { source: 'renderedPage', title: onlyValue(markup.headings.slice(1).map((text) => text.trim())) },
    ]);
    const isFile =
      /^video\//.test(meta['og:video:type'] ?? '') ||
      /\.(mp4|webm|m3u8|mpd)(\?|$)/.test(meta['og:video'] ?? '');
    const declared =
      onlyValue(items.map(({ item }) => textOf(item.contentUrl))) ?? (isFile ? meta['og:video'] : undefined);
    signal.throwIfAborted();
    Object.assign(derived, {
      readings,
      declaredVideo: declared && URL.parse(declared, url)?.href,
    });
  },
};
