ChainMode: { type: string, description: 'A signed Merkle log, which is not a blockchain.', enum: [log] }

ExplorerUrl: { type: string, examples: [/website-show/explorer] }

Origin: { type: string, format: code, description: The log's name., examples: [yinzheng/1a2b3c4d5e6f7a8b] }

LogKey:
  type: string
  format: code
  description: A C2SP verifier key.
  examples: [yinzheng/1a2b3c4d5e6f7a8b+0a1b2c3d+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]

ChainInfo:
  type: object
  required: [chainMode, chainCount, explorerUrl, logOrigin, logKey]
  properties:
    chainMode: { $ref: '#/ChainMode' }
    chainCount: { $ref: '../common/schemas.yaml#/Count' }
    chainTime: { $ref: '../common/schemas.yaml#/Instant' }
    explorerUrl: { $ref: '#/ExplorerUrl' }
    logOrigin: { $ref: '#/Origin' }
    logKey: { $ref: '#/LogKey' }

TrustFile:
  type: object
  required: [content, fingerprint]
  properties:
    content: { type: string, description: Save it as it is., examples: ['{"format": "yinzheng-trust/1"}'] }
    fingerprint: { $ref: '../common/schemas.yaml#/Digest' }

LogEntry:
  type: object
  required: [index, digest, enteredAt]
  properties:
    index: { $ref: '../common/schemas.yaml#/Count' }
    digest: { $ref: '../common/schemas.yaml#/Digest' }
    enteredAt: { $ref: '../common/schemas.yaml#/Instant' }

LogEntryList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/LogEntry' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Checkpoint:
  type: object
  required: [size, root, note, signedAt]
  properties:
    size: { $ref: '../common/schemas.yaml#/Count' }
    root: { $ref: '../common/schemas.yaml#/Digest' }
    note:
      { type: string, description: A C2SP signed checkpoint., examples: ["yinzheng/1a2b3c4d5e6f7a8b\n1\n…"] }
    signedAt: { $ref: '../common/schemas.yaml#/Instant' }

CheckpointList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Checkpoint' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

InclusionProof:
  type: object
  required: [proof]
  properties:
    proof:
      { type: string, description: In the C2SP format., examples: ["c2sp.org/tlog-proof@v1\nindex 0\n…"] }

ConsistencyProof:
  type: object
  required: [hashes]
  properties:
    hashes: { type: array, description: As in RFC 6962., items: { $ref: '../common/schemas.yaml#/Digest' } }
