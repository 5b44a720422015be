import { Card } from 'antd';
import { enums } from '#generated/enums';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { useLoad } from '../../../api/use-load';
import { BarChart, LoadError } from '../../../kit';
import { useText } from '../../../locales/locale';

const DAYS = 30;
const TITLE = {
  zh: '最近 {days} 天的保全',
  en: 'Preserved in the last {days} {days, plural, one {day} other {days}}',
};

export function ActivityChart() {
  const t = useText();
  const query = useLoad('getActivity', {
    days: DAYS,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const days = query.data?.list ?? [];
  if (query.isError) return <LoadError query={query} />;
  if (days.every(({ counts }) => counts.length === 0)) return null;
  const series = enums.EvidenceType.map((type) => ({
    name: t(TYPE_TEXTS[type]),
    values: days.map(({ counts }) => counts.find((found) => found.type === type)?.count ?? 0),
  }));
  return (
    <Card>
      <BarChart title={t(TITLE, { days: DAYS })} labels={days.map(({ day }) => day)} series={series} />
    </Card>
  );
}
