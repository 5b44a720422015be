import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Exhibit, ExhibitCheck } from '#generated/types';
import { urlOf } from '../../api/client';
import { Notice } from '../../kit';
import { useText } from '../../locales/locale';
import { evidenceLink, iconOf } from '../evidence';
import { writeRange } from './pages/page-range';
import { FLAG_TEXTS as TEXTS } from './texts';

const TYPES = { ready: 'warning', waiting: 'info', blank: 'warning', unusable: 'error' } as const;

export const isFlagged = (check?: ExhibitCheck): check is ExhibitCheck =>
  check !== undefined && (check.state !== 'ready' || check.problem !== undefined);

export const Thumbnail = ({ check }: { check?: ExhibitCheck }) => (
  <span className="thumbnail" aria-hidden>
    {check?.thumbnailId ? (
      <img loading="lazy" src={urlOf('getFile', { id: check.thumbnailId })} alt="" draggable={false} />
    ) : (
      iconOf(check?.type ?? 'file')
    )}
  </span>
);

interface Props {
  exhibit: Exhibit;
  check?: ExhibitCheck;
  /** The way to take it out of the bundle. */
  removal?: ReactNode;
}

/** Why an exhibit would not print whole, and what to do about it. */
export function ExhibitFlag({ exhibit: { attestationId: id }, check, removal }: Props) {
  const t = useText();
  if (!isFlagged(check)) return null;
  const { state, problem, type } = check;
  const takesCopy = state === 'blank' && type === 'file';
  const message = (
    <>
      <b>{t(TEXTS[state])}</b> {problem && t(problem)}{' '}
      {state !== 'waiting' && (
        <span className="row">
          {id && type && (
            <Link to={evidenceLink({ id, type })} target="_blank">
              {t(takesCopy ? TEXTS.attach : TEXTS.open)}
            </Link>
          )}
          {removal}
        </span>
      )}
    </>
  );
  return <Alert className="exhibit-flag" role="note" showIcon type={TYPES[state]} message={message} />;
}

/** Above a long list, where a flagged row may be far out of sight. */
export function FlagCount({ checks, action }: { checks: (ExhibitCheck | undefined)[]; action?: ReactNode }) {
  const numbers = checks.flatMap((check, index) =>
    isFlagged(check) && check.state !== 'waiting' ? index + 1 : [],
  );
  if (numbers.length === 0) return null;
  const isRefused = checks.some((check) => check?.state === 'unusable');
  const values = { count: numbers.length, numbers: writeRange(numbers) };
  return (
    <Notice
      role="note"
      type={isRefused ? 'error' : 'warning'}
      text={TEXTS.count}
      values={values}
      action={action}
    />
  );
}
