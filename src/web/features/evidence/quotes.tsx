// Shown above a form's submit button: the price, and the name that the evidence will be sealed under.
import { Form } from 'antd';
import type { ComponentProps } from 'react';
import { enums } from '#generated/enums';
import type { CaptureType, EvidenceType, UploadType } from '#generated/types';
import { describeDoubt, readLink, splitLinks } from '#rules/links';
import { siteOf } from '#rules/sites';
import { Notice } from '../../kit/plain';
import { PriceNotice } from '../money';
import { SealingNotice } from './notices';

const MAX_SHOWN = 5;

/** Names the words that were left out of a link as a comment, since a form has no preview. */
export function UnclearLinks({ links }: { links: string[] }) {
  const doubts = links.map(readLink).flatMap((link) => ('doubt' in link && link.doubt) || []);
  return doubts
    .slice(0, MAX_SHOWN)
    .map((doubt, index) => <Notice key={index} type="warning" text={describeDoubt(doubt)} />);
}

const typeOfLink = (text: string): CaptureType => {
  const link = readLink(text);
  return ('url' in link && siteOf(new URL(link.url).hostname)?.type) || 'web';
};

const Quote = (props: ComponentProps<typeof PriceNotice>) => (
  <>
    <PriceNotice {...props} />
    <SealingNotice />
  </>
);

export const beforeCapturing = (type?: CaptureType) =>
  function BeforeCapturing() {
    const links = splitLinks(Form.useWatch<string | undefined>('urls') ?? '');
    const wanted = links.map((link) => type ?? typeOfLink(link));
    return (
      <>
        <UnclearLinks links={links} />
        <Quote wanted={wanted} listed={type ? [type] : enums.CaptureType} />
      </>
    );
  };

export const beforeUploading = (type: UploadType) =>
  function BeforeUploading() {
    const files = Form.useWatch<unknown[] | undefined>('fileIds') ?? [];
    const asOne = Form.useWatch<boolean | undefined>('asOne');
    const records = asOne ? files.slice(0, 1) : files;
    return <Quote wanted={records.map(() => type)} listed={[type]} />;
  };

export const priceAndSealingNotice = (type: EvidenceType) => () => <Quote wanted={[type]} />;

/** For pages whose rows can be captured again. */
export const CapturePrices = () => <PriceNotice listed={enums.CaptureType} />;
