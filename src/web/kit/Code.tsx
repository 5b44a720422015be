import { Typography } from 'antd';

/** A digest or a number, in monospace, with Copy. */
export const Code = ({ children }: { children: string }) => (
  <Typography.Text className="mono" copyable>
    {children}
  </Typography.Text>
);
