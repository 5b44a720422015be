import { Tag } from 'antd';
import { Link } from 'react-router';
import type { Lawyer } from '#generated/types';
import { linkTo, PAGES, withQuery } from '#rules/pages';
import { useText } from '../../../locales/locale';
import { LAWYER_TEXTS } from './texts';
import './lawyers.css';

export function LawyerCard({ lawyer, to }: { lawyer: Omit<Lawyer, 'id'>; to?: string }) {
  const t = useText();
  const { name, firm, city, practiceNo, picture } = lawyer;
  return (
    <article className="site-card lawyer">
      {picture ? (
        <img className="portrait" src={picture} alt="" loading="lazy" />
      ) : (
        <span className="portrait" aria-hidden>
          {[...name][0]}
        </span>
      )}
      <div className="stack tight">
        <div>
          <h3>{to ? <Link to={to}>{name}</Link> : name}</h3>
          <p className="muted">
            {firm} · {city}
          </p>
          {!to && practiceNo && <p className="muted">{t(LAWYER_TEXTS.licence, { number: practiceNo })}</p>}
        </div>
        <div className="row tight">
          {lawyer.fields.map((field) => (
            <Tag key={field.fid}>{t(field.name)}</Tag>
          ))}
        </div>
      </div>
    </article>
  );
}

export const LawyerCards = ({ list, fid }: { list: Lawyer[]; fid?: number }) => (
  <div className="site-grid">
    {list.map((lawyer) => (
      <LawyerCard key={lawyer.id} lawyer={lawyer} to={withQuery(linkTo(PAGES.lawyer, lawyer), { fid })} />
    ))}
  </div>
);

export const fidIn = (search: URLSearchParams) =>
  Number(/^[1-9]\d{0,8}$/.exec(search.get('fid') ?? '')?.[0]) || undefined;
