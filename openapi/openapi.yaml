openapi: 3.1.0
info:
  title: Yinzheng API
  version: 0.1.0
  description: |
    Preserves electronic evidence and proves it unaltered.

    Every JSON reply is `{flag, data, statusCode}`. A failure adds `errorMessage` (in the language of
    `Accept-Language`), `fieldErrors` and `showType`. `x-roles` names who may call an operation (with `visitor` among others, a login is optional), and
    `x-rate-limit` how many calls one network address may make in a minute. `x-in-person` refuses a login
    that is acting as a sub-account. A paid call may name the prices that its user saw, in fen, as
    `X-Quoted-Prices: web=500&shop=800`, and is then refused if one has risen.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: /
tags:
  - { name: evidence, description: 'Captures, files, digests and their proofs.' }
  - { name: cases, description: "A firm's clients and cases." }
  - { name: capture, description: 'Screenshots, feedback, imports and batches.' }
  - { name: live, description: 'The remote browser, on-site recordings and devices.' }
  - { name: sharing, description: Links that show evidence to others. }
  - { name: query, description: Public checks of evidence. }
  - { name: log, description: The public Merkle log. }
  - { name: sign-in, description: Registration and the ways in. }
  - { name: accounts, description: 'The account, its sub-accounts and its API keys.' }
  - { name: identity, description: Real-name verification. }
  - { name: notifications, description: 'Messages, e-mail and webhooks.' }
  - { name: money, description: 'Prices, the balance, orders and refunds.' }
  - { name: invoices, description: Invoices and their headers. }
  - {
      name: judicial,
      description: 'Notarization, appraisal, the official seal, notarized purchases and court bundles.',
    }
  - { name: monitoring, description: 'Monitors of pages, articles and pictures, and their findings.' }
  - { name: website, description: 'The public website, the lawyer directory and its cases.' }
  - { name: addresses, description: The address book and the divisions of China. }
  - { name: platforms, description: Platforms and their dictionaries. }
  - { name: admin, description: The operator's console. }
# scripts/redocly-plugin.js fills this with the paths of every file in this folder.
paths: {}
webhooks:
  event: { $ref: 'notifications/events.yaml#/Webhook' }
components:
  securitySchemes:
    loginHeader: { type: apiKey, in: header, name: x-auth-token, description: A login token. }
    loginBearer: { type: http, scheme: bearer, description: A login token. }
    loginCookie:
      type: apiKey
      in: cookie
      name: bq-x-token
      description: A login token. A write must also repeat the cookie `XSRF-TOKEN` in the header `X-XSRF-TOKEN`.
    apiKey: { type: http, scheme: bearer, description: An API key with the scope that the operation lists. }
    signedLink: { type: apiKey, in: query, name: ticket, description: Opens one path for a few minutes. }
