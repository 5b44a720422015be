ChainMode:
  type: string
  description: A signed Merkle log, which is not a blockchain. With `evm`, its checkpoints are anchored on one.
  enum: [log, evm]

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
    lastAnchor: { $ref: '../evidence/schemas.yaml#/OutsideProof', examples: [] }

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

PartyKind: { type: string, enum: [authority, witness, chain] }

OutsideParty:
  type: object
  required: [kind, name, state, backlog]
  properties:
    kind: { $ref: '#/PartyKind' }
    name: { type: string, examples: [Example Timestamp Authority] }
    state: { type: string, enum: [working, failing, untried] }
    backlog:
      $ref: '../common/schemas.yaml#/Count'
      description: Records that await an authority, or log entries that a witness or chain does not cover yet.
    lastSuccessAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastProblem: { type: string, examples: [The authority answered HTTP 503] }
    lastProblemAt: { $ref: '../common/schemas.yaml#/Instant' }

AwaitedTimestamps:
  type: object
  required: [waiting]
  properties:
    waiting: { $ref: '../common/schemas.yaml#/Count' }

ConflictKind:
  type: string
  description: Another root at the same size, a consistency proof that fails, or a smaller size.
  enum: [fork, inconsistent, rollback]

LogConflict:
  type: object
  description: A checkpoint that a witness refused, because it does not continue the one that it holds.
  required: [id, kind, origin, heldSize, offeredSize, offeredNote, firstSeenAt, lastSeenAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    kind: { $ref: '#/ConflictKind' }
    origin: { $ref: '#/Origin' }
    refusedBy:
      {
        type: string,
        description: The witness that refused our log. Absent if we refused another's.,
        examples: [witness.example.com],
      }
    heldSize: { $ref: '../common/schemas.yaml#/Count' }
    heldNote: { type: string, examples: ["yinzheng/1a2b3c4d5e6f7a8b\n1\n…"] }
    offeredSize: { $ref: '../common/schemas.yaml#/Count' }
    offeredNote: { type: string, examples: ["yinzheng/1a2b3c4d5e6f7a8b\n1\n…"] }
    firstSeenAt: { $ref: '../common/schemas.yaml#/Instant' }
    lastSeenAt: { $ref: '../common/schemas.yaml#/Instant' }

Witnessing:
  type: object
  description: This installation as a witness of other logs.
  required: [key, address, logs]
  properties:
    key:
      {
        type: string,
        description: Its public C2SP cosigning key.,
        examples: [witness.example.com+0a1b2c3d+BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA],
      }
    address:
      {
        type: string,
        description: The submission prefix. Only a path if there is no public address.,
        examples: ['https://evidence.example.com/api/witness'],
      }
    logs:
      type: array
      items:
        type: object
        required: [origin, size]
        properties:
          origin: { $ref: '#/Origin' }
          size: { $ref: '../common/schemas.yaml#/Count' }
          cosignedAt: { $ref: '../common/schemas.yaml#/Instant' }

Independence:
  type: object
  required: [parties, conflicts, logKeys, witnessing]
  properties:
    parties: { type: array, items: { $ref: '#/OutsideParty' } }
    conflicts: { type: array, description: 'At most 50, forks first.', items: { $ref: '#/LogConflict' } }
    logKeys:
      {
        type: array,
        description: What a witness of this installation must list.,
        items: { $ref: '#/LogKey' },
      }
    witnessing: { $ref: '#/Witnessing' }
