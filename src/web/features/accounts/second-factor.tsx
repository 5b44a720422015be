import type { SecondFactorSecret } from '#generated/types';
import type { Text } from '#rules/text';
import { Code, dialog, inputFields, LinkCode, OperationForm } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { CONFIRMATION } from './confirmation';
import { Setting } from './Setting';

const TEXTS = {
  title: { zh: '二次验证', en: 'Second factor' },
  on: {
    zh: '已开启。登录时还需输入身份验证器中的动态验证码。',
    en: 'On. Signing in also takes a code from your authenticator app.',
  },
  off: { zh: '未开启。建议工作人员开启。', en: 'Off. Staff should turn it on.' },
  turnOn: { zh: '开启', en: 'Turn on' },
  turnOff: { zh: '关闭', en: 'Turn off' },
  turningOn: { zh: '开启二次验证', en: 'Turn on the second factor' },
  turningOff: { zh: '关闭二次验证', en: 'Turn off the second factor' },
  scan: {
    zh: '用身份验证器应用扫描，或手动输入密钥，再填入它显示的验证码。其他登录将随之结束。',
    en: 'Scan this with an authenticator app, or type the secret in. Then enter the code that it shows. Your other logins will end.',
  },
  secret: { zh: '身份验证器的二维码', en: 'QR code for an authenticator app' },
} satisfies Record<string, Text>;

const FIELDS = inputFields('enableSecondFactor', ['totp']);

function Enrolment({ result: { uri, secret }, onDone }: { result: SecondFactorSecret; onDone: () => void }) {
  const t = useText();
  return (
    <div className="stack">
      <p>{t(TEXTS.scan)}</p>
      <div className="stack tight centered">
        <LinkCode url={uri} label={t(TEXTS.secret)} />
        <Code>{secret}</Code>
      </div>
      <OperationForm operation="enableSecondFactor" fields={FIELDS} submit={TEXTS.turnOn} onDone={onDone} />
    </div>
  );
}

const TURN_ON = {
  label: TEXTS.turnOn,
  dialog: dialog('startSecondFactor', { title: TEXTS.turningOn, fields: CONFIRMATION, result: Enrolment }),
};
const TURN_OFF = {
  label: TEXTS.turnOff,
  dialog: dialog('disableSecondFactor', {
    title: TEXTS.turningOff,
    fields: ['totp'],
    done: COMMON.saved,
    isDangerous: true,
  }),
};

export function SecondFactorSetting({ isOn }: { isOn: boolean }) {
  const t = useText();
  return (
    <Setting title={t(TEXTS.title)} actions={[isOn ? TURN_OFF : TURN_ON]}>
      {t(isOn ? TEXTS.on : TEXTS.off)}
    </Setting>
  );
}
