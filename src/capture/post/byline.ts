// What an article or a video's page shows of its author, its date and its audience.
import { findCounts, type CountWords } from '../derived/counts';
import { bareName, boxesAround, namesIn } from '../derived/names';
import {
  ifAgreed,
  nearest,
  RECOMMENDED,
  type Area,
  type Found,
  type PageText,
  type TextRun,
} from '../derived/page-text';
import { findDates } from './dates';

const MAX_TOP = 1_800;
const SITE_BAR_PX = 100;
/** WeChat names the account apart from the writer, and it is the account that answers for the article. */
const ACCOUNT = /\sjs_name(\s|$)/;
const AUTHOR =
  /(author|creator|uploader|owner|channel|user|up|account|media)[-_]*(info[-_]*)?name|nick-?name|(^|[\s_-])nick(\s|$)|(^|[\s_-])author(\s|$)/i;
const AUTHOR_BOX = /author|creator|uploader|byline|(user|up|owner)[-_]*info/i;
const AUTHOR_LABEL =
  '(?:原创)?作者(?=[:：])|撰[文稿](?=[:：])|发布[者人]|上传者|UP主(?=[:：])|博主(?=[:：])|楼主(?=[:：])|(?:written|posted|uploaded) by|(?<![a-z] )by';
const ID_LABEL =
  '(?![一-龥]*[型货编单证刊书学工]号|手机号)[一-龥]{2,3}号(?=[:：])|UID|(?:用户|账号|作者|快手) ?ID|(?<![a-z] )ID(?=[:：])';
const ID_IN_LINK =
  /(?:space\.bilibili\.com|\/space|\/u|\/user(?:\/profile)?|\/people|\/profile)\/([\w.-]{3,80})\/?(?:$|[?#])|\/@([\w.-]{2,50})\/?(?:$|[?#])/;
const FOLLOW = /^[+＋]? ?(加?关注([他她]|TA)?|订阅|follow|subscribe)$/i;
const COMMENTS =
  /^((全部|热门|最新|精选|网友|\d+ ?条)?(评论|留言|回复|跟帖)|(\d+ )?(comments|responses|replies))([\s(（\d]|$)/i;
const CAPTION = /(video|note|work|feed|detail)[-_]*(info[-_]*)?(desc|caption|title)|(^|[\s_-])caption(\s|$)/i;

const READS: CountWords = {
  before: '(?:阅读|浏览|播放|观看|点击|查看)(?:量|数|次数)?|人气|views|reads|👁️?',
  after: '阅读|浏览|播放|观看|看过|views|reads|plays',
  names: /(^|[^a-z])(view|read|play|pv|eye)s?[-_]*(count|num|text|icon|[^a-z-_]|$)|播放[量数]|阅读|浏览/i,
};
const LIKES: CountWords = {
  before: '点?赞[数量同]?|喜欢|likes?|👍|[♥❤♡]️?',
  after: '点?赞同?(?:了该(?:回答|文章))?|喜欢|likes',
  names: /(^|[^a-z])(like|digg|praise|zan|thumbs?-?up|heart|upvote)|点?赞/i,
};

/** Comments, recommendations and side bars have authors, dates and counts too. */
function isAboutOthers(
  { names, isMain, isRecommendation, isFooter, length, runs }: Area,
  index: number,
  areas: Area[],
) {
  if (isMain) return false;
  const isInArticle = areas.slice(index + 1).some((outer) => /^article\b/.test(outer.names));
  // It names whoever is signed in.
  const isSiteBar =
    /(^|\s)((site|page|global|top)[-_]?)?header(\s|$)|top-?(bar|nav)|nav-?bar|site-?nav/i.test(names) &&
    (runs[0]?.box.y ?? 0) < SITE_BAR_PX;
  return (
    (isRecommendation ?? isFooter ?? false) ||
    (/comment|reply|discuss|(^|[\s_-])cmt/i.test(names) && length > 12) ||
    /side-?bar|login|^(nav|aside)\b/i.test(names) ||
    ((/^header\b/.test(names) || isSiteBar) && !isInArticle)
  );
}

function readAuthor(top: PageText, anchor: TextRun | undefined) {
  const names = (found: Found[]) =>
    nearest(
      found.flatMap((each) => bareName(each) ?? []),
      anchor,
    );
  const labelled = top.only(({ text }) => text.length <= 80 && !/。/.test(text)).labelled(AUTHOR_LABEL);
  const inBoxes = top.only(({ areas }) => areas.some((area) => AUTHOR_BOX.test(area.names) && !area.isMain));
  const wholes = (texts: PageText[]) => texts.map(({ whole }) => whole);
  return (
    names(wholes(top.named(ACCOUNT))) ??
    names(labelled.filter(({ words, value }) => !/^by/i.test(words) || /^\p{Lu}[^,.]{1,30}$/u.test(value))) ??
    names(wholes(top.named(AUTHOR))) ??
    names(wholes(inBoxes.named(/(^|[\s_-])name(\s|$)/i))) ??
    nearest(namesIn(boxesAround(top, FOLLOW)), anchor)
  );
}

function readAuthorId(own: PageText, author: Found | undefined) {
  const ids = own.labelled(ID_LABEL).flatMap((found) => {
    const value = /^[\w.□-]{3,50}/.exec(found.value)?.[0];
    return value ? { ...found, value } : [];
  });
  const link = author?.runs[0]?.areas.find(({ href }) => href)?.href ?? '';
  const last = author?.runs.at(-1);
  const next = last && own.runs[own.runs.indexOf(last) + 1];
  const handle =
    next && /^@[\w.-]{2,50}$/.test(next.text)
      ? { value: next.text.slice(1), words: next.text, runs: [next] }
      : undefined;
  return { shown: nearest(ids, last) ?? handle, inLink: ID_IN_LINK.exec(link)?.slice(1).find(Boolean) };
}

export function readByline(page: PageText) {
  const own = page
    .only(({ areas }) => !areas.some(isAboutOthers))
    .withoutSections(RECOMMENDED)
    .withoutSections(COMMENTS);
  const top = own.only(({ box }) => box.y < MAX_TOP);
  const [heading] = own.named(/^h1\b/);
  const caption = ifAgreed(top.named(CAPTION).map(({ whole }) => whole));
  const author = readAuthor(top, (heading ?? caption)?.runs[0]);
  const anchor = (heading ?? author ?? caption)?.runs[0];
  // An author's card counts the reads and likes of all their work.
  const isCard = ({ runs, length, isMain, names }: Area) =>
    !isMain &&
    length < 120 &&
    /card|profile|stat/i.test(names) &&
    runs.some(({ text }) => /粉丝|followers/i.test(text));
  const ofPost = own.only(({ areas }) => !areas.some(isCard));
  const { shown: authorId, inLink: authorIdInLink } = readAuthorId(own, author);
  return {
    author,
    authorId,
    authorIdInLink,
    caption,
    published: nearest(findDates(own, [heading?.runs[0], author?.runs[0]]), anchor),
    reads: nearest(findCounts(ofPost, READS), anchor),
    likes: nearest(findCounts(ofPost, LIKES), anchor),
  };
}
