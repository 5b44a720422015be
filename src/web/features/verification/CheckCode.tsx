import { shortFingerprint } from '#rules/digest';
import { useText } from '../../locales/locale';
import { CHECK_CODE, CHECK_CODE_HINT } from './viewer/texts';
import './check-code.css';

export function CheckCode({ sha256 }: { sha256: string }) {
  const t = useText();
  return (
    <div className="check-code">
      <div>{t(CHECK_CODE)}</div>
      <b>{shortFingerprint(sha256)}</b>
      <div className="muted">{t(CHECK_CODE_HINT)}</div>
    </div>
  );
}
