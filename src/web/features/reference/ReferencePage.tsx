import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card, Checkbox, Collapse, Empty, Input, Tag } from 'antd';
import { useState } from 'react';
import { operations } from '#generated/operations';
import { reference, tags } from '#generated/reference';
import type { OperationId } from '#rules/contract';
import type { ReferenceOperation } from '#rules/reference';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { Page } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { OperationView } from './OperationView';
import { REFERENCE_TEXTS as TEXTS, TAG_TITLES } from './texts';
import './reference.css';

const itemOf = (operation: ReferenceOperation) => {
  const { method, path } = operations[operation.id as OperationId];
  return {
    key: operation.id,
    label: (
      <span className="row" lang="en">
        <Tag className="mono" color={method === 'GET' ? 'blue' : method === 'DELETE' ? 'red' : 'green'}>
          {method}
        </Tag>
        <span className="mono">{path}</span>
        <span className="muted">{operation.summary}</span>
        <span className="mono muted">{operation.id}</span>
      </span>
    ),
    children: <OperationView operation={operation} />,
  };
};

export default function ReferencePage() {
  const t = useText();
  const [search, setSearch] = useState('');
  const [isForKeys, setForKeys] = useState(true);
  const shown = reference.filter(({ id, summary }) => {
    const { path, credentials } = operations[id as OperationId];
    const takesKey = credentials.length === 0 || credentials.some((scheme) => scheme === 'apiKey');
    return (
      (takesKey || !isForKeys) &&
      `${id} ${path} ${summary}`.toLowerCase().includes(search.trim().toLowerCase())
    );
  });
  const save = () => void download(urlOf('downloadContract', {}), 'openapi.json');

  return (
    <Page
      title={COMMON.reference}
      description={TEXTS.about}
      actions={
        <Button icon={<DownloadOutlined />} onClick={save}>
          {t(TEXTS.download)}
        </Button>
      }
    >
      <Card classNames={{ body: 'stack tight' }}>
        <p>{t(TEXTS.start)}</p>
        <p>{t(TEXTS.webhooks)}</p>
      </Card>
      <div className="row" role="search">
        <Input
          className="filter-search"
          allowClear
          aria-label={t(FIELD_LABELS.q)}
          placeholder={t(FIELD_LABELS.q)}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Checkbox checked={isForKeys} onChange={({ target }) => setForKeys(target.checked)}>
          {t(TEXTS.forKeys)}
        </Checkbox>
      </div>
      {shown.length === 0 && <Empty description={t(TEXTS.nothing)} />}
      {tags.map((tag) => {
        const items = shown.filter((operation) => operation.tag === tag).map(itemOf);
        return (
          items.length > 0 && (
            <section key={tag}>
              <h2>{t(TAG_TITLES[tag])}</h2>
              <Collapse items={items} />
            </section>
          )
        );
      })}
    </Page>
  );
}
