// The entry of `npm run mock`. No page loads until the worker can answer its calls.
import { setupWorker } from 'msw/browser';
import { createRoot } from 'react-dom/client';
import { API_BASE } from '../host';
import { createHandlers } from './handlers';
import { fetchLinkedFiles } from './links';
import { startMode } from './modes';
import { Panel } from './panel/Panel';
import { remoteBrowser } from './remote-browser';

const mode = await startMode();
const isOffline = mode.name !== 'recording';
const worker = setupWorker(...createHandlers(API_BASE, mode.answer), ...(isOffline ? [remoteBrowser] : []));
await worker.start({ quiet: true, onUnhandledRequest: 'bypass' });
if (isOffline) fetchLinkedFiles(API_BASE);

createRoot(document.body.appendChild(document.createElement('div'))).render(<Panel mode={mode} />);
await import('../main');
