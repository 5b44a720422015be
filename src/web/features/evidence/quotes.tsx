// What stands above each form's button: the price of what has been filled in, and the name that it is sealed under.
import { Form } from 'antd';
import { enums } from '#generated/enums';
import type { CaptureType, EvidenceType, UploadType } from '#generated/types';
import { readLink, splitLinks } from '#rules/links';
import { siteOf } from '#rules/sites';
import { PriceNotice } from '../money';
import { SealingNotice } from './notices';
import { UnclearLinks } from './UnclearLinks';

const typeOfLink = (text: string): CaptureType => {
  const link = readLink(text);
  return ('url' in link && siteOf(new URL(link.url).hostname)?.type) || 'web';
};

export const beforeCapturing = (type?: CaptureType) =>
  function BeforeCapturing() {
    const links = splitLinks(Form.useWatch<string | undefined>('urls') ?? '');
    const wanted = links.map((link) => type ?? typeOfLink(link));
    return (
      <>
        <UnclearLinks links={links} />
        <PriceNotice wanted={wanted} listed={type ? [type] : enums.CaptureType} />
        <SealingNotice />
      </>
    );
  };

export const beforeUploading = (type: UploadType) =>
  function BeforeUploading() {
    const files = Form.useWatch<unknown[] | undefined>('fileIds') ?? [];
    return (
      <>
        <PriceNotice wanted={files.map(() => type)} listed={[type]} />
        <SealingNotice />
      </>
    );
  };

export const beforePaying = (type: EvidenceType) =>
  function BeforePaying() {
    return (
      <>
        <PriceNotice wanted={[type]} />
        <SealingNotice />
      </>
    );
  };

/** For pages whose rows can be captured again. */
export const CapturePrices = () => <PriceNotice listed={enums.CaptureType} />;
