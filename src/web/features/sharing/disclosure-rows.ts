import type { Disclosure } from '#generated/types';
import { describeClaims } from '#rules/claims';
import { fill, type Text } from '#rules/text';
import { DISCLOSURE_TEXTS as TEXTS } from './texts';

interface Row {
  label: Text;
  values: (string | Text | false | undefined)[];
  help?: Text;
  /** The holder may not expect a recipient to see this. */
  isSensitive?: boolean;
}

function allRows(disclosure: Disclosure): Row[] {
  const { holderName, actorName, photo, claims, custody } = disclosure;
  const { events, shares, extracted } = custody;
  return [
    { label: TEXTS.pasted, values: [disclosure.pasted], help: TEXTS.sealedEarlier, isSensitive: true },
    {
      label: TEXTS.networkAddress,
      values: [disclosure.networkAddress],
      help: TEXTS.sealedEarlier,
      isSensitive: true,
    },
    { label: TEXTS.signedIn, values: [disclosure.signedIn && TEXTS.signedInHelp], isSensitive: true },
    { label: TEXTS.position, values: [photo?.position], isSensitive: true },
    { label: TEXTS.name, values: [disclosure.name], help: TEXTS.nameHelp },
    { label: TEXTS.holderName, values: [holderName], help: TEXTS.idsHelp },
    { label: TEXTS.actorName, values: [actorName !== holderName && actorName] },
    { label: TEXTS.onBehalfOf, values: [disclosure.onBehalfOf] },
    { label: TEXTS.links, values: disclosure.links },
    { label: TEXTS.fileNames, values: disclosure.fileNames, help: TEXTS.filesHelp },
    { label: TEXTS.camera, values: [photo?.camera] },
    { label: TEXTS.author, values: [photo?.author] },
    ...(claims ? describeClaims(claims) : []).map(({ label, value }) => ({ label, values: [value] })),
    { label: TEXTS.notes, values: disclosure.notes },
    { label: TEXTS.recordingNo, values: [disclosure.recordingNo] },
    { label: TEXTS.server, values: [disclosure.server.join(' · ')] },
    { label: TEXTS.custody, values: [fill(TEXTS.events, { events })] },
    { label: TEXTS.people, values: custody.people },
    { label: TEXTS.reasons, values: custody.reasons },
    { label: TEXTS.numbers, values: custody.numbers },
    {
      label: TEXTS.shares,
      values: [shares > 0 && fill(TEXTS.sharesCount, { shares })],
      help: extracted > 0 ? fill(TEXTS.extracted, { extracted }) : undefined,
    },
  ];
}

/** What a recipient learns of one record. Rows without a value are left out. */
export const rowsOf = (disclosure: Disclosure) =>
  allRows(disclosure)
    .map((row) => ({ ...row, values: row.values.flatMap((value) => value || []) }))
    .filter(({ values }) => values.length > 0);
