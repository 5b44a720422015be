import { ArrowDownOutlined, ArrowUpOutlined, VerticalAlignTopOutlined } from '@ant-design/icons';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Form, Segmented } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { enums } from '#generated/enums';
import type { Article, ContentChanges } from '#generated/types';
import { pagesUnder } from '#rules/pages';
import { inBoth, type Text } from '#rules/text';
import { TYPED_FORMATS } from '#rules/typed-formats';
import { call } from '../../../api/client';
import type { RequestError } from '../../../api/request-error';
import { deleteAction, editAction, PictureInput, type Action, type RowOperation } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { locale, OTHER_LANGUAGE, useText } from '../../../locales/locale';
import { Fetched } from '../parts';
import { RichTextInput, sendPicture } from './RichTextInput';
import { ADMIN_TEXTS } from './texts';
// What the operator's pages of content and of lawyers share.

export const STATE = {
  name: 'state',
  label: FIELD_LABELS.status,
  width: 100,
  colors: { live: 'green', scheduled: 'blue' },
} as const;

export const PICTURE = { name: 'picture', input: <PictureInput isAddress send={sendPicture} /> } as const;

export const BODIES = [
  { name: 'bodyZh', input: <RichTextInput />, help: ADMIN_TEXTS.markdown },
  { name: 'bodyEn', input: <RichTextInput /> },
] as const;

export const PUBLISHING = [
  { name: 'isPublished', help: ADMIN_TEXTS.publishHelp },
  { name: 'publishFrom', help: ADMIN_TEXTS.datesHelp },
  'publishUntil',
] as const;

const MOVES = { up: <ArrowUpOutlined />, down: <ArrowDownOutlined />, first: <VerticalAlignTopOutlined /> };

export const publishingActions = <Row extends { id: string }>(
  routes: ReturnType<typeof pagesUnder>,
  move: 'moveContent' | 'moveLawyerEntry',
  remove: RowOperation,
): Action<Row>[] => [
  editAction(routes),
  ...enums.Direction.map((direction) => ({
    label: ADMIN_TEXTS[direction],
    icon: MOVES[direction],
    operation: move,
    input: ({ id }: Row) => ({ id, direction }),
    done: ADMIN_TEXTS.moved,
  })),
  deleteAction(routes, remove, ADMIN_TEXTS.deleteQuestion),
];

const PAUSE_MS = 400;

/** What the form holds, once typing has paused. */
export function useDraft<Values>(): Partial<Values> {
  const typed = JSON.stringify(Form.useWatch([], Form.useFormInstance()) ?? {});
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return JSON.parse(settled) as Partial<Values>;
}

/** The server renders the draft, and the website's own components show it. */
export function Preview({
  draft,
  children,
}: {
  draft: ContentChanges;
  children: (article: Article) => ReactNode;
}) {
  const t = useText();
  const [language, setLanguage] = useState(locale.get());
  const inOne = (text: Text) => inBoth(text[language]);
  const { titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn, picture, emblem, link = '' } = draft;
  const input = {
    titleZh,
    titleEn,
    summaryZh,
    summaryEn,
    bodyZh,
    bodyEn,
    picture,
    emblem,
    link: TYPED_FORMATS.siteLink.read(link),
  };
  const query = useQuery<Article, RequestError>({
    queryKey: ['preview', input],
    queryFn: () => call('previewContent', input, { background: true }),
    placeholderData: keepPreviousData,
  });
  return (
    <section className="site-preview" aria-label={t(ADMIN_TEXTS.preview)}>
      <div className="row apart">
        <p className="muted">{t(ADMIN_TEXTS.preview)}</p>
        <Segmented
          aria-label={t(ADMIN_TEXTS.previewLanguage)}
          size="small"
          value={language}
          onChange={setLanguage}
          options={[
            { value: 'zh', label: OTHER_LANGUAGE.en },
            { value: 'en', label: OTHER_LANGUAGE.zh },
          ]}
        />
      </div>
      {/* Links are disabled, because following one would lose the form. */}
      <div className="site" onClickCapture={(event) => event.preventDefault()}>
        <Fetched query={query}>
          {({ title, summary, html, ...rest }) =>
            children({ ...rest, title: inOne(title), summary: inOne(summary), html: html && inOne(html) })
          }
        </Fetched>
      </div>
    </section>
  );
}
