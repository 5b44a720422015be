import { Button, Card, Empty } from 'antd';
import { Link, useLocation } from 'react-router';
import * as fields from '#generated/fields';
import { PAGES, withQuery } from '#rules/pages';
import { mayBeSignedIn } from '../../api/session';
import { useLoad } from '../../api/use-load';
import { Details, Loaded, Page, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { LoginPage } from '../sign-in';
import { DOWNLOAD_INVOICE, INVOICE_STATUS } from './fields';
import { INVOICE_TEXTS as TEXTS } from './texts';

const FIELDS = resolveFields(fields.Invoice, [INVOICE_STATUS, 'amount', 'invoiceNo', 'createdAt']);

function Invoices() {
  const t = useText();
  const query = useLoad('listInvoices', {});
  const links = (
    <>
      <Link to={PAGES.applyForInvoice}>{t(TEXTS.apply)}</Link> ·{' '}
      <Link to={PAGES.invoices}>{t(TEXTS.all)}</Link>
    </>
  );
  return (
    <Page narrow title={TEXTS.title} actions={links}>
      <Loaded query={query}>
        {({ list }) =>
          list.length === 0 ? (
            <Empty description={t(TEXTS.none)} />
          ) : (
            list.map((invoice) => (
              <Card
                key={invoice.id}
                title={<Link to={withQuery(PAGES.invoice, { id: invoice.id })}>{invoice.buyerName}</Link>}
                classNames={{ body: 'stack tight' }}
              >
                <Details fields={FIELDS} row={invoice} />
                {DOWNLOAD_INVOICE.when(invoice) && (
                  <Button onClick={() => void DOWNLOAD_INVOICE.run(invoice)}>{t(TEXTS.download)}</Button>
                )}
              </Card>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}

/** A small page for phones. It shows the sign-in in place instead of redirecting. */
export default function PhoneInvoicesPage() {
  const { pathname } = useLocation();
  return mayBeSignedIn() ? <Invoices /> : <LoginPage to={pathname} />;
}
