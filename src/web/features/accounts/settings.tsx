import { LogoutOutlined, SettingOutlined } from '@ant-design/icons';
import { Card, Tag } from 'antd';
import { DASH, formatInstant } from '#rules/format';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { dialog, listPage, Loaded, Page, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { mayCall, refreshAccount, useAccount } from '../../providers/auth';
import { IdentityCard, VERIFICATION_PAGES } from '../identity';
import { phoneAndCode } from '../sign-in';
import { BindingSettings } from './BindingSettings';
import { CONFIRMATION } from './confirmation';
import { SecondFactorSetting } from './second-factor';
import { Setting } from './Setting';

const TEXTS = {
  title: { zh: '账户设置', en: 'Settings' },
  profile: { zh: '基本资料', en: 'Profile' },
  waysIn: { zh: '登录与安全', en: 'Signing in' },
  ofMain: { zh: '“{name}”的子账户', en: 'A sub-account of "{name}"' },
  rename: { zh: '修改名称', en: 'Change the name' },
  renameAbout: {
    zh: '此后的证据将以新名称封存，已封存的不变。',
    en: 'Later evidence is sealed under the new name. What is sealed already stays as it is.',
  },
  passwordSet: { zh: '已设置', en: 'Set' },
  notSet: { zh: '未设置', en: 'Not set' },
  changePassword: { zh: '修改密码', en: 'Change the password' },
  setPassword: { zh: '设置密码', en: 'Set a password' },
  othersEnd: {
    zh: '其他登录将随之结束，API 密钥不受影响。',
    en: 'Your other logins will end. API keys stay.',
  },
  noPhone: {
    zh: '未绑定。绑定后可用短信登录和找回密码。',
    en: 'None. With one, you can sign in and reset your password by SMS.',
  },
  bindPhone: { zh: '绑定手机号', en: 'Bind a phone' },
  changePhone: { zh: '更换手机号', en: 'Change the phone' },
  operatorAccesses: { zh: '运营者可进入此账户的记录', en: 'When the operator could get in' },
  logins: { zh: '登录设备', en: 'Active logins' },
  loginsAbout: {
    zh: '不认识的登录请立即结束，并修改密码。',
    en: 'End any that you do not know, and change your password.',
  },
  thisOne: { zh: '当前', en: 'This one' },
  end: { zh: '结束登录', en: 'End it' },
  endOthers: { zh: '结束其他登录', en: 'End the others' },
  endQuestion: {
    zh: '对应的浏览器将需要重新登录。',
    en: 'Each of those browsers will have to sign in again.',
  },
  ended: { zh: '已结束', en: 'Ended' },
} satisfies Record<string, Text>;

const RENAME = dialog('renameAccount', {
  description: TEXTS.renameAbout,
  fields: ['displayName'],
  done: COMMON.saved,
  onDone: refreshAccount,
});
const PASSWORD = dialog('changePassword', {
  description: TEXTS.othersEnd,
  fields: [...CONFIRMATION, 'newPassword'],
  done: COMMON.saved,
  onDone: refreshAccount,
});
const PHONE = dialog('bindPhone', {
  fields: [...phoneAndCode('sendPhoneCode'), ...CONFIRMATION],
  done: COMMON.saved,
});

function SettingsPage() {
  const t = useText();
  const account = useAccount();
  const profile = useLoad('getProfile', {});
  if (!account) return null;
  const { displayName, loginName, role, holderName, holderVerified } = account;
  const mayRename = mayCall(account, 'renameAccount') && !holderVerified;
  return (
    <Page narrow title={TEXTS.title}>
      <Card title={t(TEXTS.profile)}>
        <Setting
          title={t(FIELD_LABELS.displayName)}
          actions={[mayRename && { label: TEXTS.rename, dialog: RENAME }]}
        >
          {displayName}
        </Setting>
        <Setting title={t(FIELD_LABELS.loginName)}>
          {loginName} ·{' '}
          {role === 'subAccount' ? t(TEXTS.ofMain, { name: holderName }) : t(ENUM_LABELS.Role[role])}
        </Setting>
      </Card>
      {mayCall(account, 'getIdentity') && <IdentityCard />}
      <Card title={t(TEXTS.waysIn)}>
        <Loaded query={profile}>
          {({ hasPassword, phone, hasSecondFactor, bindings, operatorAccesses = [] }) => (
            <>
              <Setting
                title={t(FIELD_LABELS.password)}
                actions={[
                  { label: hasPassword ? TEXTS.changePassword : TEXTS.setPassword, dialog: PASSWORD },
                ]}
              >
                {t(hasPassword ? TEXTS.passwordSet : TEXTS.notSet)}
              </Setting>
              <Setting
                title={t(FIELD_LABELS.phone)}
                actions={[{ label: phone ? TEXTS.changePhone : TEXTS.bindPhone, dialog: PHONE }]}
              >
                {phone ?? t(TEXTS.noPhone)}
              </Setting>
              <SecondFactorSetting isOn={hasSecondFactor} />
              <BindingSettings bindings={bindings} />
              {operatorAccesses.length > 0 && (
                <Setting title={t(TEXTS.operatorAccesses)}>
                  {operatorAccesses.map(({ way, at }) => (
                    <span key={way + at}>
                      {formatInstant(at)} · {t(ENUM_LABELS.OperatorWay[way])}
                      <br />
                    </span>
                  ))}
                </Setting>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

export const settings: Resource = {
  name: 'settings',
  title: TEXTS.title,
  icon: <SettingOutlined />,
  group: MENU_GROUPS.account,
  list: { route: PAGES.settings, operation: 'getProfile', element: <SettingsPage /> },
  create: VERIFICATION_PAGES,
};

const ENDING = { question: TEXTS.endQuestion, done: TEXTS.ended };

export const logins: Resource = {
  name: 'logins',
  title: TEXTS.logins,
  tabOf: 'settings',
  list: listPage('listLogins', {
    route: '/accountSetting/basicSetting/logins',
    description: TEXTS.loginsAbout,
    columns: [
      {
        name: 'client',
        render: ({ client = DASH, isCurrent }, t) => (
          <>
            {client} {isCurrent && <Tag color="blue">{t(TEXTS.thisOne)}</Tag>}
          </>
        ),
      },
      'networkAddress',
      { name: 'way', from: 'md' },
      { name: 'createdAt', from: 'lg', sortable: true },
      { name: 'lastUsedAt', from: 'sm' },
    ],
    actions: [
      {
        label: TEXTS.end,
        icon: <LogoutOutlined />,
        when: ({ isCurrent }) => !isCurrent,
        operation: 'endLogin',
        ...ENDING,
      },
    ],
    pageActions: [
      { label: TEXTS.endOthers, prominent: true, operation: 'endOtherLogins', input: () => ({}), ...ENDING },
    ],
  }),
};
