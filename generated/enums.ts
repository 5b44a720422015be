// Generated from openapi/ by `npm run generate`. Do not edit.

export const enums = {
  Role: ["holder","subAccount","enforcer","notary","appraiser","operator"],
  ChainMode: ["log"],
  CaptureType: ["web","shop","video"],
  EvidenceType: ["web","shop","video","file","hash"],
  Status: ["collected","queued","collecting","uploading","awaitingConfirmation","failed","cancelled"],
  Stage: ["preparing","loading","scrolling","recording","archiving"],
  Outcome: ["complete","partial","failed"],
  SortType: ["descend","ascend"],
  FileRole: ["screenshot","dom","text","archive","report","download","video","print","original","audio","actions","derived","linked"],
  CustodyAction: ["created","sealed","confirmed","retried","edited","viewed","downloaded","deleted","restored","purged"],
  Method: ["browser","bundledSample","upload","statedDigest"],
} as const;
