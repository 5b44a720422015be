import { FolderOutlined } from '@ant-design/icons';
import { Link } from 'react-router';
import { DASH } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { useCase } from './access';

export function CaseLinks({ cases = [] }: { cases?: { id: string; name: string }[] }) {
  return cases.map(({ id, name }) => (
    <div key={id}>
      <Link to={linkTo(PAGES.case, { id })} title={name}>
        <FolderOutlined aria-hidden /> {name}
      </Link>
    </div>
  ));
}

function CaseLink({ id }: { id?: string }) {
  const { data } = useCase(id);
  return data ? <CaseLinks cases={[data]} /> : DASH;
}

/** Shows the case of a row that has only its id. */
export const CASE_LINK = {
  name: 'caseId',
  render: ({ caseId }: { caseId?: string }) => <CaseLink id={caseId} />,
} as const;
