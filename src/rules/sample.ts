/** The bundled sample page. No real site can have a name under `.invalid`. */
export const SAMPLE_URL = 'http://sample.yinzheng.invalid/';

export const isSampleUrl = (url: string) => url.startsWith(SAMPLE_URL);
