import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { GuidedRecordingDetail } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { LinkCode, Loaded, LocalLinkNotice } from '../../kit';
import { useText } from '../../locales/locale';
import { Checklist } from './Checklist';
import { HandIn } from './HandIn';
import { Outcome } from './Outcome';
import { TEXTS } from './texts';
import { useGuide } from './use-guide';
import './guided.css';

export function RecordingLayout({ row, details }: { row: GuidedRecordingDetail; details: ReactNode }) {
  const t = useText();
  const { token, link } = row;
  return (
    <>
      <Loaded query={useGuide(token)}>
        {(guide) =>
          guide.status === 'waiting' ? (
            <div className="guided-ways">
              <Card title={t(TEXTS.scan)} classNames={{ body: 'stack centered' }}>
                <LinkCode url={link.url} label={t(TEXTS.scan)} size={220} />
                <p>{t(TEXTS.scanAbout)}</p>
                <LocalLinkNotice link={link} />
                <Link to={linkTo(PAGES.guidedPhone, { token })}>{t(TEXTS.openHere)}</Link>
              </Card>
              <Card title={t(TEXTS.uploadHere)} classNames={{ body: 'stack' }}>
                <Checklist {...{ token, guide }} />
                <HandIn {...{ token, guide }} />
              </Card>
            </div>
          ) : (
            <Outcome guide={guide} />
          )
        }
      </Loaded>
      <Card>{details}</Card>
    </>
  );
}
