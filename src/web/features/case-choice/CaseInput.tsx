import { useState } from 'react';
import type { InputOf } from '#rules/contract';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { SearchSelect, type SearchSelectProps } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { useCase } from './access';
import { TEXTS } from './texts';

const OFFERED = 50;

function CaseSelect({
  among,
  ...rest
}: SearchSelectProps & { among: InputOf<'listCaseFiles'>; empty: Text }) {
  const t = useText();
  const [q, setQ] = useState<string>();
  const query = useLoad('listCaseFiles', { ...among, q, pageSize: OFFERED });
  const found = query.data?.list ?? [];
  const chosen = useCase(rest.value);
  const name = (chosen.data ?? found.find(({ id }) => id === rest.value))?.name;
  return (
    <SearchSelect
      {...rest}
      query={query}
      onSearch={setQ}
      chosenName={chosen.isError ? t(TEXTS.unknown) : name}
      options={found.map(({ id, name, clientName }) => ({
        value: id,
        title: name,
        label: (
          <>
            {name} <span className="muted">{clientName}</span>
          </>
        ),
      }))}
    />
  );
}

/** Chooses among the open cases that the user writes. */
export function CaseInput(props: SearchSelectProps) {
  const t = useText();
  return (
    <CaseSelect
      placeholder={t(TEXTS.choose)}
      {...props}
      among={{ status: 'open', access: 'write' }}
      empty={TEXTS.noneOpen}
    />
  );
}

function CaseFilter(props: SearchSelectProps) {
  const t = useText();
  return (
    <CaseSelect
      {...props}
      className="filter-choice"
      aria-label={t(TEXTS.filter)}
      placeholder={t(TEXTS.case)}
      popupMatchSelectWidth={300}
      among={{}}
      empty={TEXTS.none}
    />
  );
}

/** A form's field, which starts as `?caseId=` says. */
export const CASE = { name: 'caseId', input: <CaseInput />, fromAddress: true } as const;

export const CASE_FILTER = { name: 'caseId', input: <CaseFilter /> } as const;
