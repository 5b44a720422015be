import {
  AppstoreOutlined,
  EyeOutlined,
  LayoutOutlined,
  MessageOutlined,
  NotificationOutlined,
  QuestionCircleOutlined,
  ReadOutlined,
} from '@ant-design/icons';
import { Card } from 'antd';
import type { Article, Content, ContentChanges, ContentKind, SitePlace } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { fill, inBoth } from '#rules/text';
import { formPage, listPage, showPage, type Action, type Resource } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { FIELD_LABELS } from '../../../locales/fields';
import { translate, useText } from '../../../locales/locale';
import { MENU_GROUPS } from '../../../locales/menu';
import { ArticleBody, Banner, ProductCard } from '../cards';
import { Slide } from '../home/Hero';
import { PopUpBody } from '../PopUp';
import { BODIES, PICTURE, Preview, PUBLISHING, publishingActions, STATE, useDraft } from './publishing';
import { ADMIN_TEXTS, KIND_TEXTS, ONE_OF } from './texts';

const TITLES = [{ name: 'titleZh', help: ADMIN_TEXTS.oneLanguage }, 'titleEn'] as const;
const SUMMARIES = ['summaryZh', 'summaryEn'] as const;
const LINK = { name: 'link', help: ADMIN_TEXTS.linkHelp } as const;
const PLACE = { name: 'place', label: ADMIN_TEXTS.place, required: true, initial: 'home' } as const;

/** What each kind has besides a title and its dates, and where visitors find it. */
const KINDS = {
  news: { fields: [...SUMMARIES, PICTURE, ...BODIES], icon: <ReadOutlined />, page: PAGES.newsArticle },
  announcement: { fields: BODIES, icon: <NotificationOutlined /> },
  banner: { fields: [PLACE, ...SUMMARIES, PICTURE, LINK], icon: <LayoutOutlined /> },
  product: { fields: [...SUMMARIES, 'emblem', LINK], icon: <AppstoreOutlined /> },
  popUp: { fields: [PLACE, PICTURE, ...BODIES, LINK], icon: <MessageOutlined /> },
  help: {
    fields: [{ name: 'topic', required: true }, ...SUMMARIES, ...BODIES],
    icon: <QuestionCircleOutlined />,
    page: PAGES.helpArticle,
  },
  field: { fields: [], tabOf: 'lawyers' },
} as const;

const titleOf = ({ titleZh, titleEn }: Content) => inBoth(titleZh, titleEn);

function Shown({ kind, place, article }: { kind: ContentKind; place?: SitePlace; article: Article }) {
  const t = useText();
  if (kind === 'product') return <ProductCard article={article} />;
  if (kind === 'popUp')
    return (
      <div className="site-card">
        <PopUpBody article={article} />
      </div>
    );
  if (kind === 'banner')
    return place === 'home' ? (
      <div className="hero">
        <Slide article={article} />
      </div>
    ) : (
      <Banner article={article} />
    );
  return (
    <article className="site-card">
      <h2>{t(article.title)}</h2>
      <p className="lead">{t(article.summary)}</p>
      <ArticleBody article={article} />
    </article>
  );
}

const ContentPreview = ({ kind, draft }: { kind: ContentKind; draft: ContentChanges }) =>
  kind !== 'field' && (
    <Preview draft={draft}>
      {(article) => <Shown kind={kind} place={draft.place} article={article} />}
    </Preview>
  );

function contentResource(kind: ContentKind): Resource {
  const { fields, ...menu } = { page: undefined, ...KINDS[kind] };
  const title = ENUM_LABELS.ContentKind[kind];
  const routes = pagesUnder(`/admin/website/${kind}`);
  const DraftPreview = () => <ContentPreview kind={kind} draft={useDraft<ContentChanges>()} />;
  const form = { fields: [...TITLES, ...fields, ...PUBLISHING], after: DraftPreview, isLong: true } as const;
  const actions: Action<Content>[] = [
    {
      label: ADMIN_TEXTS.view,
      icon: <EyeOutlined />,
      when: ({ state }) => state === 'live' && menu.page !== undefined,
      to: ({ number }) => linkTo(menu.page ?? PAGES.newsArticle, { id: number }),
    },
    ...publishingActions<Content>(routes, 'moveContent', 'deleteContent'),
  ];
  const grouping = kind === 'help' ? (['topic'] as const) : [];
  return {
    ...menu,
    name: kind,
    title,
    group: MENU_GROUPS.website,
    list: listPage('listContent', {
      route: routes.list,
      description: KIND_TEXTS[kind],
      fixed: { kind },
      columns: [
        {
          name: 'titleZh',
          label: FIELD_LABELS.title,
          linksTo: routes.show,
          render: (row, t) => t(titleOf(row)),
        },
        ...(kind === 'banner' || kind === 'popUp' ? [{ ...PLACE, width: 160, from: 'sm' } as const] : []),
        ...grouping.map((name) => ({ name, width: 180, from: 'sm' }) as const),
        STATE,
        { name: 'publishFrom', width: 128, from: 'lg' },
        { name: 'publishUntil', width: 128, from: 'lg' },
      ],
      filters: ['q', STATE, ...grouping],
      actions,
    }),
    show: showPage('getContent', {
      route: routes.show,
      title: (row) => translate(titleOf(row)),
      fields: [STATE, PLACE, 'topic', 'link', 'publishFrom', 'publishUntil', 'updatedAt'],
      actions,
      layout: ({ row, details }) => (
        <>
          <Card>{details}</Card>
          <ContentPreview kind={kind} draft={row} />
        </>
      ),
    }),
    create: [
      formPage('createContent', {
        ...form,
        route: routes.create,
        title: fill(ADMIN_TEXTS.addTo, { kind: ONE_OF[kind] }),
        fixed: { kind },
      }),
    ],
    edit: formPage('updateContent', {
      ...form,
      route: routes.edit,
      title: fill(ADMIN_TEXTS.editIn, { kind: ONE_OF[kind] }),
    }),
  };
}

export const contentResources = (Object.keys(KINDS) as ContentKind[]).map(contentResource);
