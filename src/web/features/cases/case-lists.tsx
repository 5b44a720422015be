// What a case holds. Apart from evidence, each row is changed on its own page.
import { Link } from 'react-router';
import { judicialOrderLink, PAGES, pagesUnder } from '#rules/pages';
import { rowsTable } from '../../kit';
import {
  BatchProgress,
  CREATED,
  FILTERS_IN_CASE,
  GALLERY,
  NAME,
  SELECTABLE_ROWS,
  STATUS,
  TIMELINE,
} from '../evidence';
import { TAB_TEXTS } from './texts';

export const EVIDENCE = rowsTable('listAttestations', {
  columns: [NAME, { name: 'labels', width: 100, from: 'md' }, STATUS, CREATED],
  filters: ['q', 'type', ...FILTERS_IN_CASE],
  views: [GALLERY, TIMELINE],
  empty: TAB_TEXTS.noEvidence,
  ...SELECTABLE_ROWS,
});

export const BATCHES = rowsTable('listBatches', {
  columns: [
    { name: 'name', linksTo: PAGES.batch },
    { name: 'progress', render: (batch) => <BatchProgress batch={batch} /> },
    CREATED,
  ],
  filters: ['q'],
  isBusy: ({ status }) => status !== 'finished',
});

export const MONITORS = rowsTable('listMonitors', {
  columns: [
    { name: 'name', linksTo: PAGES.monitor },
    { name: 'type', width: 100, from: 'md' },
    { name: 'status', width: 110 },
    { name: 'findingCount', width: 90 },
    CREATED,
  ],
  filters: ['q', 'status'],
});

export const ORDERS = rowsTable('listJudicialOrders', {
  columns: [
    { name: 'name', render: (order) => <Link to={judicialOrderLink(order)}>{order.name}</Link> },
    { name: 'service', width: 120, from: 'md' },
    { name: 'status', width: 124 },
    { name: 'cost', width: 100, from: 'md' },
    CREATED,
  ],
  filters: ['q', 'status'],
});

export const BUNDLES = rowsTable('listBundles', {
  columns: [
    { name: 'name', linksTo: pagesUnder(PAGES.bundles).show },
    { name: 'itemCount', width: 150 },
    CREATED,
  ],
  filters: ['q'],
});
