import type { IconDefinition } from '@ant-design/icons-svg/es/types';

/** One of antd's icons without antd's code, for the pages that must stay light. */
export function Glyph({ of: { icon } }: { of: IconDefinition }) {
  const { attrs, children = [] } = typeof icon === 'function' ? icon('', '') : icon;
  return (
    <svg className="glyph" viewBox={attrs.viewBox} aria-hidden>
      {children.map(({ attrs: { d } }) => d && <path key={d} d={d} />)}
    </svg>
  );
}
