import type { ErrorKind } from '../../http/errors';

export const BUNDLE_ERRORS = {
  noSuchPage: {
    status: 404,
    code: '404751',
    zh: '没有这一页或这个文件。',
    en: 'There is no such page or file.',
  },
  notBuilt: {
    status: 409,
    code: '409751',
    zh: '这一版尚未生成完毕。',
    en: 'This edition has not been built.',
  },
  onlyPreview: {
    status: 409,
    code: '409752',
    zh: '预览稿不能下载或分享，请生成正式版。',
    en: 'A preview cannot be downloaded or shared. Build an edition.',
  },
  notCurrent: {
    status: 409,
    code: '409753',
    zh: '证据册还没有按现在的编排生成。请可以编辑本案的成员先生成。',
    en: 'The bundle has not been built as it is arranged now. Ask a member who writes in the case to build it.',
  },
  failed: { status: 409, code: '409754', zh: '{problem}', en: '{problem}' },
  pagesChanged: {
    status: 409,
    code: '409755',
    zh: '证据“{name}”的页面已经变化，原先选定的页面或所作的标注对不上了。请重新选页和标注。',
    en: 'The pages of "{name}" have changed, so its chosen pages or its marks no longer fit. Choose and mark them again.',
  },
  noStill: {
    status: 409,
    code: '409756',
    zh: '无法从“{name}”的 {time} 处截取画面：录像没有这么长，或这份证据不是录像。',
    en: 'No still can be taken from "{name}" at {time}. The video is shorter, or this is no video.',
  },
  tooManyStills: {
    status: 409,
    code: '409760',
    zh: '一份证据最多标记 {most} 个画面，请先删除一个。',
    en: 'A record takes at most {most} marked stills. Remove one first.',
  },
  waiting: {
    status: 409,
    code: '409757',
    zh: '正在生成这份证据的阅读副本，请稍后再试。',
    en: "This evidence's reading copy is still being made. Try again in a moment.",
  },
  unprintable: {
    status: 409,
    code: '409758',
    zh: '“{name}”有页面无法排印。请不选出错的页面，或把它移出证据册。',
    en: 'A page of "{name}" cannot be printed. Leave that page out, or take the exhibit out of the bundle.',
  },
  stopped: {
    status: 409,
    code: '409759',
    zh: '生成已被停止，或已被新的生成取代。',
    en: 'The build was stopped, or a newer one took its place.',
  },
} satisfies Record<string, ErrorKind>;
