import { Checkbox, Select } from 'antd';
import { useSearchParams } from 'react-router';
import { formatYuan } from '#rules/money';
import { useLoad } from '../../api/use-load';
import { Actions, dialog, FormField, Loaded, type Control, type Field } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { NEW_HEADER_FIELDS } from './headers';
import { INVOICE_TEXTS as TEXTS } from './texts';

/** The most that any installation's page size allows. */
const FULL_PAGE = { pageSize: 100 };

export function HeaderInput({ id, value, onChange }: Control<string>) {
  const t = useText();
  const add = {
    label: TEXTS.addHeader,
    prominent: true,
    dialog: dialog('createInvoiceHeader', {
      fields: NEW_HEADER_FIELDS,
      onDone: (header) => onChange?.(header.id),
    }),
  };
  return (
    <Loaded query={useLoad('listInvoiceHeaders', FULL_PAGE)}>
      {({ list }) => (
        <div className="row">
          <Select
            {...{ id, value, onChange }}
            style={{ flex: '1 1 200px', minWidth: 0 }}
            options={list.map((header) => ({
              value: header.id,
              label: `${header.buyerName} · ${t(ENUM_LABELS.InvoiceType[header.invoiceType])}`,
            }))}
          />
          <Actions quiet actions={[add]} row={{}} />
        </div>
      )}
    </Loaded>
  );
}

function OrdersInput({ id, value = [], onChange }: Control<string[]>) {
  const t = useText();
  return (
    <Loaded query={useLoad('listOrders', { invoiceable: true, ...FULL_PAGE })}>
      {({ list }) => {
        if (list.length === 0) return <p className="muted">{t(TEXTS.noOrders)}</p>;
        const options = list.map((order) => ({
          value: order.id,
          label: `${formatYuan(order.invoiceable)} · ${order.no}`,
        }));
        const total = list.reduce(
          (sum, order) => sum + (value.includes(order.id) ? order.invoiceable : 0),
          0,
        );
        return (
          <div id={id} className="stack tight">
            <Checkbox.Group className="choices" {...{ options, value, onChange }} />
            <b>{t(TEXTS.total, { amount: formatYuan(total) })}</b>
          </div>
        );
      }}
    </Loaded>
  );
}

/** An order's page leads here with that order chosen. */
export function OrdersItem({ field }: { field: Field }) {
  const initial = useSearchParams()[0].getAll('order');
  return <FormField field={{ ...field, initial, input: <OrdersInput /> }} />;
}
