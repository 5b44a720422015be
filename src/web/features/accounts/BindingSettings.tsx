import { enums } from '#generated/enums';
import type { Binding, SignInWays, ThirdParty } from '#generated/types';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { dialog, Loaded, type Action, type AnyRow } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { redirectToProvider, wechatAdvice } from '../sign-in';
import { CONFIRMATION } from './confirmation';
import { Setting } from './Setting';

const TEXTS = {
  bind: { zh: '绑定', en: 'Bind' },
  rebind: { zh: '换绑', en: 'Replace' },
  unbind: { zh: '解绑', en: 'Unbind' },
  unbound: { zh: '已解绑', en: 'Unbound' },
  none: { zh: '未绑定', en: 'Not bound' },
  bound: { zh: '已绑定 {name}', en: 'Bound {name}' },
  leaving: {
    zh: '提交后将前往对方的页面完成授权。',
    en: "You will go to the provider's page to approve it.",
  },
  question: { zh: '解绑后不能再用它登录。', en: 'You will no longer be able to sign in with it.' },
} satisfies Record<string, Text>;

function actionsFor(provider: ThirdParty, isBound: boolean, ways: SignInWays): Action<AnyRow>[] {
  const input = () => ({ provider });
  const intent = isBound ? 'rebindThirdParty' : 'bindThirdParty';
  const start = dialog('startBinding', {
    description: (provider === 'wechat' && wechatAdvice(ways)) || TEXTS.leaving,
    fields: CONFIRMATION,
    done: false,
    onDone: (link) => redirectToProvider(link, { intent }),
  });
  return [
    { label: isBound ? TEXTS.rebind : TEXTS.bind, input, dialog: start },
    {
      label: TEXTS.unbind,
      input,
      when: () => isBound,
      operation: 'unbindThirdParty',
      question: TEXTS.question,
      done: TEXTS.unbound,
    },
  ];
}

/** One line for each provider that the platform has set up. */
export function BindingSettings({ bindings }: { bindings: Binding[] }) {
  const t = useText();
  return (
    <Loaded query={useLoad('getSignInWays', {})}>
      {(offered) =>
        enums.BindingProvider.map((provider) => {
          const binding = bindings.find((candidate) => candidate.provider === provider);
          if (provider === 'bridge' ? !binding : !offered.ways.includes(provider)) return null;
          const title = (provider === 'oidc' && offered.oidcName) || t(ENUM_LABELS.BindingProvider[provider]);
          return (
            <Setting
              key={provider}
              title={title}
              actions={provider === 'bridge' ? [] : actionsFor(provider, binding !== undefined, offered)}
            >
              {binding ? t(TEXTS.bound, { name: binding.name ?? '' }) : t(TEXTS.none)}
            </Setting>
          );
        })
      }
    </Loaded>
  );
}
