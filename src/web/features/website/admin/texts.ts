import type { Text } from '#rules/text';

export const ADMIN_TEXTS = {
  addTo: { zh: '添加{kind}', en: 'Add {kind}' },
  editIn: { zh: '修改{kind}', en: 'Edit {kind}' },
  oneLanguage: {
    zh: '只填一种语言时，两种语言的读者都看到它。',
    en: 'With only one language filled in, readers of both see that one.',
  },
  linkHelp: {
    zh: '以 / 开头的本站路径，或完整网址。',
    en: 'A path of this site that starts with /, or a whole address.',
  },
  publishHelp: {
    zh: '不勾选即为草稿，访客看不到。',
    en: 'Otherwise it is a draft, which visitors do not see.',
  },
  datesHelp: { zh: '可选，按您电脑的时区。', en: "Optional, in your computer's time zone." },
  markdown: {
    zh: '使用 Markdown。脚本、样式和其他网站的图片会被去除。',
    en: "In Markdown. Scripts, styles and other sites' pictures are removed.",
  },
  bold: { zh: '加粗', en: 'Bold' },
  heading: { zh: '小标题', en: 'Heading' },
  list: { zh: '列表', en: 'List' },
  link: { zh: '链接', en: 'Link' },
  picture: { zh: '插入图片', en: 'Insert a picture' },
  previewLanguage: { zh: '预览的语言', en: 'Language of the preview' },
  preview: { zh: '预览', en: 'Preview' },
  up: { zh: '上移', en: 'Move up' },
  down: { zh: '下移', en: 'Move down' },
  first: { zh: '置顶', en: 'Move to the top' },
  moved: { zh: '已调整顺序', en: 'Moved' },
  view: { zh: '在网站上查看', en: 'See it on the website' },
  deleteQuestion: {
    zh: '删除后不能恢复。如只想暂时隐藏，请改为不发布。',
    en: 'This cannot be undone. To hide it for a while, edit it and clear Publish.',
  },
  place: { zh: '位置', en: 'Place' },
  lawyers: { zh: '律师', en: 'Lawyers' },
  lawyersAbout: {
    zh: '名录中的律师。请先征得本人同意，并核实其执业证。',
    en: "The directory. Ask each lawyer's consent, and check the licence, before you list anyone.",
  },
  addLawyer: { zh: '添加律师', en: 'Add a lawyer' },
  editLawyer: { zh: '修改律师资料', en: "Edit the lawyer's entry" },
  cases: { zh: '案情', en: 'Cases' },
  casesAbout: {
    zh: '访客提交的案情。答复 180 天后自动删除，未答复的自提交时起算。',
    en: 'Cases that visitors have sent. Each is deleted 180 days after its answer or, without one, after it was sent.',
  },
  sender: { zh: '提交人', en: 'Sender' },
  answer: { zh: '答复', en: 'Answer' },
  answerAbout: {
    zh: '提交人会在其私密链接中看到答复。再次答复会替换上一次。',
    en: 'The sender reads it at their private link. A second answer replaces the first.',
  },
  answered: { zh: '已答复', en: 'Answered' },
  deleteCase: {
    zh: '提交人也将无法再查看。不能恢复。',
    en: 'The sender loses it too. This cannot be undone.',
  },
} satisfies Record<string, Text>;

export const KIND_TEXTS = {
  news: { zh: '显示在首页和资讯页。', en: 'Shown on the home page and under News.' },
  banner: {
    zh: '首页的横幅是大标题，其他位置的横幅是一条提示。',
    en: 'On the home page a banner is the headline. Elsewhere it is a strip.',
  },
  product: { zh: '显示在首页和“服务与价格”页。', en: 'Shown on the home page and beside the prices.' },
  help: {
    zh: '自带的文章随版本更新，直到您修改它的文字。',
    en: 'An article that came with the product is renewed by each release, until you change its words.',
  },
  announcement: {
    zh: '排在最前的一条显示在首页和工作台。',
    en: 'The first shows on the home page and the workbench.',
  },
  popUp: {
    zh: '每人只看到一次。如需再次显示，请新建一条。',
    en: 'Each person sees one once. To show it again, add a new one.',
  },
  field: { zh: '用于筛选律师和提交案情。', en: 'For filtering lawyers, and for the case form.' },
} satisfies Record<string, Text>;

export const ONE_OF = {
  news: { zh: '资讯', en: 'a news article' },
  banner: { zh: '横幅', en: 'a banner' },
  product: { zh: '产品', en: 'a product' },
  help: { zh: '帮助文章', en: 'a help article' },
  announcement: { zh: '公告', en: 'an announcement' },
  popUp: { zh: '弹窗', en: 'a pop-up' },
  field: { zh: '执业领域', en: 'a field of practice' },
} satisfies Record<string, Text>;
