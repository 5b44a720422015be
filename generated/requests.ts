// Generated from openapi/ by `npm run generate`. Do not edit.

export const requestSchemas = {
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
      "required": [
        "loginName",
        "password"
      ],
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
        }
      }
    }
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
        }
      }
    }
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
            "hash"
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
            "hash"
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
        }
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
        }
      }
    }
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
            "hash"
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
  }
};
