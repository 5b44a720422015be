import { NAME_UNVERIFIED } from '#rules/evidence-texts';
import { useText } from '../../locales/locale';

export function HolderName({ row }: { row: { holderName: string; holderVerified: boolean } }) {
  const t = useText();
  return (
    <>
      {row.holderName} {!row.holderVerified && <span className="muted">({t(NAME_UNVERIFIED)})</span>}
    </>
  );
}
