import { Input, InputNumber } from 'antd';
import { isValidElement, type ElementType, type ReactNode } from 'react';

const TEXT_BOXES: unknown[] = [Input, Input.TextArea, Input.Password, InputNumber];

function Unmarked({ as: Control, ...props }: { as: ElementType }) {
  return <Control {...props} aria-required={undefined} />;
}

/** A form item marks its control as required. Selects and groups would put that on a wrapper, where ARIA forbids it. */
export const asControl = (input: ReactNode) =>
  isValidElement<object>(input) && !TEXT_BOXES.includes(input.type) ? (
    <Unmarked {...input.props} as={input.type as ElementType} />
  ) : (
    input
  );
