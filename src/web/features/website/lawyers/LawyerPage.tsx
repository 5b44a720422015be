import { Link, useParams, useSearchParams } from 'react-router';
import { SITE_PAGES } from '#rules/site-pages';
import { inBoth } from '#rules/text';
import { useLoad } from '../../../api/use-load';
import { useText } from '../../../locales/locale';
import { Fetched, RichText, SiteFrame } from '../parts';
import { TEXTS } from '../texts';
import { CaseForm } from './CaseForm';
import { fidIn, LawyerCard, LawyerCards } from './LawyerCard';
import { LAWYER_TEXTS } from './texts';

export default function LawyerPage() {
  const t = useText();
  const { id = '' } = useParams();
  const [search] = useSearchParams();
  const query = useLoad('getLawyer', { id, fid: fidIn(search) ?? 0 });
  const { path, title } = SITE_PAGES.lawyers;
  const name = query.data?.lawyer.name;
  return (
    <SiteFrame title={name ? inBoth(name) : title} above={<Link to={path}>‹ {t(title)}</Link>}>
      <Fetched query={query} ifGone={TEXTS.gone}>
        {({ lawyer, html, colleagues }) => {
          const fid = lawyer.fields.find((field) => field.fid === fidIn(search))?.fid;
          return (
            <div className="with-case-form">
              <section className="stack wide">
                <h2 className="for-screen-readers">{lawyer.name}</h2>
                <LawyerCard lawyer={lawyer} />
                <RichText html={html} />
                <p className="muted">{t(LAWYER_TEXTS.notice)}</p>
                {colleagues.length > 0 && (
                  <>
                    <h2>{t(LAWYER_TEXTS.colleagues)}</h2>
                    <LawyerCards list={colleagues} fid={fid} />
                  </>
                )}
              </section>
              <CaseForm lawyer={lawyer} fid={fid} />
            </div>
          );
        }}
      </Fetched>
    </SiteFrame>
  );
}
