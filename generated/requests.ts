// Generated from openapi/ by `npm run generate`. Do not edit.

export const requestSchemas = {
  "getAccount": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getAccountAlias": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getProfile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "renameAccount": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "displayName"
      ],
      "properties": {
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        }
      }
    }
  },
  "sendConfirmationCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendPhoneCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        }
      }
    }
  },
  "bindPhone": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone",
        "smsCode",
        "codeTicket"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "startBinding": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "provider"
      ],
      "properties": {
        "provider": {
          "type": "string",
          "enum": [
            "wechat",
            "oidc"
          ]
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "bindThirdParty": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "state"
      ],
      "properties": {
        "state": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "code": {
          "type": "string",
          "maxLength": 4000
        },
        "iss": {
          "type": "string",
          "maxLength": 500
        }
      }
    }
  },
  "rebindThirdParty": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "state"
      ],
      "properties": {
        "state": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "code": {
          "type": "string",
          "maxLength": 4000
        },
        "iss": {
          "type": "string",
          "maxLength": 500
        }
      }
    }
  },
  "unbindThirdParty": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "provider"
      ],
      "properties": {
        "provider": {
          "type": "string",
          "enum": [
            "wechat",
            "oidc"
          ]
        }
      }
    }
  },
  "startSecondFactor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "enableSecondFactor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "totp"
      ],
      "properties": {
        "totp": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        }
      }
    }
  },
  "disableSecondFactor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "totp"
      ],
      "properties": {
        "totp": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        }
      }
    }
  },
  "listLogins": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "endOtherLogins": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "endLogin": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createSubAccount": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "loginName",
        "displayName"
      ],
      "properties": {
        "loginName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        },
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "listSubAccounts": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "active",
            "disabled",
            "closed"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSubAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateSubAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "displayName"
      ],
      "properties": {
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        }
      }
    }
  },
  "disableSubAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "enableSubAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "resetSubAccountPassword": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "findMemberByPhone": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        }
      }
    }
  },
  "listSwitchTargets": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "switchAccount": {
    "path": {
      "type": "object",
      "required": [
        "userId"
      ],
      "properties": {
        "userId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listApiKeys": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "scope": {
          "type": "string",
          "enum": [
            "read",
            "preserve",
            "manage",
            "cases",
            "bundles",
            "orders",
            "extension"
          ]
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createApiKey": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "scopes"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "scopes": {
          "type": "array",
          "minItems": 1,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "enum": [
              "read",
              "preserve",
              "manage",
              "cases",
              "bundles",
              "orders",
              "extension"
            ]
          }
        },
        "validDays": {
          "type": "integer",
          "minimum": 1,
          "maximum": 3650
        }
      }
    }
  },
  "revokeApiKey": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getInvitation": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listInvited": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getAgreement": {
    "path": {
      "type": "object",
      "required": [
        "kind"
      ],
      "properties": {
        "kind": {
          "type": "string",
          "enum": [
            "agreement",
            "privacy",
            "personalData",
            "thirdParties",
            "permissions",
            "retention"
          ]
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listAgreements": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "acceptAgreements": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "requestExport": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "downloadExport": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "closeAccount": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "listAddresses": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createAddress": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "recipient",
        "phone",
        "regionId",
        "street"
      ],
      "properties": {
        "recipient": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "regionId": {
          "type": "string",
          "pattern": "^[0-9]{6}$"
        },
        "street": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "isDefault": {
          "type": "boolean"
        }
      }
    }
  },
  "getAddress": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateAddress": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "recipient",
        "phone",
        "regionId",
        "street"
      ],
      "properties": {
        "recipient": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "regionId": {
          "type": "string",
          "pattern": "^[0-9]{6}$"
        },
        "street": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "isDefault": {
          "type": "boolean"
        }
      }
    }
  },
  "deleteAddress": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listProvinces": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listRegions": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "pattern": "^[0-9]{6}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "findRegions": {
    "path": {
      "type": "object",
      "required": [
        "name"
      ],
      "properties": {
        "name": {
          "type": "string",
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getOverview": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listAccounts": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "role": {
          "type": "string",
          "enum": [
            "holder",
            "subAccount",
            "enforcer",
            "notary",
            "appraiser",
            "operator"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "active",
            "disabled",
            "closed"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createAccount": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "loginName",
        "displayName"
      ],
      "properties": {
        "loginName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        },
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "role": {
          "type": "string",
          "enum": [
            "holder",
            "enforcer",
            "notary",
            "appraiser",
            "operator"
          ]
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "getManagedAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "role": {
          "type": "string",
          "enum": [
            "holder",
            "subAccount",
            "enforcer",
            "notary",
            "appraiser",
            "operator"
          ]
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "disableAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "enableAccount": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "resetAccountPassword": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "loginName"
      ],
      "properties": {
        "loginName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "createAccountKey": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "loginName"
      ],
      "properties": {
        "loginName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        }
      }
    }
  },
  "openEvidence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "no",
        "reason"
      ],
      "properties": {
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "listAuditEvents": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listFailedJobs": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "retryJob": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "discardJob": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "checkIntegrity": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "cursor": {
          "type": "string",
          "pattern": "^(log/\\d{1,9}/\\d{1,15}|entries/\\d{1,9}|ledger/[^\\x00-\\x20]{1,100}|(record|file)/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$"
        },
        "limit": {
          "type": "integer",
          "minimum": 1,
          "maximum": 500
        }
      }
    }
  },
  "listDamage": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "recheckDamage": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getScrub": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getCheckup": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listBundles": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createBundle": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "party",
        "partMegabytes",
        "exhibits"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "party": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "court": {
          "type": "string",
          "maxLength": 100
        },
        "caseNo": {
          "type": "string",
          "maxLength": 100
        },
        "partMegabytes": {
          "type": "integer",
          "minimum": 3,
          "maximum": 200
        },
        "exhibits": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "name",
              "proves"
            ],
            "properties": {
              "attestationId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "orderId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "proves": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              },
              "group": {
                "type": "string",
                "minLength": 1,
                "maxLength": 50,
                "pattern": "\\S"
              },
              "source": {
                "type": "string",
                "maxLength": 200
              },
              "form": {
                "type": "string",
                "enum": [
                  "original",
                  "copy"
                ]
              },
              "pages": {
                "type": "array",
                "minItems": 1,
                "maxItems": 2000,
                "uniqueItems": true,
                "items": {
                  "type": "string",
                  "pattern": "^[\\w.-]{1,40}$"
                }
              },
              "marks": {
                "type": "array",
                "maxItems": 200,
                "items": {
                  "type": "object",
                  "additionalProperties": false,
                  "required": [
                    "kind",
                    "page",
                    "area"
                  ],
                  "properties": {
                    "kind": {
                      "type": "string",
                      "enum": [
                        "box",
                        "mask"
                      ]
                    },
                    "page": {
                      "type": "string",
                      "pattern": "^[\\w.-]{1,40}$"
                    },
                    "area": {
                      "type": "object",
                      "additionalProperties": false,
                      "required": [
                        "x",
                        "y",
                        "width",
                        "height"
                      ],
                      "properties": {
                        "x": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "y": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "width": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "height": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        }
                      }
                    }
                  }
                }
              },
              "withoutOriginal": {
                "type": "boolean"
              }
            }
          }
        },
        "comparisons": {
          "type": "array",
          "maxItems": 50,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "own",
              "accused",
              "remark"
            ],
            "properties": {
              "own": {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "exhibitId",
                  "page"
                ],
                "properties": {
                  "exhibitId": {
                    "type": "string",
                    "format": "uuid",
                    "pattern": "^[0-9a-f-]{36}$"
                  },
                  "page": {
                    "type": "string",
                    "pattern": "^[\\w.-]{1,40}$"
                  },
                  "area": {
                    "type": "object",
                    "additionalProperties": false,
                    "required": [
                      "x",
                      "y",
                      "width",
                      "height"
                    ],
                    "properties": {
                      "x": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "y": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "width": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "height": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      }
                    }
                  }
                }
              },
              "accused": {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "exhibitId",
                  "page"
                ],
                "properties": {
                  "exhibitId": {
                    "type": "string",
                    "format": "uuid",
                    "pattern": "^[0-9a-f-]{36}$"
                  },
                  "page": {
                    "type": "string",
                    "pattern": "^[\\w.-]{1,40}$"
                  },
                  "area": {
                    "type": "object",
                    "additionalProperties": false,
                    "required": [
                      "x",
                      "y",
                      "width",
                      "height"
                    ],
                    "properties": {
                      "x": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "y": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "width": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "height": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      }
                    }
                  }
                }
              },
              "remark": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "screenshotsPerPage": {
          "type": "integer",
          "minimum": 2,
          "maximum": 4
        },
        "withDeclaration": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getBundle": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateBundle": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "party",
        "partMegabytes",
        "exhibits"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "party": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "court": {
          "type": "string",
          "maxLength": 100
        },
        "caseNo": {
          "type": "string",
          "maxLength": 100
        },
        "partMegabytes": {
          "type": "integer",
          "minimum": 3,
          "maximum": 200
        },
        "exhibits": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "name",
              "proves"
            ],
            "properties": {
              "attestationId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "orderId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "proves": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              },
              "group": {
                "type": "string",
                "minLength": 1,
                "maxLength": 50,
                "pattern": "\\S"
              },
              "source": {
                "type": "string",
                "maxLength": 200
              },
              "form": {
                "type": "string",
                "enum": [
                  "original",
                  "copy"
                ]
              },
              "pages": {
                "type": "array",
                "minItems": 1,
                "maxItems": 2000,
                "uniqueItems": true,
                "items": {
                  "type": "string",
                  "pattern": "^[\\w.-]{1,40}$"
                }
              },
              "marks": {
                "type": "array",
                "maxItems": 200,
                "items": {
                  "type": "object",
                  "additionalProperties": false,
                  "required": [
                    "kind",
                    "page",
                    "area"
                  ],
                  "properties": {
                    "kind": {
                      "type": "string",
                      "enum": [
                        "box",
                        "mask"
                      ]
                    },
                    "page": {
                      "type": "string",
                      "pattern": "^[\\w.-]{1,40}$"
                    },
                    "area": {
                      "type": "object",
                      "additionalProperties": false,
                      "required": [
                        "x",
                        "y",
                        "width",
                        "height"
                      ],
                      "properties": {
                        "x": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "y": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "width": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        },
                        "height": {
                          "type": "number",
                          "minimum": 0,
                          "maximum": 1
                        }
                      }
                    }
                  }
                }
              },
              "withoutOriginal": {
                "type": "boolean"
              }
            }
          }
        },
        "comparisons": {
          "type": "array",
          "maxItems": 50,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "own",
              "accused",
              "remark"
            ],
            "properties": {
              "own": {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "exhibitId",
                  "page"
                ],
                "properties": {
                  "exhibitId": {
                    "type": "string",
                    "format": "uuid",
                    "pattern": "^[0-9a-f-]{36}$"
                  },
                  "page": {
                    "type": "string",
                    "pattern": "^[\\w.-]{1,40}$"
                  },
                  "area": {
                    "type": "object",
                    "additionalProperties": false,
                    "required": [
                      "x",
                      "y",
                      "width",
                      "height"
                    ],
                    "properties": {
                      "x": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "y": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "width": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "height": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      }
                    }
                  }
                }
              },
              "accused": {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "exhibitId",
                  "page"
                ],
                "properties": {
                  "exhibitId": {
                    "type": "string",
                    "format": "uuid",
                    "pattern": "^[0-9a-f-]{36}$"
                  },
                  "page": {
                    "type": "string",
                    "pattern": "^[\\w.-]{1,40}$"
                  },
                  "area": {
                    "type": "object",
                    "additionalProperties": false,
                    "required": [
                      "x",
                      "y",
                      "width",
                      "height"
                    ],
                    "properties": {
                      "x": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "y": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "width": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      },
                      "height": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1
                      }
                    }
                  }
                }
              },
              "remark": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "screenshotsPerPage": {
          "type": "integer",
          "minimum": 2,
          "maximum": 4
        },
        "withDeclaration": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "deleteBundle": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadBundle": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "checkExhibits": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "ids"
      ],
      "properties": {
        "ids": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        }
      }
    }
  },
  "listExhibitPages": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getExhibitPage": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "key"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "pattern": "^[\\w.-]{1,40}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listNotedStills": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "saveNotedStill": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "key",
        "note"
      ],
      "properties": {
        "key": {
          "type": "string",
          "pattern": "^at-\\d{1,6}(\\.\\d{1,3})?(-[\\da-f]{8})?$"
        },
        "note": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        }
      }
    }
  },
  "deleteNotedStill": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "key"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "pattern": "^at-\\d{1,6}(\\.\\d{1,3})?(-[\\da-f]{8})?$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listIssuedDocuments": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listBundleEditions": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "buildBundleEdition": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "isPreview": {
          "type": "boolean"
        }
      }
    }
  },
  "getBundleEdition": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "deleteBundleEdition": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadBundleEdition": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getBundleFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "path"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "path": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Range": {
          "type": "string"
        }
      }
    },
    "body": null
  },
  "getBundlePage": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "number"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "number": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listBundleShares": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createBundleShare": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "validDays"
      ],
      "properties": {
        "validDays": {
          "type": "integer",
          "minimum": 1,
          "maximum": 365
        },
        "needsCode": {
          "type": "boolean"
        },
        "recipient": {
          "type": "string",
          "maxLength": 100
        }
      }
    }
  },
  "getSharedBundle": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedBundlePage": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass",
        "number"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "number": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedBundleFile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass",
        "path"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "path": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Range": {
          "type": "string"
        }
      }
    },
    "body": null
  },
  "downloadSharedBundle": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "lookUpBundle": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "q"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createShopCaptures": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "urls"
      ],
      "properties": {
        "urls": {
          "type": "array",
          "minItems": 1,
          "maxItems": 100,
          "items": {
            "type": "string",
            "format": "link",
            "maxLength": 8000
          }
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video"
          ]
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "preview": {
          "type": "boolean"
        },
        "device": {
          "type": "string",
          "enum": [
            "desktop",
            "phone"
          ]
        },
        "print": {
          "type": "boolean"
        },
        "open": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "cancelCapture": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listScreenshots": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "pageScreenshots": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getScreenshotLink": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getThumbnail": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "giveFeedback": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "reason"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "reason": {
          "type": "string",
          "enum": [
            "missingContent",
            "wrongPage",
            "wrongReading",
            "unplayable",
            "other"
          ]
        },
        "message": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        }
      }
    }
  },
  "withdrawFeedback": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listFeedback": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "unanswered": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "answerFeedback": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "answer"
      ],
      "properties": {
        "answer": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000,
          "pattern": "\\S"
        }
      }
    }
  },
  "getActivity": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "days": {
          "type": "integer",
          "minimum": 1,
          "maximum": 366
        },
        "timeZone": {
          "type": "string",
          "maxLength": 64
        }
      }
    }
  },
  "downloadImportTemplate": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "readImport": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "name"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255,
          "pattern": "\\S"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "submitBatch": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "importId"
      ],
      "properties": {
        "importId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "omit": {
          "type": "array",
          "items": {
            "type": "integer",
            "minimum": 0
          }
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video"
          ]
        },
        "labels": {
          "type": "array",
          "maxItems": 19,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "device": {
          "type": "string",
          "enum": [
            "desktop",
            "phone"
          ]
        },
        "print": {
          "type": "boolean"
        },
        "open": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "usesRowCases": {
          "type": "boolean"
        }
      }
    }
  },
  "listBatches": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getBatch": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCaptures": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "collected",
            "queued",
            "collecting",
            "uploading",
            "awaitingConfirmation",
            "awaitingPayment",
            "failed",
            "cancelled"
          ]
        },
        "outcome": {
          "type": "string",
          "enum": [
            "complete",
            "partial",
            "failed"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "deleted": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "listBatchRows": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "batchId"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "batchId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "state": {
          "type": "string",
          "enum": [
            "queued",
            "running",
            "complete",
            "gone",
            "partial",
            "failed",
            "cancelled",
            "deleted",
            "flagged"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listSkippedRows": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "retryBatch": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": null
  },
  "cancelBatch": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadBatchSheet": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadBatch": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCaseClients": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "kind": {
          "type": "string",
          "enum": [
            "organization",
            "person"
          ]
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createCaseClient": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "kind"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "kind": {
          "type": "string",
          "enum": [
            "organization",
            "person"
          ]
        },
        "idcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 40
        },
        "creditCode": {
          "type": "string",
          "format": "creditCode",
          "maxLength": 40
        },
        "representative": {
          "type": "string",
          "maxLength": 100
        },
        "papers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        }
      }
    }
  },
  "getCaseClient": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateCaseClient": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "kind"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "kind": {
          "type": "string",
          "enum": [
            "organization",
            "person"
          ]
        },
        "idcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 40
        },
        "creditCode": {
          "type": "string",
          "format": "creditCode",
          "maxLength": 40
        },
        "representative": {
          "type": "string",
          "maxLength": 100
        },
        "papers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        }
      }
    }
  },
  "deleteCaseClient": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadClientPaper": {
    "path": {
      "type": "object",
      "required": [
        "id",
        "fileId"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "fileId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listFirmMembers": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCaseFiles": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "open",
            "closed",
            "archived"
          ]
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "access": {
          "type": "string",
          "enum": [
            "write",
            "read"
          ]
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createCaseFile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "opponents": {
          "type": "array",
          "maxItems": 50,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 100,
            "pattern": "\\S"
          }
        },
        "cause": {
          "type": "string",
          "maxLength": 100
        },
        "court": {
          "type": "string",
          "maxLength": 100
        },
        "caseNo": {
          "type": "string",
          "maxLength": 100
        },
        "members": {
          "type": "array",
          "maxItems": 500,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "memberId",
              "access"
            ],
            "properties": {
              "memberId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "access": {
                "type": "string",
                "enum": [
                  "write",
                  "read"
                ]
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 100,
                "pattern": "\\S"
              }
            }
          }
        },
        "notes": {
          "type": "string",
          "format": "multiline",
          "maxLength": 10000
        }
      }
    }
  },
  "createCaseFromLabel": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "label"
      ],
      "properties": {
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "opponents": {
          "type": "array",
          "maxItems": 50,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 100,
            "pattern": "\\S"
          }
        },
        "cause": {
          "type": "string",
          "maxLength": 100
        },
        "court": {
          "type": "string",
          "maxLength": 100
        },
        "caseNo": {
          "type": "string",
          "maxLength": 100
        },
        "members": {
          "type": "array",
          "maxItems": 500,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "memberId",
              "access"
            ],
            "properties": {
              "memberId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "access": {
                "type": "string",
                "enum": [
                  "write",
                  "read"
                ]
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 100,
                "pattern": "\\S"
              }
            }
          }
        },
        "notes": {
          "type": "string",
          "format": "multiline",
          "maxLength": 10000
        }
      }
    }
  },
  "deleteCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "closeCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "archiveCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "reopenCaseFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getCaseTotals": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCaseShares": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getAttention": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createCaptures": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "urls"
      ],
      "properties": {
        "urls": {
          "type": "array",
          "minItems": 1,
          "maxItems": 100,
          "items": {
            "type": "string",
            "format": "link",
            "maxLength": 8000
          }
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video"
          ]
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "preview": {
          "type": "boolean"
        },
        "device": {
          "type": "string",
          "enum": [
            "desktop",
            "phone"
          ]
        },
        "print": {
          "type": "boolean"
        },
        "open": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "confirmCapture": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "retryCapture": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "updateCapture": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "updateRightsConfirmation": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "uploadFile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "name"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255,
          "pattern": "\\S"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "attestFiles": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "fileIds"
      ],
      "properties": {
        "fileIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "type": {
          "type": "string",
          "enum": [
            "file",
            "photo",
            "footage",
            "sound",
            "screen",
            "mobile"
          ]
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "asOne": {
          "type": "boolean"
        }
      }
    }
  },
  "attestDigest": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name"
      ],
      "properties": {
        "sha256": {
          "type": "string",
          "maxLength": 200
        },
        "sm3": {
          "type": "string",
          "maxLength": 200
        },
        "fileName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255,
          "pattern": "\\S"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "listRightsConfirmations": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "collected",
            "queued",
            "collecting",
            "uploading",
            "awaitingConfirmation",
            "awaitingPayment",
            "failed",
            "cancelled"
          ]
        },
        "outcome": {
          "type": "string",
          "enum": [
            "complete",
            "partial",
            "failed"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "deleted": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "download": {
          "type": "boolean"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Range": {
          "type": "string"
        }
      }
    },
    "body": null
  },
  "listAttestations": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "collected",
            "queued",
            "collecting",
            "uploading",
            "awaitingConfirmation",
            "awaitingPayment",
            "failed",
            "cancelled"
          ]
        },
        "outcome": {
          "type": "string",
          "enum": [
            "complete",
            "partial",
            "failed"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "deleted": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "getAttestation": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "deleteAttestation": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "restoreAttestation": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "setLabels": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "labels"
      ],
      "properties": {
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        }
      }
    }
  },
  "listLabels": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listDownloads": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getCertificate": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadCertificate": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "edition": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadCleanlinessStatement": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadPackage": {
    "path": {
      "type": "object",
      "required": [
        "attestationNo"
      ],
      "properties": {
        "attestationNo": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getTimestampLink": {
    "path": {
      "type": "object",
      "required": [
        "ano"
      ],
      "properties": {
        "ano": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadTimestamp": {
    "path": {
      "type": "object",
      "required": [
        "ano"
      ],
      "properties": {
        "ano": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSignatures": {
    "path": {
      "type": "object",
      "required": [
        "ano"
      ],
      "properties": {
        "ano": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listParts": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "uploadPart": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "index",
        "sha256"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "index": {
          "type": "integer",
          "minimum": 0,
          "maximum": 99999
        },
        "sha256": {
          "type": "string",
          "format": "digest",
          "pattern": "^[0-9a-f]{64}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "joinParts": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "partCount",
        "partsDigest"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255,
          "pattern": "\\S"
        },
        "partCount": {
          "type": "integer",
          "minimum": 1,
          "maximum": 100000
        },
        "partsDigest": {
          "type": "string",
          "pattern": "^[0-9a-f]{64}$"
        }
      }
    }
  },
  "payForAttestation": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadExtension": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getExtensionContext": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listWalledRows": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "issueCaptureCode": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sealHolderCapture": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "partCount",
        "partsDigest",
        "indexBytes",
        "deviceTime"
      ],
      "properties": {
        "partCount": {
          "type": "integer",
          "minimum": 1,
          "maximum": 100000
        },
        "partsDigest": {
          "type": "string",
          "pattern": "^[0-9a-f]{64}$"
        },
        "indexBytes": {
          "type": "integer",
          "minimum": 1,
          "maximum": 33554432
        },
        "deviceTime": {
          "type": "string",
          "format": "date-time"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "rowId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "failedId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listGuidedRecordings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "scene": {
          "type": "string",
          "enum": [
            "wechatChat",
            "wechatMoments",
            "wechatOfficial",
            "shopApp",
            "shortVideo",
            "liveStream",
            "other"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createGuidedRecording": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "scene"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "scene": {
          "type": "string",
          "enum": [
            "wechatChat",
            "wechatMoments",
            "wechatOfficial",
            "shopApp",
            "shortVideo",
            "liveStream",
            "other"
          ]
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "getGuidedRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "deleteGuidedRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "reopenGuidedRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "viewGuide": {
    "path": {
      "type": "object",
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "tickGuideSteps": {
    "path": {
      "type": "object",
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "ticked"
      ],
      "properties": {
        "ticked": {
          "type": "array",
          "maxItems": 20,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "maxLength": 40
          }
        }
      }
    }
  },
  "issueGuideCode": {
    "path": {
      "type": "object",
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phase"
      ],
      "properties": {
        "phase": {
          "type": "string",
          "enum": [
            "opening",
            "closing"
          ]
        }
      }
    }
  },
  "listGuideParts": {
    "path": {
      "type": "object",
      "required": [
        "token",
        "id"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "uploadGuidePart": {
    "path": {
      "type": "object",
      "required": [
        "token",
        "id"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "index",
        "sha256"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "index": {
          "type": "integer",
          "minimum": 0,
          "maximum": 99999
        },
        "sha256": {
          "type": "string",
          "format": "digest",
          "pattern": "^[0-9a-f]{64}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "finishGuide": {
    "path": {
      "type": "object",
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "video": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "id",
            "name",
            "partCount",
            "partsDigest"
          ],
          "properties": {
            "id": {
              "type": "string",
              "format": "uuid",
              "pattern": "^[0-9a-f-]{36}$"
            },
            "name": {
              "type": "string",
              "minLength": 1,
              "maxLength": 255,
              "pattern": "\\S"
            },
            "partCount": {
              "type": "integer",
              "minimum": 1,
              "maximum": 100000
            },
            "partsDigest": {
              "type": "string",
              "pattern": "^[0-9a-f]{64}$"
            }
          }
        },
        "screenshots": {
          "type": "array",
          "maxItems": 100,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "id",
              "name",
              "partCount",
              "partsDigest"
            ],
            "properties": {
              "id": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              },
              "partCount": {
                "type": "integer",
                "minimum": 1,
                "maximum": 100000
              },
              "partsDigest": {
                "type": "string",
                "pattern": "^[0-9a-f]{64}$"
              }
            }
          }
        }
      }
    }
  },
  "uploadPicture": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getIdentity": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getIdentityState": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "applyWithCard": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "legalName",
        "idcard",
        "frontId",
        "backId"
      ],
      "properties": {
        "legalName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "idcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "frontId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "backId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "applyWithCardPictures": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "legalName",
        "idcard",
        "front",
        "back"
      ],
      "properties": {
        "legalName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "idcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "front": {
          "type": "string",
          "format": "binary"
        },
        "back": {
          "type": "string",
          "format": "binary"
        }
      }
    }
  },
  "uploadLicence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "removeLicence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "applyAsEnterprise": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "legalName",
        "creditCode",
        "representative",
        "licenceId"
      ],
      "properties": {
        "legalName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "creditCode": {
          "type": "string",
          "format": "creditCode",
          "maxLength": 60
        },
        "representative": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "licenceId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "withdrawVerification": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "startFaceCheck": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "legalName",
        "idcard"
      ],
      "properties": {
        "legalName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "idcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        }
      }
    }
  },
  "getFaceCheckLink": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "queryFaceCheck": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listVerifications": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "pending",
            "checking",
            "approved",
            "rejected",
            "withdrawn",
            "revoked",
            "superseded"
          ]
        },
        "method": {
          "type": "string",
          "enum": [
            "card",
            "face",
            "licence"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getVerification": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "revealVerification": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "approveVerification": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "rejectVerification": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "revokeVerification": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "listInvoiceHeaders": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createInvoiceHeader": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "buyerKind",
        "invoiceType",
        "buyerName"
      ],
      "properties": {
        "buyerKind": {
          "type": "string",
          "enum": [
            "company",
            "person"
          ]
        },
        "invoiceType": {
          "type": "string",
          "enum": [
            "ordinary",
            "special"
          ]
        },
        "buyerName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "taxNumber": {
          "type": "string",
          "format": "creditCode",
          "maxLength": 60
        },
        "registeredAddress": {
          "type": "string",
          "maxLength": 200
        },
        "registeredPhone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "bankName": {
          "type": "string",
          "maxLength": 100
        },
        "bankAccountNo": {
          "type": "string",
          "maxLength": 50
        }
      }
    }
  },
  "getInvoiceHeader": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateInvoiceHeader": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "buyerKind",
        "invoiceType",
        "buyerName"
      ],
      "properties": {
        "buyerKind": {
          "type": "string",
          "enum": [
            "company",
            "person"
          ]
        },
        "invoiceType": {
          "type": "string",
          "enum": [
            "ordinary",
            "special"
          ]
        },
        "buyerName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "taxNumber": {
          "type": "string",
          "format": "creditCode",
          "maxLength": 60
        },
        "registeredAddress": {
          "type": "string",
          "maxLength": 200
        },
        "registeredPhone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "bankName": {
          "type": "string",
          "maxLength": 100
        },
        "bankAccountNo": {
          "type": "string",
          "maxLength": 50
        }
      }
    }
  },
  "deleteInvoiceHeader": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "applyForInvoice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "headerId",
        "orderIds"
      ],
      "properties": {
        "headerId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "orderIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 200
        }
      }
    }
  },
  "listInvoices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "pending",
            "issued",
            "rejected",
            "reversed"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "reapplyForInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "headerId"
      ],
      "properties": {
        "headerId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "downloadInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listAllInvoices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "pending",
            "issued",
            "rejected",
            "reversed"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getAnyInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "uploadInvoiceFile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "issueInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "invoiceNo",
        "fileId"
      ],
      "properties": {
        "invoiceNo": {
          "type": "string",
          "format": "invoiceNumber",
          "maxLength": 60
        },
        "fileId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "rejectInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "reverseInvoice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reversalNo",
        "reason"
      ],
      "properties": {
        "reversalNo": {
          "type": "string",
          "format": "invoiceNumber",
          "maxLength": 60
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "listJudicialServices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listOpenTemplates": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listEligibleEvidence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "batchId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "withDigests": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "uploadMaterial": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createJudicialOrder": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "templateId",
        "purpose",
        "phone",
        "delivery"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "templateId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "purpose": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "agentName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "agentIdcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "attorneyId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "materials": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "answers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "question",
              "answer"
            ],
            "properties": {
              "question": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "answer": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "delivery": {
          "type": "string",
          "enum": [
            "electronic",
            "paper"
          ]
        },
        "addressId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "goods": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "shop": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "budget": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "createNotarization": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "templateId",
        "purpose",
        "phone",
        "delivery"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "templateId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "purpose": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "agentName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "agentIdcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "attorneyId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "materials": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "answers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "question",
              "answer"
            ],
            "properties": {
              "question": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "answer": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "delivery": {
          "type": "string",
          "enum": [
            "electronic",
            "paper"
          ]
        },
        "addressId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "goods": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "shop": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "budget": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "createNotarizationAlias": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "templateId",
        "purpose",
        "phone",
        "delivery"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "templateId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "purpose": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "agentName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "agentIdcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "attorneyId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "materials": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "answers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "question",
              "answer"
            ],
            "properties": {
              "question": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "answer": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "delivery": {
          "type": "string",
          "enum": [
            "electronic",
            "paper"
          ]
        },
        "addressId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "goods": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "shop": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "budget": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listJudicialOrders": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "unsigned",
            "unpaid",
            "checking",
            "submitted",
            "incomplete",
            "accepted",
            "supplementing",
            "ordered",
            "goodsPaid",
            "received",
            "unboxed",
            "goodsSealed",
            "cosigning",
            "reviewing",
            "sealing",
            "posting",
            "issued",
            "abandoned",
            "refused",
            "failedCheck"
          ]
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listNotarizations": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "unsigned",
            "unpaid",
            "checking",
            "submitted",
            "incomplete",
            "accepted",
            "supplementing",
            "ordered",
            "goodsPaid",
            "received",
            "unboxed",
            "goodsSealed",
            "cosigning",
            "reviewing",
            "sealing",
            "posting",
            "issued",
            "abandoned",
            "refused",
            "failedCheck"
          ]
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listPurchases": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "unsigned",
            "unpaid",
            "checking",
            "submitted",
            "incomplete",
            "accepted",
            "supplementing",
            "ordered",
            "goodsPaid",
            "received",
            "unboxed",
            "goodsSealed",
            "cosigning",
            "reviewing",
            "sealing",
            "posting",
            "issued",
            "abandoned",
            "refused",
            "failedCheck"
          ]
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getJudicialOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getJudicialOrderAlias": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "changeJudicialOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "templateId",
        "purpose",
        "phone",
        "delivery"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "templateId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "purpose": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "agentName": {
          "type": "string",
          "minLength": 2,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "agentIdcard": {
          "type": "string",
          "format": "identityNumber",
          "maxLength": 60
        },
        "attorneyId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "materials": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "answers": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "question",
              "answer"
            ],
            "properties": {
              "question": {
                "type": "string",
                "minLength": 1,
                "maxLength": 200,
                "pattern": "\\S"
              },
              "answer": {
                "type": "string",
                "format": "multiline",
                "minLength": 1,
                "maxLength": 500,
                "pattern": "\\S"
              }
            }
          }
        },
        "delivery": {
          "type": "string",
          "enum": [
            "electronic",
            "paper"
          ]
        },
        "addressId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "goods": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "shop": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        },
        "budget": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "clientId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listOrderItems": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "examineOrderItem": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getOrderOffice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getOrderForms": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "downloadOrderForm": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "kind"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "kind": {
          "type": "string",
          "enum": [
            "apply",
            "acceptance",
            "inform",
            "inquiry",
            "commission"
          ]
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getApplicantSeal": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendSignatureCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "signJudicialOrder": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "version",
        "smsCode",
        "codeTicket"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "drawing": {
          "type": "string",
          "maxLength": 400000,
          "pattern": "^data:image/png;base64,"
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "payJudicialOrder": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "payJudicialOrderOnline": {
    "path": {
      "type": "object",
      "required": [
        "type"
      ],
      "properties": {
        "type": {
          "type": "string",
          "enum": [
            "notaryAlipay",
            "notaryWechat"
          ]
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "abandonJudicialOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        }
      }
    }
  },
  "supplementJudicialOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "note"
      ],
      "properties": {
        "note": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        },
        "materials": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "fileId",
              "name"
            ],
            "properties": {
              "fileId": {
                "type": "string",
                "format": "uuid",
                "pattern": "^[0-9a-f-]{36}$"
              },
              "name": {
                "type": "string",
                "minLength": 1,
                "maxLength": 255,
                "pattern": "\\S"
              }
            }
          }
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        }
      }
    }
  },
  "writeOnOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "note"
      ],
      "properties": {
        "note": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        }
      }
    }
  },
  "downloadOrderDocument": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadOrderFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listDesk": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "isMine": {
          "type": "boolean"
        },
        "isRegistered": {
          "type": "boolean"
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "unsigned",
            "unpaid",
            "checking",
            "submitted",
            "incomplete",
            "accepted",
            "supplementing",
            "ordered",
            "goodsPaid",
            "received",
            "unboxed",
            "goodsSealed",
            "cosigning",
            "reviewing",
            "sealing",
            "posting",
            "issued",
            "abandoned",
            "refused",
            "failedCheck"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getDeskOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listColleagues": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "acceptOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "handlerIds"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "handlerIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 2,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "confirmsAuthority": {
          "type": "boolean"
        }
      }
    }
  },
  "assignOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "handlerIds"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "handlerIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 2,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        }
      }
    }
  },
  "askForMore": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "reason"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        }
      }
    }
  },
  "extendOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "reason"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        }
      }
    }
  },
  "refuseOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "reason"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        },
        "keptFee": {
          "type": "integer",
          "format": "fen",
          "minimum": 0,
          "maximum": 100000000
        },
        "spent": {
          "type": "integer",
          "format": "fen",
          "minimum": 0,
          "maximum": 100000000
        }
      }
    }
  },
  "recordPurchaseStep": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "step",
        "note",
        "attestationIds"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "step": {
          "type": "string",
          "enum": [
            "order",
            "payGoods",
            "receive",
            "unbox",
            "sealGoods"
          ]
        },
        "note": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        },
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "spent": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        }
      }
    }
  },
  "recheckOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "draftDocument": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "statement"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "statement": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "conclusion": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "practiceNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        }
      }
    }
  },
  "previewDocument": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "cosignOpinion": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "practiceNo"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "practiceNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        }
      }
    }
  },
  "sendDraftBack": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "reason"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 2000,
          "pattern": "\\S"
        }
      }
    }
  },
  "approveOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        }
      }
    }
  },
  "postOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "version",
        "carrier",
        "trackingNo"
      ],
      "properties": {
        "version": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000
        },
        "carrier": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "trackingNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        }
      }
    }
  },
  "listTemplates": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createTemplate": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "service",
        "name",
        "notice",
        "wording",
        "isActive"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "questions": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 200,
            "pattern": "\\S"
          }
        },
        "notice": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "wording": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "isActive": {
          "type": "boolean"
        }
      }
    }
  },
  "getTemplate": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateTemplate": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "service",
        "name",
        "notice",
        "wording",
        "isActive"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "notarization",
            "appraisal",
            "seal",
            "purchase"
          ]
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "questions": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 200,
            "pattern": "\\S"
          }
        },
        "notice": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "wording": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 20000,
          "pattern": "\\S"
        },
        "isActive": {
          "type": "boolean"
        }
      }
    }
  },
  "listOffices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createOffice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "kind",
        "officeName",
        "officeAddress",
        "phone",
        "licenceNo",
        "registerMark",
        "keptPercent",
        "isOpen"
      ],
      "properties": {
        "kind": {
          "type": "string",
          "enum": [
            "notary",
            "appraisal"
          ]
        },
        "officeName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "officeAddress": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "licenceNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "registerMark": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "keptPercent": {
          "type": "integer",
          "minimum": 0,
          "maximum": 100
        },
        "isOpen": {
          "type": "boolean"
        },
        "removesKey": {
          "type": "boolean"
        }
      }
    }
  },
  "getOffice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateOffice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "kind",
        "officeName",
        "officeAddress",
        "phone",
        "licenceNo",
        "registerMark",
        "keptPercent",
        "isOpen"
      ],
      "properties": {
        "kind": {
          "type": "string",
          "enum": [
            "notary",
            "appraisal"
          ]
        },
        "officeName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "officeAddress": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "licenceNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "registerMark": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "keptPercent": {
          "type": "integer",
          "minimum": 0,
          "maximum": 100
        },
        "isOpen": {
          "type": "boolean"
        },
        "removesKey": {
          "type": "boolean"
        }
      }
    }
  },
  "setOfficeKey": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "certificatePem": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 12000
        },
        "privateKeyPem": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 12000
        }
      }
    }
  },
  "downloadOfficeCertificate": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCalendar": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "setCalendarDays": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "firstDay",
        "name"
      ],
      "properties": {
        "firstDay": {
          "type": "string",
          "format": "date",
          "pattern": "^20"
        },
        "lastDay": {
          "type": "string",
          "format": "date",
          "pattern": "^20"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "isWorking": {
          "type": "boolean"
        }
      }
    }
  },
  "resetCalendarDay": {
    "path": {
      "type": "object",
      "required": [
        "day"
      ],
      "properties": {
        "day": {
          "type": "string",
          "format": "date",
          "pattern": "^20"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getCourtFacts": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listSigningKeys": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "rotateSigningKey": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "purpose"
      ],
      "properties": {
        "purpose": {
          "type": "string",
          "enum": [
            "root",
            "timestamp",
            "certificate",
            "log",
            "package",
            "link"
          ]
        }
      }
    }
  },
  "importSigningKey": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "certificatePem",
        "privateKeyPem"
      ],
      "properties": {
        "certificatePem": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 12000
        },
        "privateKeyPem": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 12000
        }
      }
    }
  },
  "makeBackup": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "url": {
          "type": "string",
          "format": "link",
          "maxLength": 8000
        },
        "device": {
          "type": "string",
          "enum": [
            "desktop",
            "phone"
          ]
        },
        "batchId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "deleteProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listProcesses": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "collected",
            "queued",
            "collecting",
            "uploading",
            "awaitingConfirmation",
            "awaitingPayment",
            "failed",
            "cancelled"
          ]
        },
        "outcome": {
          "type": "string",
          "enum": [
            "complete",
            "partial",
            "failed"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "deleted": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "cancelProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "stopProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getProcessTime": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getProcessLink": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "runBatchInProcess": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getProcessOperator": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateProcess": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "startRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "mediaType",
        "deviceTime",
        "deviceStartedAt"
      ],
      "properties": {
        "type": {
          "type": "string",
          "enum": [
            "photo",
            "footage",
            "sound",
            "screen"
          ]
        },
        "mediaType": {
          "type": "string",
          "enum": [
            "video/webm",
            "video/mp4",
            "audio/webm",
            "audio/mp4",
            "audio/ogg",
            "image/jpeg"
          ]
        },
        "deviceTime": {
          "type": "string",
          "format": "date-time"
        },
        "deviceStartedAt": {
          "type": "string",
          "format": "date-time"
        },
        "deviceName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "pattern": "\\S"
        },
        "sensors": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "pattern": "\\S"
        },
        "position": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "latitude",
            "longitude",
            "accuracy"
          ],
          "properties": {
            "latitude": {
              "type": "number",
              "minimum": -90,
              "maximum": 90
            },
            "longitude": {
              "type": "number",
              "minimum": -180,
              "maximum": 180
            },
            "accuracy": {
              "type": "number",
              "minimum": 0,
              "maximum": 100000000
            },
            "foundAt": {
              "type": "string",
              "format": "date-time"
            }
          }
        }
      }
    }
  },
  "discardRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sealRecording": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "partCount",
        "partsDigest",
        "deviceFinishedAt"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "partCount": {
          "type": "integer",
          "minimum": 1,
          "maximum": 100000
        },
        "partsDigest": {
          "type": "string",
          "pattern": "^[0-9a-f]{64}$"
        },
        "deviceFinishedAt": {
          "type": "string",
          "format": "date-time"
        },
        "interruptions": {
          "type": "array",
          "maxItems": 6,
          "items": {
            "type": "string",
            "enum": [
              "sharingEnded",
              "sourceLost",
              "sourceMuted",
              "recorderFailed",
              "pageClosed",
              "partsLost"
            ]
          }
        },
        "wasInterrupted": {
          "type": "boolean"
        },
        "position": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "latitude",
            "longitude",
            "accuracy"
          ],
          "properties": {
            "latitude": {
              "type": "number",
              "minimum": -90,
              "maximum": 90
            },
            "longitude": {
              "type": "number",
              "minimum": -180,
              "maximum": 180
            },
            "accuracy": {
              "type": "number",
              "minimum": 0,
              "maximum": 100000000
            },
            "foundAt": {
              "type": "string",
              "format": "date-time"
            }
          }
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "labels": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 50,
            "pattern": "\\S"
          }
        },
        "remark": {
          "type": "string",
          "format": "multiline",
          "maxLength": 2000
        },
        "onBehalfOf": {
          "type": "string",
          "maxLength": 100
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "getScene": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "findDevice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "bindingCode"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "bindingCode": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listDevices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getDevice": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "bindDevice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "bindingCode"
      ],
      "properties": {
        "bindingCode": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40
        }
      }
    }
  },
  "unbindDevice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "listDeviceRecordings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "collected",
            "queued",
            "collecting",
            "uploading",
            "awaitingConfirmation",
            "awaitingPayment",
            "failed",
            "cancelled"
          ]
        },
        "outcome": {
          "type": "string",
          "enum": [
            "complete",
            "partial",
            "failed"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "deleted": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "externalId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "getDeviceRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "deleteUnpaidRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "payForRecording": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "registerDevice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "key",
        "time",
        "nonce",
        "signature",
        "name"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{43}$"
        },
        "time": {
          "type": "integer",
          "minimum": 0,
          "maximum": 99999999999
        },
        "nonce": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{16,64}$"
        },
        "signature": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{86}$"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 300,
          "pattern": "\\S"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendDeviceRecording": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "key",
        "time",
        "nonce",
        "signature",
        "name",
        "sha256",
        "modified"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{43}$"
        },
        "time": {
          "type": "integer",
          "minimum": 0,
          "maximum": 99999999999
        },
        "nonce": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{16,64}$"
        },
        "signature": {
          "type": "string",
          "pattern": "^[A-Za-z0-9_-]{86}$"
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 255,
          "pattern": "\\S"
        },
        "sha256": {
          "type": "string",
          "format": "digest",
          "pattern": "^[0-9a-f]{64}$"
        },
        "modified": {
          "type": "integer",
          "minimum": 0,
          "maximum": 32000000000
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getChainInfo": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getTrust": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listLogEntries": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCheckpoints": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getInclusionProof": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "index"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "index": {
          "type": "integer",
          "minimum": 0,
          "maximum": 9007199254740991
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getConsistencyProof": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "from",
        "to"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "from": {
          "type": "integer",
          "minimum": 0,
          "maximum": 9007199254740991
        },
        "to": {
          "type": "integer",
          "minimum": 0,
          "maximum": 9007199254740991
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getIndependence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "addMissingTimestamps": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getListPrice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "service"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder",
            "notarization",
            "appraisal",
            "seal",
            "purchase",
            "postage"
          ]
        }
      }
    }
  },
  "getPriceRules": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCurrentPrices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "quote": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "items"
      ],
      "properties": {
        "items": {
          "type": "array",
          "minItems": 1,
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "service",
              "quantity"
            ],
            "properties": {
              "service": {
                "type": "string",
                "enum": [
                  "web",
                  "shop",
                  "video",
                  "file",
                  "hash",
                  "process",
                  "mobile",
                  "photo",
                  "footage",
                  "sound",
                  "screen",
                  "recorder",
                  "notarization",
                  "appraisal",
                  "seal",
                  "purchase",
                  "postage"
                ]
              },
              "quantity": {
                "type": "integer",
                "minimum": 1,
                "maximum": 1000000
              }
            }
          }
        }
      }
    }
  },
  "quoteTrade": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "items"
      ],
      "properties": {
        "items": {
          "type": "array",
          "minItems": 1,
          "maxItems": 20,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "service",
              "quantity"
            ],
            "properties": {
              "service": {
                "type": "string",
                "enum": [
                  "web",
                  "shop",
                  "video",
                  "file",
                  "hash",
                  "process",
                  "mobile",
                  "photo",
                  "footage",
                  "sound",
                  "screen",
                  "recorder",
                  "notarization",
                  "appraisal",
                  "seal",
                  "purchase",
                  "postage"
                ]
              },
              "quantity": {
                "type": "integer",
                "minimum": 1,
                "maximum": 1000000
              }
            }
          }
        }
      }
    }
  },
  "getBalance": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listOwnedPackages": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "buyPackage": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "price"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "price": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        }
      }
    }
  },
  "listStatement": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "movement": {
          "type": "string",
          "enum": [
            "recharge",
            "reward",
            "hold",
            "settlement",
            "release",
            "purchase",
            "refund",
            "refundPaid",
            "refundReturned"
          ]
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadStatement": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "movement": {
          "type": "string",
          "enum": [
            "recharge",
            "reward",
            "hold",
            "settlement",
            "release",
            "purchase",
            "refund",
            "refundPaid",
            "refundReturned"
          ]
        },
        "createdFrom": {
          "type": "string",
          "format": "date-time"
        },
        "createdBefore": {
          "type": "string",
          "format": "date-time"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCharges": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "held",
            "settled",
            "released"
          ]
        },
        "service": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder",
            "notarization",
            "appraisal",
            "seal",
            "purchase",
            "postage",
            "goods"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listMonthlySpending": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listSpendingLimits": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "setSpendingLimit": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "monthlyLimit": {
          "type": "integer",
          "format": "fen",
          "minimum": 0,
          "maximum": 100000000
        }
      }
    }
  },
  "getRechargeWays": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listOrders": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "pending",
            "reviewing",
            "paid",
            "closed",
            "rejected"
          ]
        },
        "method": {
          "type": "string",
          "enum": [
            "wechat",
            "alipay",
            "bank",
            "balance"
          ]
        },
        "invoiceable": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createRecharge": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "amount",
        "method"
      ],
      "properties": {
        "amount": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "method": {
          "type": "string",
          "enum": [
            "wechat",
            "alipay",
            "bank"
          ]
        },
        "payerName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "voucherId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getPaymentLink": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "startPhonePayment": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "state": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "code": {
          "type": "string",
          "minLength": 1,
          "maxLength": 4000
        }
      }
    }
  },
  "checkOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "closeOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "requestRefund": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "amount",
        "reason"
      ],
      "properties": {
        "amount": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "listRefunds": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "status": {
          "type": "string",
          "enum": [
            "requested",
            "processing",
            "succeeded",
            "rejected"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "takeAlipayNotification": {
    "path": {
      "type": "object",
      "required": [
        "platform"
      ],
      "properties": {
        "platform": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "takeWechatNotification": {
    "path": {
      "type": "object",
      "required": [
        "platform"
      ],
      "properties": {
        "platform": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listPrices": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "setPrice": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "service",
        "price"
      ],
      "properties": {
        "service": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder",
            "notarization",
            "appraisal",
            "seal",
            "purchase",
            "postage"
          ]
        },
        "price": {
          "type": "integer",
          "format": "fen",
          "minimum": 0,
          "maximum": 100000000
        }
      }
    }
  },
  "listOffers": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createOffer": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "service",
        "quantity",
        "price",
        "validDays",
        "isOnSale"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "service": {
          "type": "string",
          "enum": [
            "web",
            "shop",
            "video",
            "file",
            "hash",
            "process",
            "mobile",
            "photo",
            "footage",
            "sound",
            "screen",
            "recorder",
            "notarization",
            "appraisal",
            "seal",
            "purchase",
            "postage"
          ]
        },
        "quantity": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "price": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "validDays": {
          "type": "integer",
          "minimum": 1,
          "maximum": 3650
        },
        "isOnSale": {
          "type": "boolean"
        }
      }
    }
  },
  "updateOffer": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "price",
        "isOnSale"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "price": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "isOnSale": {
          "type": "boolean"
        }
      }
    }
  },
  "listAllOrders": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "pending",
            "reviewing",
            "paid",
            "closed",
            "rejected"
          ]
        },
        "method": {
          "type": "string",
          "enum": [
            "wechat",
            "alipay",
            "bank",
            "balance"
          ]
        },
        "invoiceable": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getAnyOrder": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getVoucher": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "confirmTransfer": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "receivedAmount",
        "tradeNo"
      ],
      "properties": {
        "receivedAmount": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "tradeNo": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        }
      }
    }
  },
  "rejectTransfer": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "openRefund": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "amount",
        "reason"
      ],
      "properties": {
        "amount": {
          "type": "integer",
          "format": "fen",
          "minimum": 1,
          "maximum": 100000000
        },
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "listAllRefunds": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "status": {
          "type": "string",
          "enum": [
            "requested",
            "processing",
            "succeeded",
            "rejected"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "approveRefund": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "rejectRefund": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "reconcile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "withdrawRefund": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "endDispute": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "reason"
      ],
      "properties": {
        "reason": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 500,
          "pattern": "\\S"
        }
      }
    }
  },
  "getMonitoringOptions": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listMonitors": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "type": {
          "type": "string",
          "enum": [
            "website",
            "article",
            "picture"
          ]
        },
        "status": {
          "type": "string",
          "enum": [
            "monitoring",
            "ended"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "changedSince": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "listWatchableEvidence": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type"
      ],
      "properties": {
        "type": {
          "type": "string",
          "enum": [
            "website",
            "article",
            "picture"
          ]
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "createWebsiteMonitor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "months",
        "interval"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "url": {
          "type": "string",
          "format": "link",
          "minLength": 1,
          "maxLength": 2000
        },
        "attestationId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "selector": {
          "type": "string",
          "maxLength": 300
        },
        "ignoreSelectors": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 300,
            "pattern": "\\S"
          }
        },
        "ignoreTexts": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 300,
            "pattern": "\\S"
          }
        },
        "months": {
          "type": "integer",
          "minimum": 1,
          "maximum": 36
        },
        "interval": {
          "type": "string",
          "enum": [
            "hourly",
            "sixHourly",
            "daily",
            "weekly"
          ]
        },
        "autoPreserve": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "createArticleMonitor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "months",
        "interval"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "text": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 100000
        },
        "url": {
          "type": "string",
          "format": "link",
          "minLength": 1,
          "maxLength": 2000
        },
        "attestationId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "sources": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        },
        "pageBudget": {
          "type": "integer",
          "minimum": 1,
          "maximum": 10000
        },
        "usesSearch": {
          "type": "boolean"
        },
        "keywords": {
          "type": "string",
          "maxLength": 100
        },
        "ownSites": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        },
        "months": {
          "type": "integer",
          "minimum": 1,
          "maximum": 36
        },
        "interval": {
          "type": "string",
          "enum": [
            "hourly",
            "sixHourly",
            "daily",
            "weekly"
          ]
        },
        "autoPreserve": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "createPictureMonitor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "months",
        "interval"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "pictureId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "attestationId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "sources": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        },
        "pageBudget": {
          "type": "integer",
          "minimum": 1,
          "maximum": 10000
        },
        "usesSearch": {
          "type": "boolean"
        },
        "keywords": {
          "type": "string",
          "maxLength": 100
        },
        "ownSites": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        },
        "months": {
          "type": "integer",
          "minimum": 1,
          "maximum": 36
        },
        "interval": {
          "type": "string",
          "enum": [
            "hourly",
            "sixHourly",
            "daily",
            "weekly"
          ]
        },
        "autoPreserve": {
          "type": "boolean"
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "getMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200,
          "pattern": "\\S"
        },
        "interval": {
          "type": "string",
          "enum": [
            "hourly",
            "sixHourly",
            "daily",
            "weekly"
          ]
        },
        "autoPreserve": {
          "type": "boolean"
        },
        "selector": {
          "type": "string",
          "maxLength": 300
        },
        "ignoreSelectors": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 300,
            "pattern": "\\S"
          }
        },
        "ignoreTexts": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "minLength": 1,
            "maxLength": 300,
            "pattern": "\\S"
          }
        },
        "sources": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        },
        "pageBudget": {
          "type": "integer",
          "minimum": 1,
          "maximum": 10000
        },
        "usesSearch": {
          "type": "boolean"
        },
        "keywords": {
          "type": "string",
          "maxLength": 100
        },
        "ownSites": {
          "type": "array",
          "maxItems": 20,
          "items": {
            "type": "string",
            "format": "link",
            "minLength": 1,
            "maxLength": 2000
          }
        }
      }
    }
  },
  "deleteMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getMonitorContent": {
    "path": {
      "type": "object",
      "required": [
        "id",
        "monitorType"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "monitorType": {
          "type": "string",
          "enum": [
            "website",
            "article",
            "picture"
          ]
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getMonitorPicture": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "stopMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "extendMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "months"
      ],
      "properties": {
        "months": {
          "type": "integer",
          "minimum": 1,
          "maximum": 36
        }
      }
    }
  },
  "runMonitor": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listMonitorRuns": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listPageFindings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "isDismissed": {
          "type": "boolean"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "listArticleFindings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "isDismissed": {
          "type": "boolean"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "listPictureFindings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "isDismissed": {
          "type": "boolean"
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getFindingPicture": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "side"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "side": {
          "type": "string",
          "enum": [
            "before",
            "after"
          ]
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "dismissFinding": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "restoreFinding": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "preserveFindings": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "findingIds"
      ],
      "properties": {
        "findingIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 100,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        }
      }
    }
  },
  "listMessages": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "kind": {
          "type": "string",
          "enum": [
            "capture",
            "review",
            "custody",
            "money",
            "judicial",
            "monitoring"
          ]
        },
        "unread": {
          "type": "boolean"
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "deleteMessages": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "markMessagesRead": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "countUnreadMessages": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listLatestMessages": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getMailbox": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "bindEmail": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "email",
        "emailCode",
        "codeTicket"
      ],
      "properties": {
        "email": {
          "type": "string",
          "format": "emailAddress",
          "maxLength": 254
        },
        "emailCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "unbindEmail": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendEmailCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "email"
      ],
      "properties": {
        "email": {
          "type": "string",
          "format": "emailAddress",
          "maxLength": 254
        }
      }
    }
  },
  "listWebhooks": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createWebhook": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "url",
        "events"
      ],
      "properties": {
        "url": {
          "type": "string",
          "format": "webAddress",
          "maxLength": 2000
        },
        "events": {
          "type": "array",
          "minItems": 1,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "enum": [
              "evidence.sealed",
              "evidence.failed",
              "batch.finished",
              "identity.reviewed",
              "judicial.moved",
              "monitor.found",
              "monitor.failing",
              "ping"
            ]
          }
        }
      }
    }
  },
  "getWebhook": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateWebhook": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "url",
        "events"
      ],
      "properties": {
        "url": {
          "type": "string",
          "format": "webAddress",
          "maxLength": 2000
        },
        "events": {
          "type": "array",
          "minItems": 1,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "enum": [
              "evidence.sealed",
              "evidence.failed",
              "batch.finished",
              "identity.reviewed",
              "judicial.moved",
              "monitor.found",
              "monitor.failing",
              "ping"
            ]
          }
        }
      }
    }
  },
  "deleteWebhook": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "pingWebhook": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listDeliveries": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "status": {
          "type": "string",
          "enum": [
            "delivered",
            "waiting",
            "retrying",
            "failed"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "redeliver": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getDictionary": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getPlatformName": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadContract": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getDictionaryEntry": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "key"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "setDictionaryEntry": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "key",
        "value"
      ],
      "properties": {
        "key": {
          "type": "string",
          "maxLength": 64
        },
        "value": {
          "type": "string",
          "maxLength": 100000
        }
      }
    }
  },
  "setDictionaryEntries": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "entries"
      ],
      "properties": {
        "entries": {
          "type": "array",
          "minItems": 1,
          "maxItems": 100,
          "items": {
            "type": "object",
            "additionalProperties": false,
            "required": [
              "key",
              "value"
            ],
            "properties": {
              "key": {
                "type": "string",
                "maxLength": 64
              },
              "value": {
                "type": "string",
                "maxLength": 100000
              }
            }
          }
        }
      }
    }
  },
  "listDictionary": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "group": {
          "type": "string",
          "enum": [
            "branding",
            "contact",
            "access",
            "agreements",
            "payment",
            "bank",
            "alipay",
            "wechatPay",
            "sms",
            "wechat",
            "oidc",
            "bridge",
            "mail",
            "search"
          ]
        }
      }
    }
  },
  "uploadBrandingFile": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "key"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "key": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getBrandingFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listPlatforms": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createPlatform": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "name"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        },
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "hostname": {
          "type": "string",
          "maxLength": 253
        },
        "publicUrl": {
          "type": "string",
          "maxLength": 300
        }
      }
    }
  },
  "getPlatform": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updatePlatform": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 60,
          "pattern": "\\S"
        },
        "hostname": {
          "type": "string",
          "maxLength": 253
        },
        "publicUrl": {
          "type": "string",
          "maxLength": 300
        }
      }
    }
  },
  "enterPlatform": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "platformId",
          "maxLength": 40
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getWebAppManifest": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "lookUpDigest": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "digest"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "digest": {
          "type": "string",
          "maxLength": 200
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "lookUpNumber": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "no"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 1000
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listCertificateSigners": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "computeDigests": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getReadingCopy": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "attachReadingCopy": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "uploadId"
      ],
      "properties": {
        "uploadId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    }
  },
  "resetReadingCopy": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedCopy": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "pass"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createSelection": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 1000,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "filter": {
          "type": "object",
          "additionalProperties": false,
          "properties": {
            "q": {
              "type": "string",
              "maxLength": 200
            },
            "types": {
              "type": "array",
              "minItems": 1,
              "items": {
                "type": "string",
                "enum": [
                  "web",
                  "shop",
                  "video",
                  "file",
                  "hash",
                  "process",
                  "mobile",
                  "photo",
                  "footage",
                  "sound",
                  "screen",
                  "recorder"
                ]
              }
            },
            "type": {
              "type": "string",
              "enum": [
                "web",
                "shop",
                "video",
                "file",
                "hash",
                "process",
                "mobile",
                "photo",
                "footage",
                "sound",
                "screen",
                "recorder"
              ]
            },
            "status": {
              "type": "string",
              "enum": [
                "collected",
                "queued",
                "collecting",
                "uploading",
                "awaitingConfirmation",
                "awaitingPayment",
                "failed",
                "cancelled"
              ]
            },
            "outcome": {
              "type": "string",
              "enum": [
                "complete",
                "partial",
                "failed"
              ]
            },
            "label": {
              "type": "string",
              "minLength": 1,
              "maxLength": 50,
              "pattern": "\\S"
            },
            "caseId": {
              "type": "string",
              "format": "uuid",
              "pattern": "^[0-9a-f-]{36}$"
            },
            "externalId": {
              "type": "string",
              "minLength": 1,
              "maxLength": 200
            },
            "createdFrom": {
              "type": "string",
              "format": "date-time"
            },
            "createdBefore": {
              "type": "string",
              "format": "date-time"
            },
            "changedSince": {
              "type": "string",
              "format": "date-time"
            }
          }
        }
      }
    }
  },
  "getSelectionContents": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadSelection": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listBulkActions": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createBulkAction": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "selectionId",
        "verb"
      ],
      "properties": {
        "selectionId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "verb": {
          "type": "string",
          "enum": [
            "label",
            "unlabel",
            "file",
            "unfile",
            "delete"
          ]
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        }
      }
    }
  },
  "getBulkAction": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createShare": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "id",
        "validDays"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "validDays": {
          "type": "integer",
          "minimum": 1,
          "maximum": 365
        },
        "needsCode": {
          "type": "boolean"
        },
        "recipient": {
          "type": "string",
          "maxLength": 100
        }
      }
    }
  },
  "listShares": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createCollectionShare": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "attestationIds",
        "validDays"
      ],
      "properties": {
        "attestationIds": {
          "type": "array",
          "minItems": 1,
          "maxItems": 200,
          "uniqueItems": true,
          "items": {
            "type": "string",
            "format": "uuid",
            "pattern": "^[0-9a-f-]{36}$"
          }
        },
        "title": {
          "type": "string",
          "maxLength": 200
        },
        "caseId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "validDays": {
          "type": "integer",
          "minimum": 1,
          "maximum": 365
        },
        "needsCode": {
          "type": "boolean"
        },
        "recipient": {
          "type": "string",
          "maxLength": 100
        }
      }
    }
  },
  "getDisclosure": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "id"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "revokeShare": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "viewShare": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    }
  },
  "checkExtractionCode": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "extractionCode"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "extractionCode": {
          "type": "string",
          "format": "code",
          "minLength": 1,
          "maxLength": 40
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "downloadShared": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "pass"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedCertificate": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass",
        "no"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedCleanlinessStatement": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "pass",
        "no"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "no": {
          "type": "string",
          "format": "code",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSharedFile": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [
        "pass"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "pass": {
          "type": "string",
          "maxLength": 200
        },
        "download": {
          "type": "boolean"
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Range": {
          "type": "string"
        }
      }
    },
    "body": null
  },
  "getSignInWays": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "signIn": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "loginName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 64,
          "pattern": "\\S"
        },
        "password": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "completeSecondFactor": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "stepTicket",
        "totp"
      ],
      "properties": {
        "stepTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "totp": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        }
      }
    }
  },
  "signOut": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getHeaderToken": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendSignInCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        }
      }
    }
  },
  "sendRegistrationCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        }
      }
    }
  },
  "sendResetCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        }
      }
    }
  },
  "checkCode": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "phone",
        "purpose",
        "smsCode",
        "codeTicket"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "purpose": {
          "type": "string",
          "enum": [
            "signIn",
            "registration",
            "reset"
          ]
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "resetPassword": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone",
        "smsCode",
        "codeTicket",
        "newPassword"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "newPassword": {
          "type": "string",
          "format": "newPassword",
          "maxLength": 256
        }
      }
    }
  },
  "changePassword": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "newPassword"
      ],
      "properties": {
        "newPassword": {
          "type": "string",
          "format": "newPassword",
          "maxLength": 256
        },
        "currentPassword": {
          "type": "string",
          "format": "password",
          "minLength": 1,
          "maxLength": 256
        },
        "confirmCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "confirmTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "register": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone",
        "smsCode",
        "codeTicket",
        "displayName",
        "newPassword",
        "agreed"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "newPassword": {
          "type": "string",
          "format": "newPassword",
          "maxLength": 256
        },
        "invitation": {
          "type": "string",
          "maxLength": 40
        },
        "agreed": {
          "type": "boolean"
        }
      }
    }
  },
  "registerAndSignIn": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "phone",
        "smsCode",
        "codeTicket",
        "displayName",
        "newPassword",
        "agreed"
      ],
      "properties": {
        "phone": {
          "type": "string",
          "format": "phone",
          "maxLength": 40
        },
        "smsCode": {
          "type": "string",
          "format": "digits",
          "maxLength": 40
        },
        "codeTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "newPassword": {
          "type": "string",
          "format": "newPassword",
          "maxLength": 256
        },
        "invitation": {
          "type": "string",
          "maxLength": 40
        },
        "agreed": {
          "type": "boolean"
        }
      }
    }
  },
  "startThirdPartySignIn": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "provider"
      ],
      "properties": {
        "provider": {
          "type": "string",
          "enum": [
            "wechat",
            "oidc"
          ]
        }
      }
    }
  },
  "finishThirdPartySignIn": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "state"
      ],
      "properties": {
        "state": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "code": {
          "type": "string",
          "maxLength": 4000
        },
        "iss": {
          "type": "string",
          "maxLength": 500
        }
      }
    }
  },
  "registerThirdParty": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "stepTicket",
        "displayName",
        "agreed"
      ],
      "properties": {
        "stepTicket": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        },
        "displayName": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "invitation": {
          "type": "string",
          "maxLength": 40
        },
        "agreed": {
          "type": "boolean"
        }
      }
    }
  },
  "swapBridgeTicket": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "ticket"
      ],
      "properties": {
        "ticket": {
          "type": "string",
          "maxLength": 4000
        }
      }
    }
  },
  "startQrSignIn": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "pollQrSignIn": {
    "path": {
      "type": "object",
      "required": [
        "appId"
      ],
      "properties": {
        "appId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "answerQrSignIn": {
    "path": {
      "type": "object",
      "required": [
        "appId"
      ],
      "properties": {
        "appId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "approve"
      ],
      "properties": {
        "approve": {
          "type": "boolean"
        }
      }
    }
  },
  "scanQrSignIn": {
    "path": {
      "type": "object",
      "required": [
        "appId"
      ],
      "properties": {
        "appId": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listBanners": {
    "path": {
      "type": "object",
      "required": [
        "position"
      ],
      "properties": {
        "position": {
          "type": "string",
          "enum": [
            "home",
            "services",
            "lawyers",
            "workbench"
          ]
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listProducts": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listNews": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getNews": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000000
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listHelp": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getHelp": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000000
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listAnnouncements": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "getSiteFigures": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getPopUp": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "enum": [
            "home",
            "services",
            "lawyers",
            "workbench"
          ]
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "hidden": {
          "type": "string",
          "pattern": "^[0-9]{1,9}(,[0-9]{1,9})*$",
          "maxLength": 2000
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "hidePopUp": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000000
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSitePicture": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getRobots": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getSitemap": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listLawyers": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "fid": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000000
        },
        "city": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40,
          "pattern": "\\S"
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    }
  },
  "listPracticeFields": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listLawyerCities": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getLawyer": {
    "path": {
      "type": "object",
      "required": [
        "id",
        "fid"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "fid": {
          "type": "integer",
          "minimum": 0,
          "maximum": 1000000000
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "sendCase": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "phone",
        "description",
        "agreed"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "phone": {
          "type": "string",
          "format": "contactPhone",
          "maxLength": 40
        },
        "email": {
          "type": "string",
          "format": "emailAddress",
          "maxLength": 200
        },
        "fid": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000000
        },
        "city": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40,
          "pattern": "\\S"
        },
        "lawyerId": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        },
        "description": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 5000,
          "pattern": "\\S"
        },
        "shareLinks": {
          "type": "array",
          "maxItems": 10,
          "items": {
            "type": "string",
            "maxLength": 2000
          }
        },
        "agreed": {
          "type": "boolean",
          "const": true
        }
      }
    }
  },
  "viewCase": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "withdrawCase": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "token"
      ],
      "properties": {
        "token": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    }
  },
  "listContent": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [
        "kind"
      ],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "kind": {
          "type": "string",
          "enum": [
            "news",
            "banner",
            "product",
            "help",
            "announcement",
            "popUp",
            "field"
          ]
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "state": {
          "type": "string",
          "enum": [
            "live",
            "draft",
            "scheduled",
            "ended"
          ]
        },
        "topic": {
          "type": "string",
          "enum": [
            "start",
            "evidence",
            "verification",
            "judicial",
            "monitoring",
            "account"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createContent": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "kind"
      ],
      "properties": {
        "kind": {
          "type": "string",
          "enum": [
            "news",
            "banner",
            "product",
            "help",
            "announcement",
            "popUp",
            "field"
          ]
        },
        "titleZh": {
          "type": "string",
          "maxLength": 100
        },
        "titleEn": {
          "type": "string",
          "maxLength": 100
        },
        "summaryZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "summaryEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "bodyZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "bodyEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "link": {
          "type": "string",
          "format": "siteLink",
          "maxLength": 2000
        },
        "picture": {
          "type": "string",
          "maxLength": 300
        },
        "place": {
          "type": "string",
          "enum": [
            "home",
            "services",
            "lawyers",
            "workbench"
          ]
        },
        "topic": {
          "type": "string",
          "enum": [
            "start",
            "evidence",
            "verification",
            "judicial",
            "monitoring",
            "account"
          ]
        },
        "emblem": {
          "type": "string",
          "enum": [
            "page",
            "shop",
            "video",
            "file",
            "browser",
            "camera",
            "monitor",
            "notary"
          ]
        },
        "isPublished": {
          "type": "boolean"
        },
        "publishFrom": {
          "type": "string",
          "format": "date-time"
        },
        "publishUntil": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "getContent": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateContent": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "titleZh": {
          "type": "string",
          "maxLength": 100
        },
        "titleEn": {
          "type": "string",
          "maxLength": 100
        },
        "summaryZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "summaryEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "bodyZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "bodyEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "link": {
          "type": "string",
          "format": "siteLink",
          "maxLength": 2000
        },
        "picture": {
          "type": "string",
          "maxLength": 300
        },
        "place": {
          "type": "string",
          "enum": [
            "home",
            "services",
            "lawyers",
            "workbench"
          ]
        },
        "topic": {
          "type": "string",
          "enum": [
            "start",
            "evidence",
            "verification",
            "judicial",
            "monitoring",
            "account"
          ]
        },
        "emblem": {
          "type": "string",
          "enum": [
            "page",
            "shop",
            "video",
            "file",
            "browser",
            "camera",
            "monitor",
            "notary"
          ]
        },
        "isPublished": {
          "type": "boolean"
        },
        "publishFrom": {
          "type": "string",
          "format": "date-time"
        },
        "publishUntil": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "deleteContent": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "moveContent": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "direction"
      ],
      "properties": {
        "direction": {
          "type": "string",
          "enum": [
            "up",
            "down",
            "first"
          ]
        }
      }
    }
  },
  "previewContent": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "titleZh": {
          "type": "string",
          "maxLength": 100
        },
        "titleEn": {
          "type": "string",
          "maxLength": 100
        },
        "summaryZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "summaryEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 300
        },
        "bodyZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "bodyEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "link": {
          "type": "string",
          "format": "siteLink",
          "maxLength": 2000
        },
        "picture": {
          "type": "string",
          "maxLength": 300
        },
        "place": {
          "type": "string",
          "enum": [
            "home",
            "services",
            "lawyers",
            "workbench"
          ]
        },
        "topic": {
          "type": "string",
          "enum": [
            "start",
            "evidence",
            "verification",
            "judicial",
            "monitoring",
            "account"
          ]
        },
        "emblem": {
          "type": "string",
          "enum": [
            "page",
            "shop",
            "video",
            "file",
            "browser",
            "camera",
            "monitor",
            "notary"
          ]
        },
        "isPublished": {
          "type": "boolean"
        },
        "publishFrom": {
          "type": "string",
          "format": "date-time"
        },
        "publishUntil": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "uploadSitePicture": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "listLawyerEntries": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "state": {
          "type": "string",
          "enum": [
            "live",
            "draft",
            "scheduled",
            "ended"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "createLawyerEntry": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {
        "Idempotency-Key": {
          "type": "string",
          "minLength": 1,
          "maxLength": 200
        }
      }
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "firm",
        "city",
        "fids"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "firm": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "city": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40,
          "pattern": "\\S"
        },
        "practiceNo": {
          "type": "string",
          "maxLength": 40
        },
        "fids": {
          "type": "array",
          "minItems": 1,
          "maxItems": 20,
          "uniqueItems": true,
          "items": {
            "type": "integer",
            "minimum": 1,
            "maximum": 1000000000
          }
        },
        "picture": {
          "type": "string",
          "maxLength": 300
        },
        "bodyZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "bodyEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "isPublished": {
          "type": "boolean"
        },
        "publishFrom": {
          "type": "string",
          "format": "date-time"
        },
        "publishUntil": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "getLawyerEntry": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "updateLawyerEntry": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "name",
        "firm",
        "city",
        "fids"
      ],
      "properties": {
        "name": {
          "type": "string",
          "minLength": 1,
          "maxLength": 50,
          "pattern": "\\S"
        },
        "firm": {
          "type": "string",
          "minLength": 1,
          "maxLength": 100,
          "pattern": "\\S"
        },
        "city": {
          "type": "string",
          "minLength": 1,
          "maxLength": 40,
          "pattern": "\\S"
        },
        "practiceNo": {
          "type": "string",
          "maxLength": 40
        },
        "fids": {
          "type": "array",
          "minItems": 1,
          "maxItems": 20,
          "uniqueItems": true,
          "items": {
            "type": "integer",
            "minimum": 1,
            "maximum": 1000000000
          }
        },
        "picture": {
          "type": "string",
          "maxLength": 300
        },
        "bodyZh": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "bodyEn": {
          "type": "string",
          "format": "multiline",
          "maxLength": 50000
        },
        "isPublished": {
          "type": "boolean"
        },
        "publishFrom": {
          "type": "string",
          "format": "date-time"
        },
        "publishUntil": {
          "type": "string",
          "format": "date-time"
        }
      }
    }
  },
  "deleteLawyerEntry": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "moveLawyerEntry": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "direction"
      ],
      "properties": {
        "direction": {
          "type": "string",
          "enum": [
            "up",
            "down",
            "first"
          ]
        }
      }
    }
  },
  "listCases": {
    "path": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        },
        "q": {
          "type": "string",
          "maxLength": 200
        },
        "status": {
          "type": "string",
          "enum": [
            "waiting",
            "answered"
          ]
        },
        "sortType": {
          "type": "string",
          "enum": [
            "descend",
            "ascend"
          ]
        },
        "page": {
          "type": "integer",
          "minimum": 1,
          "maximum": 1000000
        },
        "pageSize": {
          "type": "integer",
          "minimum": 1
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "getCase": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "deleteCase": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": null
  },
  "answerCase": {
    "path": {
      "type": "object",
      "required": [
        "id"
      ],
      "properties": {
        "id": {
          "type": "string",
          "format": "uuid",
          "pattern": "^[0-9a-f-]{36}$"
        }
      }
    },
    "query": {
      "type": "object",
      "required": [],
      "additionalProperties": false,
      "properties": {
        "notaryId": {
          "type": "string",
          "maxLength": 64
        }
      }
    },
    "header": {
      "type": "object",
      "required": [],
      "properties": {}
    },
    "body": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "answer"
      ],
      "properties": {
        "answer": {
          "type": "string",
          "format": "multiline",
          "minLength": 1,
          "maxLength": 5000,
          "pattern": "\\S"
        }
      }
    }
  }
};
