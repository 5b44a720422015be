/** Plain icon buttons, such as "Move up", are meant to be pressed in quick succession. */
const ACTS_ONCE = '.ant-btn:not(.ant-btn-variant-text), .ant-dropdown-menu-item';

/**
 * A double click is one click. By its second half the first may have finished, and another button may
 * be in its place: Stop where Record was, or Done over a key that is shown only once.
 */
export function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest(ACTS_ONCE)) return;
  event.preventDefault();
  event.stopPropagation();
}
