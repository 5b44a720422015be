import { Card, Tag } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { enums } from '#generated/enums';
import type { CaseFile } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { PAGES, withQuery } from '#rules/pages';
import type { Text } from '#rules/text';
import { Notice } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { takesEvidence } from '../case-choice';
import { DIGEST_FORM, QuickStart } from '../evidence';
import { ON_SITE_PAGES } from '../on-site';
import { CaseTabs } from './CaseTabs';
import { TEXTS } from './texts';
import './cases.css';

const OTHER_WAYS: { text: Text; path: string; asOne?: 'true' }[] = [
  { text: TEXTS.asOne, path: PAGES.attestFiles, asOne: 'true' },
  { text: TEXTS.digest, path: DIGEST_FORM },
  { text: TEXTS.remoteBrowser, path: PAGES.newRemoteBrowser },
  ...enums.SceneType.map((type) => ({ text: TYPE_TEXTS[type], path: ON_SITE_PAGES[type].record })),
];

function OtherWays({ caseId }: { caseId: string }) {
  const t = useText();
  return (
    <p className="row other-ways">
      <span className="muted">{t(TEXTS.otherWays)}</span>
      {OTHER_WAYS.map(({ text, path, asOne }) => (
        <Link key={path} to={withQuery(path, { caseId, asOne })}>
          {t(text)}
        </Link>
      ))}
    </p>
  );
}

export function CaseLayout({ row, details }: { row: CaseFile; details: ReactNode }) {
  const t = useText();
  const { id: caseId, status, access, members, notes } = row;
  return (
    <div className="case-page with-aside">
      <div className="stack">
        {status !== 'open' && <Notice type="info" text={TEXTS.isOver} />}
        {access === 'read' && <Notice type="info" text={TEXTS.onlyReads} />}
        {takesEvidence(row) && (
          <QuickStart to={{ caseId, staysHere: true }}>
            <OtherWays caseId={caseId} />
          </QuickStart>
        )}
        <CaseTabs row={row} />
      </div>
      <div className="stack case-facts">
        <Card size="small" title={t(TEXTS.facts)}>
          {details}
        </Card>
        <Card size="small" title={t(FIELD_LABELS.members)} classNames={{ body: 'stack tight' }}>
          {members.length === 0 && <p className="muted">{t(TEXTS.onlyMainAccount)}</p>}
          {members.map((member) => (
            <div key={member.memberId} className="row apart">
              {member.name}
              <Tag>{t(ENUM_LABELS.CaseAccess[member.access])}</Tag>
            </div>
          ))}
        </Card>
        {notes && (
          <Card size="small" title={t(TEXTS.notes)}>
            <p className="multiline">{notes}</p>
          </Card>
        )}
      </div>
    </div>
  );
}
