import { EyeOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { useNavigate, useSearchParams } from 'react-router';
import { linkTo, PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { inputFields, OperationForm, Page, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  title: { zh: '调阅证据', en: 'Open evidence' },
  about: {
    zh: '调阅会连同理由记入该证据的保管链，并通知持有人。此后一小时内可以查看和下载，不能修改。',
    en: "Opening enters the evidence's custody chain with your reason, and its holder is told. You can then read and download it for an hour, but not change it.",
  },
  reason: { zh: '理由', en: 'Reason' },
  open: { zh: '调阅', en: 'Open it' },
} satisfies Record<string, Text>;

const FIELDS = inputFields('openEvidence', ['no', { name: 'reason', label: TEXTS.reason }]);

function OpeningPage() {
  const navigate = useNavigate();
  const no = useSearchParams()[0].get('no') ?? undefined;
  return (
    <Page narrow title={TEXTS.title} description={TEXTS.about}>
      <Card>
        <OperationForm
          operation="openEvidence"
          fields={FIELDS}
          initial={{ no }}
          submit={TEXTS.open}
          onDone={({ id }) => navigate(linkTo(PAGES.evidence, { id }))}
        />
      </Card>
    </Page>
  );
}

export const evidenceOpening: Resource = {
  name: 'evidenceOpening',
  title: TEXTS.title,
  icon: <EyeOutlined />,
  group: MENU_GROUPS.operate,
  list: { route: PAGES.adminEvidence, operation: 'openEvidence', element: <OpeningPage /> },
};
