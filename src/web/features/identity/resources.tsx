import { CheckOutlined, CloseOutlined, EyeOutlined, IdcardOutlined, StopOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Card, Image } from 'antd';
import type { ReactNode } from 'react';
import type { Verification } from '#generated/types';
import { PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { Code, dialog, listPage, showPage, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { VERIFICATION_FIELDS, VERIFICATION_STATUS } from './fields';
import { IDENTITY_TEXTS as TEXTS } from './texts';

const ROUTES = { list: PAGES.adminVerifications, show: '/admin/verifications/:id' } as const;

/** Revealed identity data is kept in component state only, never in the query cache. */
function ReviewLayout({ row, details }: { row: Verification; details: ReactNode }) {
  const t = useText();
  const reveal = useMutation({
    mutationFn: () => call('revealVerification', { id: row.id }),
    onError: showError,
    gcTime: 0,
  });
  return (
    <div className="two-columns cards">
      <Card>{details}</Card>
      <Card classNames={{ body: 'stack' }}>
        <p className="muted">{t(TEXTS.revealAbout)}</p>
        {reveal.data ? (
          <>
            <Code>{reveal.data.number}</Code>
            {reveal.data.pictures.map((picture, index) => (
              <Image key={index} src={picture} alt={t(TEXTS.picture, { position: index + 1 })} />
            ))}
          </>
        ) : (
          <div>
            <Button icon={<EyeOutlined />} loading={reveal.isPending} onClick={() => reveal.mutate()}>
              {t(TEXTS.reveal)}
            </Button>
          </div>
        )}
      </Card>
    </div>
  );
}

const REFUSAL = {
  fields: [{ name: 'reason', label: TEXTS.reason, help: TEXTS.reasonHelp }],
  done: TEXTS.decided,
  isDangerous: true,
} as const;
const isPending = ({ status }: Verification) => status === 'pending';

const reviews: Resource = {
  name: 'reviews',
  title: TEXTS.reviews,
  icon: <IdcardOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listVerifications', {
    route: ROUTES.list,
    description: TEXTS.reviewsAbout,
    columns: [
      { name: 'legalName', label: TEXTS.name, linksTo: ROUTES.show },
      { name: 'method', from: 'md' },
      { name: 'loginName', from: 'lg' },
      VERIFICATION_STATUS,
      { name: 'createdAt', from: 'sm', sortable: true },
    ],
    filters: ['q', 'status', 'method'],
  }),
  show: showPage('getVerification', {
    route: ROUTES.show,
    title: ({ legalName }) => legalName,
    layout: ReviewLayout,
    fields: [...VERIFICATION_FIELDS, 'loginName'],
    actions: [
      {
        label: TEXTS.approve,
        icon: <CheckOutlined />,
        prominent: true,
        when: isPending,
        dialog: dialog('approveVerification', {
          description: ({ legalName, isOwn }: Verification) =>
            isOwn ? TEXTS.approveOwnAbout : fill(TEXTS.approveAbout, { name: legalName }),
          done: TEXTS.decided,
        }),
      },
      {
        label: TEXTS.reject,
        icon: <CloseOutlined />,
        prominent: true,
        when: isPending,
        dialog: dialog('rejectVerification', REFUSAL),
      },
      {
        label: TEXTS.revoke,
        icon: <StopOutlined />,
        when: ({ status }) => status === 'approved',
        dialog: dialog('revokeVerification', REFUSAL),
      },
    ],
  }),
};

export const resources = [reviews];
