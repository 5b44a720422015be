// Generated from openapi/ by `npm run generate`. Do not edit.

export const enums = {
  Role: ["holder","subAccount","enforcer","notary","appraiser","operator"],
  ChainMode: ["log"],
  CaptureType: ["web","shop","video"],
  Device: ["desktop","phone"],
  EvidenceType: ["web","shop","video","file","hash"],
  Status: ["collected","queued","collecting","uploading","awaitingConfirmation","failed","cancelled"],
  Stage: ["preparing","loading","scrolling","recording","archiving"],
  Outcome: ["complete","partial","failed"],
  Following: ["preserved","partial","notReached","notLinked"],
  RowState: ["queued","running","complete","partial","failed","cancelled","deleted","flagged"],
  SortType: ["descend","ascend"],
  FeedbackReason: ["missingContent","wrongPage","wrongReading","unplayable","other"],
  FileRole: ["screenshot","dom","text","archive","report","download","video","print","original","audio","actions","derived","linked"],
  CustodyAction: ["created","sealed","confirmed","cancelled","retried","edited","viewed","downloaded","deleted","restored","purged"],
  Method: ["browser","bundledSample","upload","statedDigest"],
  BatchStatus: ["running","paused","finished"],
} as const;
