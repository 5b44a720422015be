Dictionary:
  type: object
  required: [frontPlatformInfo, pay, notary-pay, notary, service]
  properties:
    frontPlatformInfo:
      type: object
      required: [chain, basicInfo, files]
      properties:
        chain:
          type: object
          required: [chainMode, explorerUrl, independentParties]
          properties:
            chainMode: { $ref: '../log/schemas.yaml#/ChainMode' }
            explorerUrl: { $ref: '../log/schemas.yaml#/ExplorerUrl' }
            independentParties: { $ref: '../evidence/schemas.yaml#/IndependentParties' }
        basicInfo: { $ref: '#/BasicInfo' }
        files: { $ref: '#/BrandingFiles' }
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
      required: [NotarizationService, capture]
      properties:
        NotarizationService: { type: boolean }
        capture: { type: boolean, description: False when the server found no browser. }

BasicInfo:
  type: object
  required: [notaryId, platformServerName, maxUploadBytes, undoDays]
  properties:
    notaryId: { type: string, examples: [default] }
    platformServerName: { type: string, examples: [印证 Yinzheng] }
    maxUploadBytes: { $ref: '../common/schemas.yaml#/Bytes' }
    undoDays: { type: number, description: How long a deletion can be undone., examples: [30] }

BrandingFiles:
  type: object
  description: Addresses of pictures on this platform, or `data:` URLs.
  properties:
    ico: { type: string, examples: [favicon.svg] }
    logo: { type: string, examples: [favicon.svg] }
    logoWhite: { type: string, examples: [favicon.svg] }

Contact:
  type: object
  properties:
    notaryName: { type: string, examples: [示例存证平台] }
    telephone: { type: string, examples: [010-00000000] }
    technologyTelephone: { type: string, examples: [010-00000001] }
    mailAddress: { type: string, examples: [help@example.com] }
    workTime: { type: string, examples: ['9:00-17:00'] }
    address: { type: string, examples: [示例市示例路 1 号] }
