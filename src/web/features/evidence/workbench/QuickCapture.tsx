import { LinkOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { splitLinks } from '#rules/links';
import { PAGES, withQuery } from '#rules/pages';
import { call } from '../../../api/client';
import type { RequestError } from '../../../api/request-error';
import { errorMessageOf } from '../../../api/show-error';
import { useText } from '../../../locales/locale';
import { UnclearLinks } from '../quotes';
import { TEXTS as EVIDENCE_TEXTS } from '../texts';
import { showMade, type Destination } from './destination';

export function useCapture(to: Destination) {
  const navigate = useNavigate();
  return useMutation<void, RequestError, string[]>({
    async mutationFn(urls) {
      const { list } = await call('createCaptures', { urls, caseId: to.caseId });
      await showMade(list, to, navigate);
    },
  });
}

const TEXTS = {
  page: { zh: '保全网页', en: 'Preserve a web page' },
  link: { zh: '粘贴网址，按回车', en: 'Paste a link and press Enter' },
  options: { zh: '多个网址、标签和更多选项', en: 'Several links, labels and more options' },
};

export function QuickCapture({ to, children }: { to: Destination; children?: ReactNode }) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const capture = useCapture(to);
  const { error } = capture;
  const { caseId } = to;
  function submit() {
    const urls = splitLinks(typed);
    if (urls.length > 0 && !capture.isPending) capture.mutate(urls, { onSuccess: () => setTyped('') });
  }
  return (
    <section className="stack tight">
      <h2>{t(TEXTS.page)}</h2>
      <Input.Search
        size="large"
        autoFocus
        spellCheck={false}
        prefix={<LinkOutlined />}
        aria-label={t(TEXTS.link)}
        placeholder={t(TEXTS.link)}
        enterButton={t(EVIDENCE_TEXTS.capture)}
        loading={capture.isPending}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onSearch={submit}
      />
      <UnclearLinks links={splitLinks(typed)} />
      {error && <Alert type="error" showIcon message={errorMessageOf(error)} />}
      {!to.staysHere && <p className="muted">{t(EVIDENCE_TEXTS.capturesAbout)}</p>}
      <p>
        <Link to={withQuery(PAGES.newCapture, { caseId })}>{t(TEXTS.options)}</Link> ·{' '}
        <Link to={withQuery(PAGES.importLinks, { caseId })}>{t(EVIDENCE_TEXTS.import)}</Link>
      </p>
      {children}
    </section>
  );
}
