import { platformOf, siteOf } from '#rules/sites';
import { callInFrame } from '../browser/frames';
import { itemsIn, mainItems, nameOf, onlyValue, textOf, type Item } from '../derived/items';
import { readMarkup } from '../derived/markup';
import { chooseReadings, type Values } from '../derived/readings';
import { showsPage, type PageRun, type Step } from '../run/run';
import { readView } from '../run/view';
import { readByline } from './byline';

const TYPES = [
  'VideoObject',
  'SocialMediaPosting',
  'DiscussionForumPosting',
  'Article',
  'NewsArticle',
  'BlogPosting',
];

const asDate = (text: string | undefined) => (text && /^\d{4}-\d\d-\d\d/.test(text) ? text : undefined);

function readItem(item: Item): Values {
  const countOf = (action: RegExp) =>
    onlyValue(
      itemsIn(item.interactionStatistic)
        .filter(({ interactionType }) => action.test(JSON.stringify(interactionType ?? '')))
        .map(({ userInteractionCount }) => textOf(userInteractionCount)),
    );
  return {
    title: textOf(item.name) ?? textOf(item.headline),
    author: nameOf(item.author) ?? nameOf(item.creator),
    caption: textOf(item.description),
    published: asDate(textOf(item.datePublished) ?? textOf(item.uploadDate)),
    reads: countOf(/(Watch|View|Read)Action/),
    likes: countOf(/LikeAction/),
  };
}

export const readPost: Step<PageRun> = {
  name: 'post',
  title: { zh: '读取作者和发布信息', en: 'Read the author and date' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => {
    const { type, onShopPage, onFollowingPages } = run.request;
    return showsPage(run) && type !== 'shop' && !onShopPage && !onFollowingPages;
  },
  async perform(run, { signal }) {
    const [markup, view] = await Promise.all([
      callInFrame(run.tab.mainFrame, readMarkup),
      readView(run, 'untouched'),
    ]);
    const { meta, url } = markup;
    const items = mainItems(markup, TYPES);
    const { authorIdInLink, ...shown } = readByline(view.text);
    const { published, reads, likes } = shown;
    const readings = chooseReadings(
      [
        { source: 'url', platform: platformOf(new URL(url)) },
        // Markup often has a time in another zone, and counts that are out of date.
        { source: 'renderedPage', view, published, reads, likes },
        ...items.map(({ source, item }) => ({ source, ...readItem(item) })),
        // Before the tags, in which platforms often describe themselves instead of the post.
        { source: 'renderedPage', view, ...shown },
        { source: 'url', authorId: authorIdInLink },
        {
          source: 'openGraph',
          title: meta['og:title'],
          author: meta['og:article:author'],
          caption: meta['og:description'],
          published: asDate(meta['article:published_time']),
        },
        { source: 'metaTag', author: meta.author },
        { source: 'renderedPage', title: onlyValue(markup.headings.slice(1).map((text) => text.trim())) },
      ],
      view,
    );
    const site = siteOf(URL.parse(url)?.hostname ?? '');
    const isOnPlatform = run.request.type === 'video' || (site !== undefined && site.type !== 'shop');
    // A company's home page often names its maker in a tag.
    const hasByline = readings.published ?? (readings.author?.source !== 'metaTag' && readings.author);
    if (!isOnPlatform && !hasByline) return;

    const isFile =
      /^video\//.test(meta['og:video:type'] ?? '') ||
      /\.(mp4|webm|m3u8|mpd)(\?|$)/.test(meta['og:video'] ?? '');
    const declared =
      onlyValue(items.map(({ item }) => textOf(item.contentUrl))) ?? (isFile ? meta['og:video'] : undefined);
    signal.throwIfAborted();
    Object.assign(run.derived, {
      readings,
      declaredVideo: isOnPlatform ? declared && URL.parse(declared, url)?.href : undefined,
    });
  },
};
