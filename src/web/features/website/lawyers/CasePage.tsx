import { App, Button } from 'antd';
import { useEffect } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import * as fields from '#generated/fields';
import { SITE_PAGES } from '#rules/site-pages';
import { call } from '../../../api/client';
import { notaryId } from '../../../api/session';
import { showError, toast } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { Code, Details, Notice, resolveFields } from '../../../kit/plain';
import { COMMON } from '../../../locales/common';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { Day, Fetched, isGone, SiteFrame } from '../parts';
import { forgetCase } from './sent-cases';
import { LAWYER_TEXTS } from './texts';

const FIELDS = resolveFields(fields.SentCase, [
  'createdAt',
  'field',
  'lawyerName',
  'description',
  { name: 'shareCount', label: LAWYER_TEXTS.attached },
  { name: 'eraseAt', label: LAWYER_TEXTS.eraseAt },
]);

export default function CasePage() {
  const t = useText();
  const navigate = useNavigate();
  const { modal } = App.useApp();
  const { token = '' } = useParams();
  const query = useLoad('viewCase', { token });
  const gone = isGone(query);
  useEffect(() => void (gone && forgetCase(token)), [gone, token]);
  const { path, title } = SITE_PAGES.lawyers;

  async function withdraw() {
    const okText = t(LAWYER_TEXTS.withdraw);
    if (
      !(await modal.confirm({
        title: okText,
        okText,
        content: t(LAWYER_TEXTS.withdrawQuestion),
        okButtonProps: { danger: true },
        autoFocusButton: 'cancel',
      }))
    )
      return;
    await call('withdrawCase', { token });
    forgetCase(token);
    toast('success', t(COMMON.deleted));
    await navigate(path);
  }

  return (
    <SiteFrame narrow title={LAWYER_TEXTS.yourCase} above={<Link to={path}>‹ {t(title)}</Link>}>
      <Fetched query={query} ifGone={LAWYER_TEXTS.gone}>
        {(sent) => (
          <div className="stack">
            {sent.answer ? (
              <section className="site-card">
                <h2>{t(FIELD_LABELS.answer)}</h2>
                <Day instant={sent.answeredAt} />
                <p className="multiline">{sent.answer}</p>
              </section>
            ) : (
              <Notice type="success" text={LAWYER_TEXTS.waiting} />
            )}
            <section className="site-card">
              <Details fields={FIELDS} row={sent} />
            </section>
            <section className="site-card">
              <p>{t(LAWYER_TEXTS.saveTheLink)}</p>
              <Code>{`${location.origin}${location.pathname}?notaryId=${notaryId()}`}</Code>
            </section>
            <div>
              <Button danger onClick={() => void withdraw().catch(showError)}>
                {t(LAWYER_TEXTS.withdraw)}
              </Button>
            </div>
          </div>
        )}
      </Fetched>
    </SiteFrame>
  );
}
