import { Alert, Form, Radio } from 'antd';
import type { RechargeMethod } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { IS_IN_WECHAT } from '../../device';
import { Details, FormField, Loaded, Notice, PictureInput, rowFields, type Field } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { METHOD } from './fields';
import { MONEY_TEXTS as TEXTS } from './texts';

const BANK_FIELDS = rowFields('getRechargeWays', ['bankAccountName', 'bankName', 'bankAccountNo']);

const useIsTransfer = () => Form.useWatch<RechargeMethod | undefined>('method') === 'bank';

function MethodItem({ field }: { field: Field }) {
  const t = useText();
  const isTransfer = useIsTransfer();
  const { contact } = usePlatform();
  return (
    <Loaded query={useLoad('getRechargeWays', {})}>
      {(ways) => {
        const options = ways.methods.map((value) => ({ value, label: t(ENUM_LABELS.RechargeMethod[value]) }));
        const initial = IS_IN_WECHAT && ways.methods.includes('wechat') ? 'wechat' : ways.methods[0];
        return (
          <>
            <FormField field={{ ...field, initial, input: <Radio.Group options={options} /> }} />
            {options.length === 0 && (
              <Notice className="spaced" type="warning" text={TEXTS.noWays}>
                {[contact.telephone, contact.mailAddress].filter(Boolean).join(' · ') || undefined}
              </Notice>
            )}
            {isTransfer && (
              <Alert
                className="spaced"
                message={t(TEXTS.transferFirst)}
                description={<Details fields={BANK_FIELDS} row={ways} />}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function OnlyForTransfer({ field }: { field: Field }) {
  return useIsTransfer() && <FormField field={{ ...field, required: true }} />;
}

export const RECHARGE_FIELDS = [
  'amount',
  { ...METHOD, item: MethodItem },
  { name: 'payerName', item: OnlyForTransfer },
  { name: 'voucherId', item: OnlyForTransfer, input: <PictureInput /> },
] as const;
