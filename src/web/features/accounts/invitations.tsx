import { UserAddOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { formatYuan } from '#rules/money';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Code, LinkCode, listPage, Loaded, LocalLinkNotice, Notice, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  title: { zh: '邀请好友', en: 'Invite friends' },
  about: {
    zh: '通过您的链接、二维码或邀请码注册的人会列在下面。',
    en: 'Those who register by your link, QR code or invitation code are listed below.',
  },
  link: { zh: '邀请链接', en: 'Link' },
  code: { zh: '邀请码', en: 'Invitation code' },
  reward: {
    zh: '每位好友通过实名认证后，您获得 {reward} 奖励。',
    en: 'You get {reward} for each friend whose name is verified.',
  },
  closed: {
    zh: '本平台目前未开放注册，邀请暂时无法使用。',
    en: 'Registration is closed at present, so an invitation will not work.',
  },
} satisfies Record<string, Text>;

function InvitationCard() {
  const t = useText();
  const reward = useLoad('getPriceRules', {}).data?.invitationReward ?? 0;
  const isClosed = useLoad('getSignInWays', {}).data?.registrationOpen === false;
  return (
    <Card classNames={{ body: 'stack' }}>
      {isClosed && <Notice type="warning" text={TEXTS.closed} />}
      <Loaded query={useLoad('getInvitation', {})}>
        {({ code, link }) => (
          <div className="row invitation">
            <LinkCode url={link.url} label={t(TEXTS.link)} size={140} />
            <div className="stack tight">
              <p>
                <b>{t(TEXTS.link)}</b> <Code>{link.url}</Code>
              </p>
              <p>
                <b>{t(TEXTS.code)}</b> <Code>{code}</Code>
              </p>
              {reward > 0 && <p>{t(TEXTS.reward, { reward: formatYuan(reward) })}</p>}
              <LocalLinkNotice link={link} />
            </div>
          </div>
        )}
      </Loaded>
    </Card>
  );
}

export const invitations: Resource = {
  name: 'invitations',
  title: TEXTS.title,
  icon: <UserAddOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listInvited', {
    route: '/accountSetting/InviteFriends',
    description: TEXTS.about,
    header: InvitationCard,
    columns: ['displayName', 'verified', 'reward', { name: 'createdAt', sortable: true }],
  }),
};
