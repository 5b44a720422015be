import { Card, Collapse, Tag } from 'antd';
import type { Agreement } from '#generated/types';
import { formatInstant } from '#rules/format';
import { PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { endLogin } from '../../api/session';
import { uiHandles } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { Actions, dialog, Loaded, Page, type Action, type AnyRow, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { CONFIRMATION } from './confirmation';
import { Setting } from './Setting';

const TEXTS = {
  title: { zh: '协议与数据', en: 'Agreements and data' },
  agreements: { zh: '协议', en: 'Agreements' },
  accepted: { zh: '已于 {time} 同意', en: 'Accepted {time}' },
  unaccepted: { zh: '尚未同意', en: 'Not accepted yet' },
  earlier: { zh: '旧版', en: 'Earlier text' },
  accept: { zh: '同意现行协议', en: 'Accept the current texts' },
  data: { zh: '我的数据', en: 'Your data' },
  exporting: { zh: '导出全部数据', en: 'Export all data' },
  exportAbout: {
    zh: '一个 ZIP 文件，含账户资料、实名资料、消息、操作记录和每一份证据包。',
    en: "One ZIP file with the account's details, identity documents, messages and audit trail, and every evidence package.",
  },
  export: { zh: '导出', en: 'Export' },
  exportStarted: { zh: '下载已开始', en: 'The download has begun' },
  close: { zh: '注销账户', en: 'Close the account' },
  closeAbout: {
    zh: '账户及其子账户立即停用。{days} 天后，证据文件和个人信息将被永久清除；此前运营者可以恢复账户。日志条目、证据清单、保管链和审计记录会保留，订单、账单和发票也会保留。剩余余额仍可由运营者退还。请先导出数据。',
    en: 'The account and its sub-accounts stop working at once. After {days} {days, plural, one {day} other {days}}, their evidence files and personal data are removed for good; until then the operator can reopen it. Log entries, manifests, custody chains and the audit trail stay, and so do the books: orders, the statement and invoices. The operator can still refund what is left of a balance. Export your data first.',
  },
  closed: { zh: '账户已注销', en: 'The account is closed' },
} satisfies Record<string, Text>;

const EXPORT = dialog('requestExport', {
  description: TEXTS.exportAbout,
  fields: CONFIRMATION,
  done: TEXTS.exportStarted,
  // The link may use the public address, which this browser may be unable to reach.
  onDone: ({ url }) =>
    download(
      `${urlOf('downloadExport', {})}&${url.slice(url.indexOf('ticket=')).split('&')[0]}`,
      'yinzheng-export.zip',
      Infinity,
    ),
});

const closeAccountDialog = (description: Text) =>
  dialog('closeAccount', {
    description,
    fields: CONFIRMATION,
    done: TEXTS.closed,
    isDangerous: true,
    onDone() {
      endLogin();
      uiHandles.get()?.navigate(PAGES.login);
    },
  });

const ACCEPT: Action<AnyRow> = {
  label: TEXTS.accept,
  prominent: true,
  operation: 'acceptAgreements',
  input: () => ({}),
  done: COMMON.saved,
};

function Agreements({ list }: { list: Agreement[] }) {
  const t = useText();
  const items = list.map(({ kind, version, text, isCurrent, acceptedAt }) => ({
    key: kind + version,
    label: (
      <span className="row">
        <b>{t(ENUM_LABELS.AgreementKind[kind])}</b>
        {!isCurrent && <Tag>{t(TEXTS.earlier)}</Tag>}
        {acceptedAt ? (
          <span className="muted">{t(TEXTS.accepted, { time: formatInstant(acceptedAt) })}</span>
        ) : (
          <Tag color="gold">{t(TEXTS.unaccepted)}</Tag>
        )}
      </span>
    ),
    children: <p className="multiline">{t(text)}</p>,
  }));
  return (
    <div className="stack">
      <Collapse items={items} />
      {list.some(({ acceptedAt }) => !acceptedAt) && (
        <div>
          <Actions actions={[ACCEPT]} row={{}} />
        </div>
      )}
    </div>
  );
}

function DocumentsPage() {
  const t = useText();
  const account = useAccount();
  const closeAbout = fill(TEXTS.closeAbout, { days: usePlatform().undoDays });
  return (
    <Page narrow title={TEXTS.title}>
      <Card title={t(TEXTS.agreements)}>
        <Loaded query={useLoad('listAgreements', {})}>{({ list }) => <Agreements list={list} />}</Loaded>
      </Card>
      <Card title={t(TEXTS.data)}>
        <Setting title={t(TEXTS.exporting)} actions={[{ label: TEXTS.export, dialog: EXPORT }]}>
          {t(TEXTS.exportAbout)}
        </Setting>
        {mayCall(account, 'closeAccount') && (
          <Setting
            title={t(TEXTS.close)}
            actions={[{ label: TEXTS.close, dialog: closeAccountDialog(closeAbout) }]}
          >
            {t(closeAbout)}
          </Setting>
        )}
      </Card>
    </Page>
  );
}

export const documents: Resource = {
  name: 'documents',
  title: TEXTS.title,
  tabOf: 'settings',
  list: {
    route: '/accountSetting/basicSetting/userDocument',
    operation: 'listAgreements',
    element: <DocumentsPage />,
  },
};
