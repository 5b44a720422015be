import { BUNDLE_VIEWER } from '#proof';
import { whoVouches } from '#rules/evidence-texts';
import type { Text } from '#rules/text';
import { linesOf, Paper } from '../../../pdf/paper';
import { drawQr } from '../../../pdf/qr';
import { PAGE } from '../../../pdf/sheet';
import type { Built } from '../tables';

const QR_SIZE = 84;

interface Guide extends Pick<Built, 'independentParties' | 'unvouched'> {
  no: string;
  platform: string;
  queryUrl?: string;
  hasDocuments: boolean;
}

const SOME_UNVOUCHED = (count: number): Text => ({
  zh: `其中 ${count} 份证据没有独立第三方作证，其时间只是平台自己的陈述。`,
  en: `No independent party vouches for ${count} of the records, whose time is only the platform's own statement.`,
});

const DOCUMENTS: Text = {
  zh: 'documents 文件夹中是机构出具的文书原件，带有该机构的电子签名，可向该机构核对。',
  en: 'The folder documents has what an office issued, with its digital signature. The office can confirm it.',
};

export function guideOf({ no, platform, queryUrl, independentParties, unvouched, hasDocuments }: Guide) {
  const steps: Text[] = [
    {
      zh: `一、双击“${BUNDLE_VIEWER}”。如果收到的是压缩文件，请先解压。不需要联网、安装软件或注册账户。`,
      en: `1. Double-click ${BUNDLE_VIEWER}. If you were given a ZIP file, unpack it first. It needs no network, program or account.`,
    },
    {
      zh: '二、在打开的页面上，选择收到的压缩文件或它所在的文件夹。页面会逐份核对证据册和每份证据，指出被改动、调换或缺少的部分，并可查看封存的原始内容。',
      en: '2. On the page that opens, choose the ZIP file or its folder. The page checks the volumes and each exhibit, names what was changed, swapped or removed, and shows the sealed content.',
    },
    {
      zh: `三、记下页面显示的“核对码”。再自行打开保全平台（${platform}）的查询页，输入编号 ${no}。两处的核对码相同，才说明这份材料确实出自该平台。`,
      en: `3. Note the fingerprint that it shows. Then open the query page of the platform (${platform}) yourself, and enter ${no}. Only if the two fingerprints are the same did the bundle come from that platform.`,
    },
  ];
  const meaning: Text[] = [
    {
      zh: '核对一致，表示各份证据自保全之时起、证据册自生成之时起未被改动。它不表示证据的内容真实，也不表示提交人的主张成立。',
      en: 'A match means that each exhibit is unchanged since it was preserved, and the volumes since they were made. It does not mean that the content or the claims are true.',
    },
    whoVouches(independentParties),
    ...(independentParties.length > 0 && unvouched > 0 ? [SOME_UNVOUCHED(unvouched)] : []),
    {
      zh: '证据册和“分项证据”是便于阅读的复制件，电子数据的原件在 packages 文件夹中。录音、录像和无法排印的文件另存于“光盘”文件夹。节选、红框和遮盖均已在证据目录中注明。',
      en: 'The volumes and the PDFs of single exhibits are copies for reading. The originals are in the folder packages. The folder 光盘 has recordings and files that cannot be printed. The evidence list declares every excerpt, box and mask.',
    },
    ...(hasDocuments ? [DOCUMENTS] : []),
  ];
  const paper = new Paper('核验说明', '', no);
  for (const [title, texts] of [
    ['如何核验', steps],
    ['核验说明了什么', meaning],
  ] as const) {
    paper.section(title);
    for (const { zh } of texts) paper.prose(zh, 0);
  }
  if (queryUrl) {
    paper.section('平台的查询页');
    paper.write(linesOf(`${queryUrl}\n这个网址也是本材料的一部分，请先确认它属于该平台。`));
    paper.reserve(QR_SIZE + 8);
    const top = paper.doc.y + 8;
    drawQr(paper, queryUrl, PAGE.margin, top, QR_SIZE);
    paper.doc.y = top + QR_SIZE;
  }
  paper.reserve(240);
  paper.section('How to check this bundle');
  paper.write([...steps, ...meaning].flatMap(({ en }) => linesOf(en, 'small')));
  return paper.finish('核验说明');
}
