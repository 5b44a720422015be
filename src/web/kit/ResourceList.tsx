import { PlusOutlined } from '@ant-design/icons';
import { Button, Card } from 'antd';
import { useNavigate } from 'react-router';
import { useText } from '../locales/locale';
import { Actions } from './Actions';
import { Page } from './Page';
import type { ListPage, Resource } from './resource';
import { Rows } from './Rows';

export function ResourceList({
  resource: { title, create = [] },
  list,
}: {
  resource: Resource;
  list: ListPage;
}) {
  const t = useText();
  const navigate = useNavigate();
  const { header: Header, footer: Footer, description, pageActions = [] } = list;
  const buttons = create.map((page, position) => (
    <Button
      key={page.route}
      type={position === 0 ? 'primary' : 'default'}
      icon={('icon' in page && page.icon) || <PlusOutlined />}
      onClick={() => void navigate(page.route)}
    >
      {t(page.title)}
    </Button>
  ));
  return (
    <Page
      title={title}
      description={description}
      actions={
        <>
          {buttons}
          <Actions quiet actions={pageActions} row={{}} />
        </>
      }
    >
      {Header && <Header />}
      <Card>
        <Rows list={list} firstSteps={buttons} />
      </Card>
      {Footer && <Footer />}
    </Page>
  );
}
