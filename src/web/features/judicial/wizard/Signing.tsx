import { CheckOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Card, Form, Radio, Tabs } from 'antd';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Link } from 'react-router';
import SignaturePad from 'signature_pad';
import type { FormKind, JudicialOrderDetail, OrderSignature } from '#generated/types';
import { FORM_TEXTS } from '#rules/judicial-texts';
import { JUDICIAL_PAGES, PAGES, withQuery } from '#rules/pages';
import { fill } from '#rules/text';
import { call, urlOf } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { inputFields, Loaded, Notice, refreshData, showAtFields, type Control } from '../../../kit';
import { useText } from '../../../locales/locale';
import { CodeItem } from '../../sign-in';
import { PdfView } from '../PdfView';
import { TEXTS } from '../texts';
import { useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';

/** Its value is a PNG as a data URL. */
function SignatureInput({ id, onChange }: Control<string | undefined>) {
  const t = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(undefined);
  const report = useEffectEvent((drawing: string | undefined) => onChange?.(drawing));

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    Object.assign(element, { width: element.offsetWidth * 2, height: element.offsetHeight * 2 });
    element.getContext('2d')?.scale(2, 2);
    const made = (pad.current = new SignaturePad(element, { minWidth: 1.2, maxWidth: 3 }));
    made.addEventListener('endStroke', () => report(made.toDataURL()));
    report(undefined);
    return () => made.off();
  }, []);

  function clear() {
    pad.current?.clear();
    onChange?.(undefined);
  }

  return (
    <div className="stack tight">
      <canvas
        id={id}
        ref={canvas}
        className="signature-pad"
        role="img"
        aria-label={t(WIZARD_TEXTS.padLabel)}
      />
      <div>
        <Button size="small" onClick={clear}>
          {t(WIZARD_TEXTS.again)}
        </Button>
      </div>
    </div>
  );
}

const SIGNATURE = inputFields('signJudicialOrder', [
  'smsCode',
  { name: 'drawing', label: WIZARD_TEXTS.drawn },
]);

function GeneratedStamp() {
  const t = useText();
  return (
    <Loaded query={useLoad('getApplicantSeal', {})}>
      {({ imgUrl }) => <img className="stamp-picture" src={imgUrl} alt={t(WIZARD_TEXTS.generated)} />}
    </Loaded>
  );
}

function SignatureForm({
  order: { id, version, service, firmName },
  phone,
  unread,
}: {
  order: JudicialOrderDetail;
  phone: string;
  unread: string[];
}) {
  const t = useText();
  const [form] = Form.useForm<Pick<OrderSignature, 'drawing' | 'smsCode' | 'codeTicket'>>();
  const [isDrawn, setDrawn] = useState(true);
  const { draft, clear } = useDraft(service);
  const [code] = SIGNATURE;
  const { mutate, isPending } = useMutation({
    mutationFn: () => call('signJudicialOrder', { ...form.getFieldsValue(), id, version }),
    onSuccess: () => draft.orderId === id && clear(),
    onError: (error) => showAtFields(form, SIGNATURE, error) || showError(error),
    onSettled: refreshData,
  });
  const ways = [
    { value: true, label: t(WIZARD_TEXTS.drawn) },
    { value: false, label: t(firmName ? WIZARD_TEXTS.firmSeal : WIZARD_TEXTS.generated) },
  ];
  return (
    <Form
      form={form}
      layout="vertical"
      style={{ maxWidth: 480 }}
      onFinish={() => isPending || unread.length > 0 || mutate()}
    >
      <Form.Item>
        <Radio.Group
          optionType="button"
          options={ways}
          value={isDrawn}
          onChange={({ target }) => setDrawn(Boolean(target.value))}
        />
      </Form.Item>
      {isDrawn ? (
        <Form.Item
          name="drawing"
          rules={[{ required: true, message: t(WIZARD_TEXTS.drawFirst), validateTrigger: [] }]}
        >
          <SignatureInput />
        </Form.Item>
      ) : (
        <Form.Item>
          <GeneratedStamp />
        </Form.Item>
      )}
      {code && (
        <CodeItem
          field={{ ...code, label: fill(WIZARD_TEXTS.codeTo, { phone }) }}
          ticket="codeTicket"
          send={() => call('sendSignatureCode', { id })}
        />
      )}
      <div className="row">
        <Button type="primary" htmlType="submit" loading={isPending} disabled={unread.length > 0}>
          {t(WIZARD_TEXTS.signAll)}
        </Button>
        {unread.length > 0 && (
          <span className="muted">{t(WIZARD_TEXTS.unread, { names: unread.join(' · ') })}</span>
        )}
      </div>
    </Form>
  );
}

export function Signing({ order }: { order: JudicialOrderDetail }) {
  const t = useText();
  const { id, version, forms, service, caseId } = order;
  const [read, setRead] = useState<FormKind[]>([]);
  const [shown, show] = useState<string | undefined>(forms[0]);
  const isDrafted = useDraft(service).draft.orderId === id;
  const tabs = forms.map((kind) => ({
    key: kind,
    label: t(FORM_TEXTS[kind]),
    icon: read.includes(kind) && <CheckOutlined aria-hidden />,
    children: (
      <PdfView
        url={urlOf('downloadOrderForm', { id, kind })}
        name={t(FORM_TEXTS[kind])}
        version={version}
        onShown={() => setRead((earlier) => [...earlier, kind])}
      />
    ),
  }));
  const waiting = forms.filter((kind) => !read.includes(kind));
  const unread = waiting.map((kind) => t(FORM_TEXTS[kind]));
  const next = waiting.find((kind) => kind !== shown);
  return (
    <>
      <Card classNames={{ body: 'stack tight' }}>
        <Tabs items={tabs} activeKey={shown} onChange={show} />
        <div className="row">
          {next && (
            <Button
              type="primary"
              disabled={waiting.some((kind) => kind === shown)}
              onClick={() => show(next)}
            >
              {t(WIZARD_TEXTS.readNext, { name: t(FORM_TEXTS[next]) })}
            </Button>
          )}
          {isDrafted && (
            <Link to={withQuery(JUDICIAL_PAGES[service].form, { caseId })}>{t(WIZARD_TEXTS.change)}</Link>
          )}
        </div>
      </Card>
      <Card>
        <Loaded query={useLoad('getProfile', {})}>
          {({ phone }) =>
            phone ? (
              <SignatureForm {...{ order, phone, unread }} />
            ) : (
              <Notice type="warning" text={WIZARD_TEXTS.noPhone}>
                <Link to={PAGES.settings}>{t(TEXTS.toSettings)}</Link>
              </Notice>
            )
          }
        </Loaded>
      </Card>
    </>
  );
}
