import { Checkbox, Form } from 'antd';
import { Link } from 'react-router';
import type { AgreementKind } from '#generated/types';
import { withQuery } from '#rules/pages';
import { AGREEMENT_PAGES } from '#rules/site-pages';
import { notaryId } from '../../api/session';
import type { Field } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { SIGN_IN_TEXTS as TEXTS } from './texts';

function Agreed({ field }: { field: Field }) {
  const t = useText();
  const link = (kind: AgreementKind) => (
    <Link to={withQuery(AGREEMENT_PAGES[kind].path, { notaryId: notaryId() })} target="_blank">
      {t(ENUM_LABELS.AgreementKind[kind])}
    </Link>
  );
  const validator = (_rule: unknown, agreed?: boolean) =>
    agreed ? Promise.resolve() : Promise.reject(new Error(t(TEXTS.mustAgree)));
  return (
    <Form.Item name={field.name} valuePropName="checked" rules={[{ validator }]}>
      <Checkbox>
        {t(TEXTS.agree)} {link('agreement')} {t(TEXTS.and)} {link('privacy')}
      </Checkbox>
    </Form.Item>
  );
}

export const HOLDER_NAME = {
  name: 'displayName',
  label: TEXTS.holderName,
  help: TEXTS.holderNameHelp,
} as const;
export const AGREED = { name: 'agreed', label: TEXTS.agree, item: Agreed } as const;
