import { Input, Select } from 'antd';
import { useSearchParams } from 'react-router';
import { SITE_PAGES } from '#rules/site-pages';
import { useLoad } from '../../../api/use-load';
import { LoadError } from '../../../kit/plain';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { Banners } from '../cards';
import { Fetched, Pager, SiteFrame, useListing } from '../parts';
import { PopUp } from '../PopUp';
import { CaseForm } from './CaseForm';
import { FieldSelect } from './inputs';
import { fidIn, LawyerCards } from './LawyerCard';
import { LAWYER_TEXTS } from './texts';

export default function DirectoryPage() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const { input } = useListing();
  const filters = {
    q: input.q,
    fid: fidIn(search),
    city: search.get('city')?.trim().slice(0, 40) || undefined,
  };
  const cities = useLoad('listLawyerCities', {});
  const narrow = (change: Partial<typeof filters>) =>
    setSearch(
      Object.entries({ ...filters, ...change }).flatMap(([name, value]): [string, string][] =>
        value ? [[name, String(value)]] : [],
      ),
    );
  return (
    <SiteFrame {...SITE_PAGES.lawyers}>
      <Banners place="lawyers" />
      <div className="with-case-form">
        <section className="stack">
          <h2 className="for-screen-readers">{t(SITE_PAGES.lawyers.title)}</h2>
          <div className="lawyer-filters" role="search">
            <FieldSelect
              aria-label={t(FIELD_LABELS.fid)}
              placeholder={t(LAWYER_TEXTS.anyField)}
              value={filters.fid}
              onChange={(fid?: number) => narrow({ fid })}
            />
            <Select
              allowClear
              showSearch
              aria-label={t(FIELD_LABELS.city)}
              placeholder={t(LAWYER_TEXTS.anyCity)}
              options={cities.data?.list.map(({ name }) => ({ value: name }))}
              value={filters.city}
              onChange={(city?: string) => narrow({ city })}
            />
            <Input.Search
              key={filters.q}
              allowClear
              maxLength={200}
              aria-label={t(LAWYER_TEXTS.search)}
              placeholder={t(LAWYER_TEXTS.search)}
              defaultValue={filters.q}
              onSearch={(q) => narrow({ q: q.trim() })}
            />
          </div>
          {cities.isError && <LoadError query={cities} />}
          <Fetched query={useLoad('listLawyers', { ...input, ...filters })}>
            {({ list, total }) => (
              <>
                {list.length > 0 ? (
                  <LawyerCards list={list} fid={filters.fid} />
                ) : (
                  <p className="site-empty">
                    {t(search.toString() ? LAWYER_TEXTS.noMatch : LAWYER_TEXTS.nobody)}
                  </p>
                )}
                <Pager total={total} />
              </>
            )}
          </Fetched>
          <p className="muted">{t(LAWYER_TEXTS.notice)}</p>
        </section>
        <CaseForm fid={filters.fid} />
      </div>
      <PopUp place="lawyers" />
    </SiteFrame>
  );
}
