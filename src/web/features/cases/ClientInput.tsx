import { useState } from 'react';
import { enums } from '#generated/enums';
import type { ClientKind } from '#generated/types';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { SearchSelect, useSingleFlight, type SearchSelectProps } from '../../kit';
import { useText } from '../../locales/locale';
import { CLIENT_TEXTS as TEXTS } from './texts';

const OFFERED = 50;

/** Chooses a client. A name that none has can be added on the spot, and the rest filled in later. */
export function ClientInput({ onChange, ...rest }: SearchSelectProps) {
  const t = useText();
  const [q, setQ] = useState<string>();
  const { isBusy, run } = useSingleFlight();
  const query = useLoad('listCaseClients', { q, pageSize: OFFERED });
  const chosen = useLoad('getCaseClient', rest.value ? { id: rest.value } : undefined);
  const found = query.data?.list ?? [];
  // Not before the search has answered, or a quick Enter would add a client twice.
  const newName = query.isSuccess && !found.some(({ name }) => name === q) ? q : undefined;

  async function add(name: string, kind: ClientKind) {
    onChange?.((await call('createCaseClient', { name, kind })).id);
    await query.refetch();
  }
  function choose(value: string | undefined) {
    const kind = enums.ClientKind.find((one) => one === value);
    if (!kind) onChange?.(value);
    else if (newName) run(() => add(newName, kind).catch(showError));
  }
  return (
    <SearchSelect
      {...rest}
      query={query}
      loading={isBusy || query.isPending}
      placeholder={t(isBusy ? TEXTS.adding : TEXTS.choose)}
      empty={TEXTS.none}
      chosenName={chosen.isError ? t(TEXTS.unknown) : chosen.data?.name}
      onSearch={setQ}
      onChange={choose}
      options={[
        ...found.map(({ id, name }) => ({ value: id, label: name })),
        ...(newName
          ? enums.ClientKind.map((kind) => ({ value: kind, label: t(TEXTS[kind], { name: newName }) }))
          : []),
      ]}
    />
  );
}
