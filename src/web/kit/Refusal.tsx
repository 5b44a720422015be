import { FileSearchOutlined, LockOutlined, WarningOutlined } from '@ant-design/icons';
import { Result, type ResultProps } from 'antd';

const ICONS = { missing: <FileSearchOutlined />, forbidden: <LockOutlined />, failed: <WarningOutlined /> };

export type RefusalKind = keyof typeof ICONS;

/** Replaces a page that cannot be shown. antd's own 403 and 404 pictures are too playful. */
export const Refusal = ({
  kind,
  ...words
}: { kind: RefusalKind } & Pick<ResultProps, 'title' | 'subTitle' | 'extra'>) => (
  <Result className={`refusal ${kind}`} icon={ICONS[kind]} {...words} />
);
