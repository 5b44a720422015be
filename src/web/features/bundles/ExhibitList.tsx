import { Fragment, useState } from 'react';
import { Link } from 'react-router';
import type { Bundle, Exhibit, ExhibitCheck } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Details, Loaded, Notice, rowFields } from '../../kit';
import { useText } from '../../locales/locale';
import { FileList } from '../evidence-view';
import { ProofDetails } from '../verification';
import { ChoiceTags } from './ChoiceTags';
import { comparedKeysOf } from './comparisons';
import { ExhibitFlag, Thumbnail } from './ExhibitFlag';
import { OriginalChoice } from './pages/OriginalChoice';
import { BUNDLE_TEXTS as TEXTS, FLAG_TEXTS } from './texts';
import { useListedPages } from './use-checks';

const COURT_FACTS = rowFields('getCourtFacts', [
  'no',
  'platform',
  'holderName',
  'sealedAt',
  'queryUrl',
  'trustFingerprint',
]);

interface Props {
  bundle: Bundle;
  mayChange: boolean;
  checkOf: (exhibit: Exhibit) => ExhibitCheck | undefined;
}

function ForCourt({ id }: { id: string }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const query = useLoad('getCourtFacts', isOpen ? { id } : undefined);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(TEXTS.forCourt)}</summary>
      {isOpen && (
        <Loaded query={query}>
          {(facts) => (
            <>
              <Details fields={COURT_FACTS} row={facts} />
              <ProofDetails proof={facts.proof} />
              <FileList files={facts.files} />
            </>
          )}
        </Loaded>
      )}
    </details>
  );
}

function ListedExhibit({
  bundle,
  mayChange,
  checkOf,
  exhibit,
  number,
}: Props & { exhibit: Exhibit; number: number }) {
  const t = useText();
  const check = checkOf(exhibit);
  const { attestationId: id, name, proves, group, source = check?.source, form = check?.form } = exhibit;
  const { listed, stale } = useListedPages(
    exhibit,
    check,
    comparedKeysOf(bundle.comparisons, subjectIdOf(exhibit)),
  );
  const mend = mayChange && (
    <Link to={linkTo(pagesUnder(PAGES.bundles).edit, { id: bundle.id })}>{t(FLAG_TEXTS.mend)}</Link>
  );
  return (
    <div className="listed-exhibit">
      <b>{number}</b>
      <Thumbnail check={check} />
      <div className="stack">
        <div>{id ? <Link to={linkTo(PAGES.evidence, { id })}>{name}</Link> : name}</div>
        {group === undefined && <p className="multiline">{proves}</p>}
        <div className="row">
          <span className="muted">{[source, form && t(TEXTS[form])].filter(Boolean).join(' · ')}</span>
          <ChoiceTags exhibit={exhibit} />
        </div>
        <ExhibitFlag exhibit={exhibit} check={check} removal={mend} />
        {stale.length > 0 ? (
          <Notice className="exhibit-flag" role="note" type="error" text={FLAG_TEXTS.stale}>
            {mend}
          </Notice>
        ) : (
          <OriginalChoice choices={exhibit} listed={listed} />
        )}
        {id && check?.state !== 'unusable' && <ForCourt id={id} />}
      </div>
    </div>
  );
}

/** The bundle as it is arranged now, which an edition may lag behind. */
export function ExhibitList(props: Props) {
  const { exhibits } = props.bundle;
  return (
    <div>
      {exhibits.map((exhibit, index) => (
        <Fragment key={subjectIdOf(exhibit)}>
          {exhibit.group && exhibit.group !== exhibits[index - 1]?.group && (
            <div className="listed-group">
              <b>{exhibit.group}</b>
              <p className="multiline">{exhibit.proves}</p>
            </div>
          )}
          <ListedExhibit {...props} exhibit={exhibit} number={index + 1} />
        </Fragment>
      ))}
    </div>
  );
}
