import { createRoot } from 'react-dom/client';
import { LOCALE } from '../locale';
import { platformRoot } from '../platform';
import { Panel } from './Panel';
import './panel.css';

document.documentElement.lang = LOCALE === 'zh' ? 'zh-CN' : 'en';
const root = await platformRoot().catch(() => undefined);
createRoot(document.getElementById('root') ?? document.body).render(<Panel root={root} />);
