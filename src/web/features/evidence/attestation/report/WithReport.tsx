import { Skeleton } from 'antd';
import type { ComponentType } from 'react';
import type { StoredFile } from '#generated/types';
import { LoadError } from '../../../../kit';
import { useReport } from '../stored-files';
import type { Report } from './report';

export function WithReport({
  file,
  view: View,
}: {
  file: StoredFile;
  view: ComponentType<{ report: Report }>;
}) {
  const query = useReport(file);
  if (query.isError) return <LoadError query={query} />;
  return query.isPending ? <Skeleton active /> : <View report={query.data} />;
}
