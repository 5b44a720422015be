RegionId:
  { type: string, description: A six-digit division code., pattern: '^[0-9]{6}$', examples: ['110105'] }

Region:
  type: object
  required: [id, name, fullName]
  properties:
    id: { $ref: '#/RegionId' }
    name: { type: string, examples: [朝阳区] }
    fullName: { type: string, examples: [北京市 朝阳区] }

RegionList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Region' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

Recipient: { type: string, minLength: 1, maxLength: 50, pattern: '\S', examples: [示例收件人] }

ContactPhone:
  type: string
  format: contactPhone
  description: A mobile number, a landline with its area code, or a number with a country code.
  maxLength: 40
  examples: ['13800000000']
  x-secret: true

Street: { type: string, minLength: 1, maxLength: 200, pattern: '\S', examples: [示例路 1 号], x-secret: true }

Address:
  type: object
  required: [id, recipient, phone, regionId, region, street, isDefault, createdAt]
  properties:
    id: { $ref: '../common/schemas.yaml#/Id' }
    recipient: { $ref: '#/Recipient' }
    phone: { $ref: '#/ContactPhone' }
    regionId: { $ref: '#/RegionId' }
    region: { type: string, examples: [北京市 朝阳区] }
    street: { $ref: '#/Street' }
    isDefault: { type: boolean }
    createdAt: { $ref: '../common/schemas.yaml#/Instant' }

AddressList:
  type: object
  required: [list, total]
  properties:
    list: { type: array, items: { $ref: '#/Address' } }
    total: { $ref: '../common/schemas.yaml#/Count' }

AddressInput:
  type: object
  additionalProperties: false
  required: [recipient, phone, regionId, street]
  properties:
    recipient: { $ref: '#/Recipient' }
    phone: { $ref: '#/ContactPhone' }
    regionId: { $ref: '#/RegionId', description: A district. }
    street: { $ref: '#/Street' }
    isDefault: { type: boolean, description: The first address is the default anyway. }
