/** Plain icon buttons, such as "Move up", are meant to be pressed in quick succession. */
const SINGLE_CLICK_TARGETS = '.ant-btn:not(.ant-btn-variant-text), .ant-dropdown-menu-item';

/**
 * Ignores the second click of a double click. By then the first may have finished, and another button may
 * be in its place: Stop where Record was, or Done over a key that is shown only once.
 */
export function ignoreSecondClick(event: MouseEvent) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest(SINGLE_CLICK_TARGETS))
    return;
  event.preventDefault();
  event.stopPropagation();
}
