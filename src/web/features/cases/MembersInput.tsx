import { DeleteOutlined } from '@ant-design/icons';
import { Button, Form, Radio, Select } from 'antd';
import { enums } from '#generated/enums';
import type { CaseAccess, CaseMember } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { FormField, LoadError, type Control, type Field } from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { TEXTS } from './texts';

function MembersInput({ id, value = [], onChange }: Control<CaseMember[]>) {
  const t = useText();
  const firm = useLoad('listFirmMembers', {});
  const others = firm.data?.list.filter((one) => !value.some(({ memberId }) => memberId === one.id)) ?? [];
  const choices = enums.CaseAccess.map((access) => ({
    value: access,
    label: t(ENUM_LABELS.CaseAccess[access]),
  }));

  function add(memberId: string | null) {
    const name = others.find((one) => one.id === memberId)?.displayName;
    if (memberId) onChange?.([...value, { memberId, name, access: 'write' }]);
  }
  const setAccess = (member: CaseMember, access: CaseAccess) =>
    onChange?.(value.map((one) => (one === member ? { ...one, access } : one)));

  return (
    <div className="stack tight">
      {firm.isError && <LoadError query={firm} />}
      <Select<string | null>
        id={id}
        showSearch
        optionFilterProp="label"
        value={null}
        placeholder={t(TEXTS.addMember)}
        notFoundContent={t(firm.isPending ? COMMON.loading : TEXTS.nobodyToAdd)}
        options={others.map((one) => ({ value: one.id, label: one.displayName }))}
        onChange={add}
      />
      {value.map((member) => {
        const { memberId, access, name = '' } = member;
        return (
          <div
            key={memberId}
            className="row case-member"
            role="group"
            aria-label={t(TEXTS.accessOf, { name })}
          >
            <span>{name}</span>
            <Radio.Group
              name={memberId}
              optionType="button"
              options={choices}
              value={access}
              onChange={({ target }) => setAccess(member, target.value as CaseAccess)}
            />
            <Button
              type="text"
              icon={<DeleteOutlined />}
              aria-label={t(TEXTS.removeMember, { name })}
              onClick={() => onChange?.(value.filter((one) => one !== member))}
            />
          </div>
        );
      })}
    </div>
  );
}

/** A field that is not on the page is not sent, which leaves the members as they are. */
function IfManaged({ field }: { field: Field }) {
  return Form.useFormInstance().getFieldValue('managesMembers') !== false && <FormField field={field} />;
}

export const MEMBERS = {
  name: 'members',
  input: <MembersInput />,
  item: IfManaged,
  help: TEXTS.membersHelp,
} as const;
