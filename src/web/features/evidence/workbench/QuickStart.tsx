import { LinkOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Card, Input } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { enums } from '#generated/enums';
import { splitLinks } from '#rules/links';
import { PAGES } from '#rules/pages';
import { SAMPLE_URL } from '#rules/sample';
import { call } from '../../../api/client';
import type { RequestError } from '../../../api/request-error';
import { errorMessageOf, showError } from '../../../api/show-error';
import { NothingHere, refreshData } from '../../../kit';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { PriceNotice } from '../../money';
import { BrowserNotice, SealingNotice } from '../notices';
import { UnclearLinks } from '../quotes';
import { linkIfOnlyOne } from '../states';
import { TEXTS as EVIDENCE_TEXTS } from '../texts';
import { DropZone } from '../uploads/DropZone';
import { useUploads } from '../uploads/use-uploads';
import './workbench.css';

/** Queues captures. A single one opens its page, where the user watches it being sealed. */
function useCapture() {
  const navigate = useNavigate();
  return useMutation<void, RequestError, string[]>({
    async mutationFn(urls) {
      const path = linkIfOnlyOne(await call('createCaptures', { urls }));
      await (path ? navigate(path) : refreshData());
    },
  });
}

const TEXTS = {
  page: { zh: '保全网页', en: 'Preserve a web page' },
  link: { zh: '粘贴网址，按回车', en: 'Paste a link and press Enter' },
  options: { zh: '多个网址、标签和更多选项', en: 'Several links, labels and more options' },
  files: { zh: '保全文件', en: 'Preserve files' },
};

function QuickCapture() {
  const t = useText();
  const [typed, setTyped] = useState('');
  const capture = useCapture();
  const { error } = capture;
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
      <p className="muted">{t(EVIDENCE_TEXTS.capturesAbout)}</p>
      <p>
        <Link to={PAGES.newCapture}>{t(TEXTS.options)}</Link> ·{' '}
        <Link to={PAGES.importLinks}>{t(EVIDENCE_TEXTS.import)}</Link>
      </p>
    </section>
  );
}

function QuickFiles() {
  const t = useText();
  const navigate = useNavigate();
  // An upload goes on after the user has left the workbench, and must not pull them back.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const uploads = useUploads(async (fileId, isAlone) => {
    const path = linkIfOnlyOne(await call('attestFiles', { fileIds: [fileId] }, { idempotencyKey: fileId }));
    await (path && isAlone && isShown.current ? navigate(path) : refreshData());
  });
  return (
    <section className="stack tight">
      <h2>{t(TEXTS.files)}</h2>
      <DropZone uploads={uploads} />
    </section>
  );
}

export function QuickStart() {
  return (
    <Card classNames={{ body: 'stack' }}>
      <BrowserNotice />
      <div className="quick-start">
        <QuickCapture />
        <QuickFiles />
      </div>
      <PriceNotice listed={[...enums.CaptureType, 'file']} />
      <SealingNotice />
    </Card>
  );
}

const FIRST_STEPS = {
  empty: {
    zh: '还没有证据。可以先用自带的示例页面试一试，无需联网。',
    en: 'No evidence yet. Try the bundled sample page, which needs no internet.',
  },
  asOperator: {
    zh: '运营者账户中的证据不能申请公证或鉴定。办案请另行注册账户。',
    en: "An operator's evidence cannot be notarized or appraised. For casework, register an account of your own.",
  },
  sample: { zh: '对示例页面取证', en: 'Capture the sample page' },
};

export function FirstSteps() {
  const t = useText();
  const isOperator = useAccount()?.role === 'operator';
  const capture = useCapture();
  return (
    <NothingHere text={FIRST_STEPS.empty}>
      <Button
        type="primary"
        loading={capture.isPending}
        onClick={() => capture.mutate([SAMPLE_URL], { onError: showError })}
      >
        {t(FIRST_STEPS.sample)}
      </Button>
      {isOperator && <p className="muted first-steps-note">{t(FIRST_STEPS.asOperator)}</p>}
    </NothingHere>
  );
}
