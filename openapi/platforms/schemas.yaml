Dictionary:
  type: object
  required: [frontPlatformInfo, pay, notary-pay, notary, service]
  properties:
    frontPlatformInfo:
      type: object
      required: [chain, basicInfo, files, imgList, price, valueAdded]
      properties:
        chain:
          type: object
          required: [chainMode, explorerUrl, independentParties]
          properties:
            chainMode: { $ref: '../log/schemas.yaml#/ChainMode' }
            explorerUrl: { $ref: '../log/schemas.yaml#/ExplorerUrl' }
            independentParties: { $ref: '../evidence/schemas.yaml#/IndependentParties' }
        basicInfo: { $ref: '#/BasicInfo' }
        files: { $ref: '#/BrandingFiles', examples: [{}] }
        imgList:
          type: array
          description: The pictures of `files`, as a list.
          items: { $ref: '#/NamedPicture' }
          examples: [[]]
        price:
          type: array
          description: The list prices of evidence.
          items: { $ref: '../money/schemas.yaml#/Price' }
        valueAdded:
          type: array
          description: The list prices of the judicial services and of postage.
          items: { $ref: '../money/schemas.yaml#/Price' }
    pay:
      type: object
      required: [alipay, wechat]
      properties: { alipay: { type: boolean }, wechat: { type: boolean } }
    notary-pay:
      type: object
      required: [notaryAlipay, notaryWechat]
      properties: { notaryAlipay: { type: boolean }, notaryWechat: { type: boolean } }
    notary:
      type: object
      required: [info]
      properties:
        info: { $ref: '#/Contact' }
    service:
      type: object
      required: [NotarizationService, openServices, capture, verificationRequired, faceCheck, email]
      properties:
        NotarizationService: { type: boolean, examples: [true] }
        openServices:
          type: array
          description: The judicial services that an office takes orders for now.
          items: { $ref: '../judicial/schemas.yaml#/JudicialService' }
          examples: [[notarization, appraisal, seal, purchase]]
        capture: { type: boolean, description: False when the server found no browser., examples: [true] }
        verificationRequired:
          { type: boolean, description: Whether only verified holders may preserve evidence. }
        faceCheck: { type: boolean, description: Whether Alipay's face check is set up., examples: [true] }
        email: { type: boolean, description: Whether messages can be sent by e-mail., examples: [true] }

BasicInfo:
  type: object
  required: [notaryId, platformServerName, maxUploadBytes, maxPictureBytes, undoDays]
  properties:
    notaryId: { type: string, examples: [default] }
    platformServerName: { type: string, examples: [印证 Yinzheng] }
    maxUploadBytes: { $ref: '../common/schemas.yaml#/Bytes', examples: [10737418240] }
    maxPictureBytes: { $ref: '../common/schemas.yaml#/Bytes', examples: [10485760] }
    notice: { type: string, description: Shown at the top of every page., examples: [] }
    undoDays: { type: number, description: How long a deletion can be undone., examples: [30] }

BrandingFiles:
  type: object
  description: Paths of pictures on this platform.
  properties:
    ico: { $ref: '#/PicturePath' }
    logo: { $ref: '#/PicturePath' }
    logoWhite: { $ref: '#/PicturePath' }
    helpHome: { $ref: '#/PicturePath' }
    helpLogin: { $ref: '#/PicturePath' }
    helpRegistry: { $ref: '#/PicturePath' }
    qrCode: { $ref: '#/PicturePath' }

NamedPicture:
  type: object
  required: [name, url]
  properties:
    name: { type: string, examples: [logo] }
    url: { $ref: '#/PicturePath' }

PicturePath: { type: string, examples: [/api/front/file/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f] }

Contact:
  type: object
  properties:
    notaryName: { type: string, examples: [示例存证平台] }
    telephone: { type: string, examples: [010-00000000] }
    technologyTelephone: { type: string, examples: [010-00000001] }
    mailAddress: { type: string, examples: [help@example.com] }
    workTime: { type: string, examples: ['9:00-17:00'] }
    address: { type: string, examples: [示例市示例路 1 号] }
    icpNumber: { type: string, description: The site's ICP filing number., examples: [] }

DictionaryGroup:
  {
    type: string,
    enum:
      [
        branding,
        contact,
        access,
        agreements,
        payment,
        bank,
        alipay,
        wechatPay,
        sms,
        wechat,
        oidc,
        bridge,
        mail,
        search,
      ],
  }

EntryKind: { type: string, enum: [text, multiline, boolean, url, picture] }

EntryKey: { type: string, description: listDictionary gives the keys., maxLength: 64, examples: [telephone] }

DictionaryEntry:
  type: object
  required: [key, group, kind, label, isSecret, isNeeded, isSet]
  properties:
    key: { $ref: '#/EntryKey' }
    group: { $ref: '#/DictionaryGroup' }
    kind: { $ref: '#/EntryKind' }
    label: { $ref: '../common/schemas.yaml#/Text' }
    help: { $ref: '../common/schemas.yaml#/Text' }
    isSecret: { type: boolean }
    isNeeded: { type: boolean, description: Its group's provider stays off until this is set. }
    isSet: { type: boolean, examples: [true] }
    value:
      {
        type: string,
        examples: ['010-00000000'],
        description: Never given for a secret. A flag is `true` or `false`.,
      }

DictionaryEntryList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/DictionaryEntry' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

EntryChange:
  type: object
  additionalProperties: false
  required: [key, value]
  properties:
    key: { $ref: '#/EntryKey' }
    value:
      {
        type: string,
        description: Empty restores the default.,
        maxLength: 100000,
        examples: [010-00000000],
        x-secret: true,
      }

EntryChanges:
  type: object
  additionalProperties: false
  required: [entries]
  properties:
    entries: { type: array, minItems: 1, maxItems: 100, items: { $ref: '#/EntryChange' } }

DictionaryQuery:
  type: object
  additionalProperties: false
  properties:
    group: { $ref: '#/DictionaryGroup' }

PlatformName:
  type: object
  required: [notaryId, notaryName]
  properties:
    notaryId: { $ref: '#/PlatformId' }
    notaryName: { $ref: '#/PlatformTitle' }

PlatformId:
  type: string
  format: platformId
  description: The platform's `notaryId`. Lower-case letters, digits and hyphens.
  maxLength: 40
  examples: [default]

PlatformTitle: { type: string, minLength: 1, maxLength: 60, pattern: '\S', examples: [示例存证平台] }

Hostname:
  {
    type: string,
    description: Visitors who come by this name belong to the platform.,
    maxLength: 253,
    examples: [evidence.example.com],
  }

PublicUrl:
  {
    type: string,
    description: For links and QR codes.,
    maxLength: 300,
    examples: ['https://evidence.example.com'],
  }

Platform:
  type: object
  required: [id, name, isCurrent, createdAt]
  properties:
    id: { $ref: '#/PlatformId' }
    name: { $ref: '#/PlatformTitle' }
    hostname: { $ref: '#/Hostname' }
    publicUrl: { $ref: '#/PublicUrl' }
    isCurrent: { type: boolean }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

PlatformList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Platform' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

NewPlatform:
  type: object
  additionalProperties: false
  required: [id, name]
  properties:
    id: { $ref: '#/PlatformId' }
    name: { $ref: '#/PlatformTitle' }
    hostname: { $ref: '#/Hostname' }
    publicUrl: { $ref: '#/PublicUrl' }

PlatformChanges:
  type: object
  description: A host name or address that is left out is removed.
  additionalProperties: false
  required: [name]
  properties:
    name: { $ref: '#/PlatformTitle' }
    hostname: { $ref: '#/Hostname' }
    publicUrl: { $ref: '#/PublicUrl' }
