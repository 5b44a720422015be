import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card, Tag, Timeline } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type {
  JudicialMove,
  JudicialOrderDetail,
  JudicialStatus,
  OrderDocument,
  OrderEvent,
  OrderItem,
} from '#generated/types';
import { OUTCOME_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { STEP_TEXTS } from '#rules/judicial-texts';
import { linkTo, PAGES } from '#rules/pages';
import { urlOf } from '../../../api/client';
import { useLoad } from '../../../api/use-load';
import { Loaded, Notice, Rows, rowsTable } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { AGENT_TEXTS, TEXTS } from '../texts';
import { downloadDocument } from './fields';
import '../judicial.css';

export const VERDICT = {
  name: 'verdict',
  width: 110,
  colors: { verified: 'green', unknownSigner: 'red', altered: 'red', unreadable: 'red' },
} as const;

function ItemName({ id, name, no, step, outcome }: OrderItem) {
  const t = useText();
  return (
    <>
      <div className="row">
        {step && <Tag>{t(STEP_TEXTS[step])}</Tag>}
        <Link to={linkTo(PAGES.examination, { id })}>{name}</Link>
        {outcome === 'partial' && <Tag color="volcano">{t(OUTCOME_TEXTS.partial)}</Tag>}
      </div>
      <p className="muted mono">{no}</p>
    </>
  );
}

const ITEMS = rowsTable('listOrderItems', {
  columns: [
    { name: 'name', render: (item) => <ItemName {...item} /> },
    { name: 'type', width: 110, from: 'md' },
    VERDICT,
  ],
});

function OfficeCard({ id }: { id: string }) {
  const t = useText();
  return (
    <Card title={t(TEXTS.office)}>
      <Loaded query={useLoad('getOrderOffice', { id })}>
        {({ office }) => (
          <div className="stack tight">
            <b>{office.officeName}</b>
            <p>
              {office.officeAddress} · {office.phone}
            </p>
            <p>
              <a href={urlOf('downloadOfficeCertificate', { id: office.id })}>{t(TEXTS.officeCertificate)}</a>{' '}
              <span className="muted">{office.isSelfIssued && t(TEXTS.selfIssued)}</span>
            </p>
          </div>
        )}
      </Loaded>
    </Card>
  );
}

function Documents({ documents }: { documents: OrderDocument[] }) {
  const t = useText();
  return (
    <ul className="order-documents">
      {documents.map((document) => (
        <li key={document.id}>
          <span>
            {document.name} <span className="muted">{t(ENUM_LABELS.DocumentKind[document.kind])}</span>
          </span>
          <Button
            type="text"
            size="small"
            icon={<DownloadOutlined />}
            aria-label={t(TEXTS.download, { name: document.name })}
            onClick={() => void downloadDocument(document)}
          />
        </li>
      ))}
    </ul>
  );
}

function Events({ events }: { events: OrderEvent[] }) {
  const t = useText();
  const items = events.map(({ move, at, actorName, isByOffice, note, confirmsAuthority }, position) => ({
    key: String(position),
    color: move === 'message' ? 'gray' : 'blue',
    children: (
      <>
        <b>{t(ENUM_LABELS.JudicialMove[move])}</b>
        {note && <p className="multiline">{note}</p>}
        {confirmsAuthority && <p>{t(AGENT_TEXTS.confirmedEvent)}</p>}
        <p className="muted">
          {[isByOffice && t(TEXTS.office), actorName ?? t(TEXTS.platform), formatInstant(at)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </>
    ),
  }));
  return <Timeline items={[...items].reverse()} />;
}

/** For each status in which an order waits or has stopped, the moves whose note gives the reason. */
const EXPLAINED_BY: Partial<Record<JudicialStatus, JudicialMove>> = {
  incomplete: 'askForMore',
  supplementing: 'askForMore',
  refused: 'refuse',
  failedCheck: 'failCheck',
};

/** What the platform has not checked, and the office must. */
function Standing({ row }: { row: JudicialOrderDetail }) {
  const t = useText();
  const { applicantName: applicant, agentName: agent = '', firmName: firm, isByOperator, events } = row;
  const isConfirmed = events.some(({ confirmsAuthority }) => confirmsAuthority);
  return (
    <>
      {firm && (
        <Notice
          type={isConfirmed ? 'success' : 'info'}
          text={AGENT_TEXTS.byAgent}
          values={{ applicant, agent }}
        >
          {t(isConfirmed ? AGENT_TEXTS.confirmed : AGENT_TEXTS.unconfirmed)}
        </Notice>
      )}
      {isByOperator && <Notice type="info" text={TEXTS.byOperator} values={{ name: firm ?? applicant }} />}
    </>
  );
}

export function JudicialLayout({
  row,
  details,
  children,
}: {
  row: JudicialOrderDetail;
  details: ReactNode;
  children?: ReactNode;
}) {
  const t = useText();
  const { id, events, answers, documents } = row;
  const reason = events.findLast(({ move }) => move === EXPLAINED_BY[row.status]);
  return (
    <>
      {reason && (
        <Notice type="warning" text={ENUM_LABELS.JudicialMove[reason.move]}>
          <span className="multiline">{reason.note}</span>
        </Notice>
      )}
      <Standing row={row} />
      <div className="with-aside">
        <div className="stack">
          {children}
          <Card title={t(TEXTS.facts)}>{details}</Card>
          {row.itemCount > 0 && (
            <Card title={t(TEXTS.evidence)}>
              <Rows list={ITEMS} input={{ id }} isPolled={row.isBusy} />
            </Card>
          )}
          {answers.length > 0 && (
            <Card title={t(TEXTS.answers)} classNames={{ body: 'stack tight' }}>
              {answers.map(({ question, answer }) => (
                <div key={question}>
                  <p className="muted">{question}</p>
                  <p className="multiline">{answer}</p>
                </div>
              ))}
            </Card>
          )}
        </div>
        <div className="stack">
          {documents.length > 0 && (
            <Card title={t(TEXTS.documents)}>
              <Documents documents={documents} />
            </Card>
          )}
          <Card title={t(TEXTS.timeline)}>
            <Events events={events} />
          </Card>
          <OfficeCard id={id} />
        </div>
      </div>
    </>
  );
}
