import { formatInstant } from '#rules/format';

/** A court reads Beijing time, wherever the page is opened. The text around it names the zone. */
export const inBeijing = (instant: string) => formatInstant(instant, 'Asia/Shanghai').replace(/ UTC.*/, '');
