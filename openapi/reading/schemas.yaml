CopyStatus:
  type: string
  description: '`none` has a `problem` that says why.'
  enum: [ready, waiting, none]

BlockKind:
  { type: string, enum: [paragraph, heading, table, picture, page, still, attachment, webPage, view] }

CopyBlock:
  type: object
  description: >-
    A `page` of a PDF or a scan may lack its picture or its text. An `attachment` of an e-mail is named by `text`,
    and is followed by its own blocks, or has a `problem`. A `webPage` of a WACZ or MHTML file has its claimed
    title, address and time as the lines of `text`. It is followed by `view` pictures of its page copy, and by its text.
  required: [kind]
  properties:
    kind: { $ref: '#/BlockKind' }
    text: { type: string, format: multiline, examples: [甲方授权乙方使用该商标。] }
    rows: { type: array, items: { type: array, items: { type: string, examples: [示例] } }, examples: [] }
    picture:
      type: object
      examples: []
      required: [id, width, height]
      properties:
        id: { $ref: '../common/schemas.yaml#/Id', description: For getFile or getSharedFile. }
        width: { $ref: '../common/schemas.yaml#/Count' }
        height: { $ref: '../common/schemas.yaml#/Count' }
    pageCopyId:
      $ref: '../common/schemas.yaml#/Id'
      description: Of a `webPage`, for getFile or getSharedFile. HTML that runs no script and makes no request.
      examples: []
    number: { type: integer, description: Of a page., examples: [] }
    seconds: { type: number, description: Where a still is in its video., examples: [] }
    bytes: { $ref: '../common/schemas.yaml#/Bytes', examples: [] }
    problem: { $ref: '../common/schemas.yaml#/Text', examples: [] }

FileClaims:
  type: object
  description: What a photo, an e-mail or a web archive says of itself. Anyone can write these, and the platform cannot check them.
  properties:
    time: { type: string, description: As the file has it., examples: ['2026-03-02 16:15:30'] }
    device: { type: string, examples: [Example X1] }
    position: { type: string, description: Latitude and longitude., examples: [] }
    author: { type: string, examples: [] }
    subject: { type: string, examples: [] }
    from: { type: string, examples: [] }
    to: { type: string, examples: [] }
    cc: { type: string, examples: [] }
    messageId: { type: string, examples: [] }
    title: { type: string, description: Of a web archive's first page., examples: [] }
    address: { type: string, examples: [] }
    software: { type: string, description: What saved a web archive., examples: [] }

ReadingCopy:
  type: object
  description: Derived from one sealed file, so that it can be read and searched. It is never the evidence itself.
  required: [status, blocks, claims, notes]
  properties:
    status: { $ref: '#/CopyStatus' }
    problem: { $ref: '../common/schemas.yaml#/Text', examples: [] }
    blocks: { type: array, items: { $ref: '#/CopyBlock' } }
    claims: { $ref: '#/FileClaims' }
    seconds: { type: number, description: The length of a video or a sound., examples: [] }
    notes:
      type: array
      description: What the copy leaves out, or shows differently.
      items: { $ref: '../common/schemas.yaml#/Text' }
      examples: [[]]
    attached:
      type: object
      description: Set if a user gave the copy. Nobody has compared it with the original.
      examples: []
      required: [fileName, actorName, at]
      properties:
        fileName: { $ref: '../evidence/schemas.yaml#/FileName' }
        actorName: { $ref: '../accounts/schemas.yaml#/DisplayName' }
        at: { $ref: '../common/schemas.yaml#/Instant' }

OwnCopy:
  type: object
  additionalProperties: false
  required: [uploadId]
  properties:
    uploadId: { $ref: '../common/schemas.yaml#/Id', description: From uploadFile. }

SearchHit:
  type: object
  description: Where `q` was found. It is left out if that is only in the name, the number, a digest or a case.
  required: [before, match, after]
  properties:
    before: { type: string, examples: [本店销售的] }
    match: { type: string, description: As the text has it., examples: [商品] }
    after: { type: string, examples: [均为正品。] }
    fileId: { $ref: '../common/schemas.yaml#/Id', description: Absent for the record's notes and readings. }
