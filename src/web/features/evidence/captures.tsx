import { GlobalOutlined } from '@ant-design/icons';
import { formPage, listPage, type Resource } from '../../kit';
import { pathOfOnly } from './states';
import { BrowserNotice, SealingNotice } from './notices';
import { COLUMNS, EDIT, FILTERS, NOTES, ON_BEHALF_OF, ROWS } from './shared-fields';
import { TEXTS } from './texts';

export const captures: Resource = {
  name: 'captures',
  title: TEXTS.captures,
  icon: <GlobalOutlined />,
  list: listPage('listCaptures', {
    route: '/onlineForensics/url',
    description: TEXTS.capturesAbout,
    columns: COLUMNS,
    filters: ['q', 'outcome', ...FILTERS],
    ...ROWS,
  }),
  create: [
    formPage('createCaptures', {
      route: '/onlineForensics/web/add',
      title: TEXTS.newCapture,
      submit: TEXTS.capture,
      fields: [
        { name: 'urls', help: TEXTS.linksHelp },
        { name: 'name', help: TEXTS.titleByDefault },
        ...NOTES,
        ON_BEHALF_OF,
        'preview',
      ],
      before: BrowserNotice,
      after: SealingNotice,
      next: pathOfOnly,
    }),
  ],
  edit: formPage('updateCapture', { route: '/onlineForensics/url/edit/:id', ...EDIT }),
};
