import { describeControl } from '#rules/capture-actions';
import { inEachLocale, type Text } from '#rules/text';
import type { PageRun, Unopened } from '../run/run';
import { oneLine } from '../shared/warnings';

const MAX_NAMED = 4;

const REASONS: Record<Unopened['reason'], Text> = {
  mayAct: {
    zh: '操作它可能会在网站上产生实际效果，因此没有继续',
    en: 'using it might change something at the site, so the platform did not go on',
  },
  signIn: {
    zh: '网站要求先登录、付费或通过验证',
    en: 'the site asks for a sign-in, a payment or a check first',
  },
  leaves: { zh: '它会跳转到其他页面', en: 'it leads to another page' },
  noAnswer: { zh: '操作后没有出现内容', en: 'no content came when it was used' },
  noControl: { zh: '没有找到可以打开它的控件', en: 'no control was found that opens it' },
  later: {
    zh: '页面预告的内容在等待时间内没有出现',
    en: 'the content that it announces did not come in time',
  },
  limit: {
    zh: '已达到操作次数、页数、截图高度或时间的上限',
    en: 'the limit of actions, pages, pixels or time was reached',
  },
};

/** One warning for each reason, which names the first few controls. */
export function reviewUnopened({ unopened, warnings }: PageRun): void {
  for (const [reason, text] of Object.entries(REASONS)) {
    const names = unopened
      .filter((each) => each.reason === reason)
      .map(({ kind, label }) => describeControl(kind, oneLine(label, 30)));
    const distinct = [...new Map(names.map((name) => [name.en, name])).values()];
    if (distinct.length === 0) continue;
    const more = distinct.length > MAX_NAMED ? ' …' : '';
    const controls = inEachLocale(
      (locale) =>
        distinct
          .slice(0, MAX_NAMED)
          .map((name) => name[locale])
          .join(locale === 'zh' ? '、' : ', ') + more,
    );
    warnings.add('notOpened', { controls, reason: text });
  }
}
