import { Checkbox, Form, Input } from 'antd';
import { Link, useNavigate } from 'react-router';
import * as fields from '#generated/fields';
import type { Lawyer } from '#generated/types';
import { formatInstant } from '#rules/format';
import { linkTo, PAGES, withQuery } from '#rules/pages';
import { AGREEMENT_PAGES } from '#rules/site-pages';
import { notaryId } from '../../../api/session';
import type { AnyRow } from '../../../kit/plain';
import { LINES, OperationForm, resolveFields, type Field } from '../../../kit/plain';
import { useText } from '../../../locales/locale';
import { usePlatform } from '../../../providers/platform';
import { createStore } from '../../../store';
import { CityInput, FieldSelect } from './inputs';
import { rememberCase, sentCases } from './sent-cases';
import { LAWYER_TEXTS } from './texts';

function Consent({ field }: { field: Field }) {
  const t = useText();
  const { path, title } = AGREEMENT_PAGES.privacy;
  const validator = (_rule: unknown, agreed?: boolean) =>
    agreed ? Promise.resolve() : Promise.reject(new Error(t(LAWYER_TEXTS.mustAgree)));
  return (
    <Form.Item name={field.name} valuePropName="checked" rules={[{ validator }]}>
      <Checkbox>
        {t(field.label)}{' '}
        <Link to={withQuery(path, { notaryId: notaryId() })} target="_blank">
          {t(title)}
        </Link>
      </Checkbox>
    </Form.Item>
  );
}

const FIELDS = resolveFields(fields.NewCase, [
  { name: 'name', label: LAWYER_TEXTS.yourName },
  { name: 'phone', label: LAWYER_TEXTS.yourPhone },
  { name: 'email', help: LAWYER_TEXTS.emailHelp },
  { name: 'fid', input: <FieldSelect /> },
  { name: 'city', input: <CityInput /> },
  { name: 'description', input: <Input.TextArea autoSize={{ minRows: 6, maxRows: 16 }} /> },
  { name: 'shareLinks', help: LAWYER_TEXTS.linksHelp, ...LINES },
  { name: 'agreed', label: LAWYER_TEXTS.agree, item: Consent },
]);

/** Kept outside the page, so that choosing a lawyer does not lose what was written. */
const draft = createStore<AnyRow>({});

export function CaseForm({ lawyer, fid }: { lawyer?: Lawyer; fid?: number }) {
  const t = useText();
  const navigate = useNavigate();
  const { service } = usePlatform();
  const sent = sentCases();
  return (
    <aside className="stack">
      <section className="site-card" id="case">
        <h2>{t(LAWYER_TEXTS.send)}</h2>
        <p className="muted">{t(LAWYER_TEXTS.sendAbout)}</p>
        {lawyer && <b>{t(LAWYER_TEXTS.sendTo, { name: lawyer.name })}</b>}
        <OperationForm
          operation="sendCase"
          fields={FIELDS.filter(({ name }) => name !== 'email' || service.email)}
          fixed={{ lawyerId: lawyer?.id }}
          key={fid}
          marksOptional
          initial={{ ...draft.get(), ...(fid && { fid }) }}
          onChange={draft.set}
          submit={LAWYER_TEXTS.send}
          onDone={({ token }) => {
            rememberCase(token);
            draft.set({});
            return navigate(linkTo(PAGES.lawyerCase, { token }));
          }}
        />
      </section>
      {sent.length > 0 && (
        <section className="site-card topic">
          <h2>{t(LAWYER_TEXTS.yours)}</h2>
          <ul>
            {sent.map(({ token, at }) => (
              <li key={token}>
                <Link to={linkTo(PAGES.lawyerCase, { token })}>{formatInstant(at)}</Link>
              </li>
            ))}
          </ul>
        </section>
      )}
    </aside>
  );
}
