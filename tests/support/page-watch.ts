import axe from 'axe-core';
import { vi } from 'vitest';
import { sidewaysScroll } from './browser';
import { digestsOf } from './tools';
import { untranslated } from './untranslated';

const LOADING = '.progress-bar[data-busy="true"], .ant-skeleton, .ant-spin-spinning, .page-loading';
/** These stay open for as long as the page does. */
const ENDLESS = ['eventsource', 'media'];

/** Every text that a reader or a screen reader is given. What is marked as another language or as code is left out. */
function readTexts() {
  const isProse = (element) =>
    element.checkVisibility() && !element.closest('body [lang], [translate="no"], code, pre, textarea');
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    // A word that a sentence stresses or links is no raw code.
    if (isProse(parentElement))
      texts.push(parentElement.matches(':is(p, li) > :is(strong, a)') ? `(${data})` : data);
  }
  for (const name of ['placeholder', 'title', 'alt', 'aria-label'])
    for (const element of document.body.querySelectorAll(`[${name}]`))
      if (isProse(element) && !element.closest('[aria-hidden="true"], .anticon'))
        texts.push(element.getAttribute(name));
  return [...new Set(texts)];
}

/** All that axe judges a page by, except its words and where things lie. A row like another counts once. */
function readStructure() {
  const MEANINGFUL = /^(role|type|tabindex|aria-(?!label|describedby|controls|owns|activedescendant))/;
  function describe(element) {
    const { display, visibility, opacity, overflow, color, backgroundColor, fontSize, fontWeight } =
      getComputedStyle(element);
    if (display === 'none') return '';
    const facts = [
      ...[element.tagName, display, visibility, opacity, color, backgroundColor, fontSize, fontWeight],
      ...[...element.attributes].map(({ name, value }) => name + (MEANINGFUL.test(name) ? value : !value)),
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
      /auto|scroll/.test(overflow) && [
        element.scrollWidth > element.clientWidth,
        element.scrollHeight > element.clientHeight,
      ],
    ];
    return `${facts}(${[...new Set([...element.children].map(describe))]})`;
  }
  return `${!document.title}${describe(document.body)}`;
}

async function runAxe() {
  const { violations } = await window.axe.run({
    resultTypes: ['violations'],
    iframes: false,
    preload: false,
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(
      ({ id, nodes: [{ html, failureSummary }] }) =>
        `${id}: ${html.slice(0, 200)} ${failureSummary.split('\n')[1]}`,
    );
}

/** The digests of the structures in which axe has found nothing. */
const accessible = new Set();

/** Watches a tab for everything that must never happen on any page. */
export async function watch(page, { url, language }) {
  const pending = new Set();
  const replies = new Set();
  let faults = [];
  await page.addInitScript(axe.source);
  page.on('pageerror', (error) => faults.push(`uncaught: ${error.message}`));
  page.on('console', (line) => line.type() === 'error' && faults.push(`console: ${line.text()}`));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== url) faults.push(`another host: ${request.url()}`);
    if (!ENDLESS.includes(request.resourceType())) pending.add(request);
  });
  page.on('requestfailed', (request) => {
    pending.delete(request);
    // A page that is left gives up its requests.
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(`failed: ${request.url()}`);
  });
  page.on('requestfinished', async (request) => {
    const response = await request.response().catch(() => undefined);
    if (response?.status() >= 400) faults.push(`${response.status()}: ${request.url()}`);
    if (request.resourceType() === 'fetch') replies.add(await response?.text().catch(() => ''));
    pending.delete(request);
  });

  async function isAtRest() {
    const isDrawn = await page.evaluate(async (loading) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) =>
        (window.testIdleCallback ?? requestIdleCallback)(resolve, { timeout: 500 }),
      );
      return !document.querySelector(loading) && document.querySelector('main')?.childElementCount > 0;
    }, LOADING);
    return isDrawn && pending.size === 0;
  }
  const atRest = () =>
    vi.waitUntil(async () => (await isAtRest()) && isAtRest(), { timeout: 60_000, interval: 30 });

  let isFirstPage = true;
  /** Axe runs once for each distinct page. A tab's first is always one, for the language that it declares. */
  async function axeFaults() {
    const { sha256 } = digestsOf(await page.evaluate(readStructure));
    if (accessible.has(sha256) && !isFirstPage) return [];
    isFirstPage = false;
    const found = await page.evaluate(runAxe);
    if (found.length === 0) accessible.add(sha256);
    return found;
  }

  return {
    page,

    /** As a link would, since loading the application anew takes several times as long. */
    async open(address) {
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, address);
      await atRest();
    },

    /** What is wrong at this width, and what went wrong since the last call. */
    async faultsAt(width) {
      await page.setViewportSize({ width, height: 900 });
      await atRest();
      const overflow = await sidewaysScroll(page);
      const found = [
        ...(overflow > 0 ? [`scrolls sideways by ${overflow} px`] : []),
        ...untranslated(await page.evaluate(readTexts), language, [...replies].join()),
        ...(await axeFaults()),
        ...faults,
      ];
      faults = [];
      return found;
    },
  };
}
