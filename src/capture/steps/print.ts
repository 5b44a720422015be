import { showsPage, type Step } from '../run';

export const print: Step = {
  name: 'print',
  title: { zh: '打印为 PDF', en: 'Print to PDF' },
  stage: 'recording',
  until: 0.99,
  when: (run) => run.request.print === true && showsPage(run),
  async perform({ tab, log, workspace }, { signal }) {
    log.act('print', "To A4, with the page's own print styles, after it had been recorded");
    const margin = { top: '15mm', bottom: '15mm', left: '10mm', right: '10mm' };
    // The browser's header and footer give the date, title, address and page number.
    const pdf = await tab.page.pdf({
      format: 'A4',
      printBackground: true,
      displayHeaderFooter: true,
      margin,
    });
    await workspace.save({ name: 'print.pdf', role: 'print', mediaType: 'application/pdf' }, pdf, signal);
    return { bytes: pdf.length };
  },
};
