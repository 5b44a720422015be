// Generated from openapi/ by `npm run generate`. Do not edit.

export interface paths {
    "/api/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a password
         * @description Also sets the login cookies. Wrong passwords are limited for each login name and each address.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this login */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account that is signed in */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/account/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as getAccount */
        get: operations["getAccountAlias"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account holder
         * @description Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
         */
        post: operations["createAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give an account a new password, and end its logins and API keys */
        post: operations["resetAccountPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue an API key for an account
         * @description Takes no idempotency key, because the reply is a secret that is never stored.
         */
        post: operations["createAccountKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/platform/dictionary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Branding, and what the platform offers */
        get: operations["getDictionary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queue the capture of one or more web pages */
        post: operations["createCaptures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A batch's links with their states, in the file's order */
        get: operations["listBatchRows"];
        put?: never;
        /** Captures, filtered and paged */
        post: operations["listCaptures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept a previewed capture, which releases its downloads */
        post: operations["confirmCapture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/urlRetry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Capture again
         * @description A failed or cancelled capture is queued again. A partial one stays sealed, and the reply is a new attestation.
         */
        post: operations["retryCapture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a capture's name, labels or remark, none of which is sealed */
        put: operations["updateCapture"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stream one file in
         * @description The file is not evidence until attestFiles names it. One that is never named is removed after `expiresAt`.
         */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Attest uploaded files */
        post: operations["attestFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/hash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Attest a digest, while the file stays with its owner */
        post: operations["attestDigest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Attested files and digests, filtered and paged */
        get: operations["listRightsConfirmations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/preview/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A stored file, or a range of it
         * @description Only pictures, sound, video and plain text are shown in place. Anything else is a download.
         */
        get: operations["getFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/file/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** The same as updateCapture, for a file or a digest */
        put: operations["updateRightsConfirmation"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/attestation/composite/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Evidence of every type, filtered and paged */
        post: operations["listAttestations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One attestation with its files, proof and custody events */
        post: operations["getAttestation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete evidence
         * @description Can be undone until `purgeAt`. Then the files are removed; the log entry never is.
         */
        delete: operations["deleteAttestation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/restore/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a deletion */
        post: operations["restoreAttestation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/label/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace an attestation's labels */
        put: operations["setLabels"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/composite/labels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's labels, with counts */
        get: operations["listLabels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/download/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What can be downloaded, with sizes */
        get: operations["listDownloads"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/inner/cert": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The certificate's content as data */
        get: operations["getCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/pdf/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed certificate */
        get: operations["downloadCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/zip/{attestationNo}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The evidence package, streamed */
        get: operations["downloadPackage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/trust/download/{ano}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A short-lived link to the timestamp */
        get: operations["getTimestampLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/trust/download/{ano}/byte": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The RFC 3161 timestamp over the manifest */
        get: operations["downloadTimestamp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/signature/{ano}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who signed the certificate, the timestamp and the log */
        get: operations["getSignatures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/ecommerce/web": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Queue the capture of product pages
         * @description The same as createCaptures, but `type` is `shop` unless given.
         */
        post: operations["createShopCaptures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a capture that is queued or running */
        post: operations["cancelCapture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A capture's screenshots, from top to bottom */
        post: operations["listScreenshots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/images/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as listScreenshots, paged */
        post: operations["pageScreenshots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/attestaion/url/img": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A short-lived link to one screenshot */
        get: operations["getScreenshotLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/thumbnail/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A small copy of the top of a screenshot, which is not evidence */
        get: operations["getThumbnail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/feedback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a poor capture to the operator
         * @description The operator sees the link, the warnings and the message, but not what was captured.
         */
        post: operations["giveFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/feedback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw the report on a capture */
        delete: operations["withdrawFeedback"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/feedback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's reports of poor captures */
        get: operations["listFeedback"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/feedback/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Answer a report */
        put: operations["answerFeedback"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/behavior/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The account's new evidence by day and type */
        post: operations["getActivity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/excel/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An empty spreadsheet to fill with links */
        get: operations["downloadImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/excel/clean": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read a spreadsheet or a text of links, and preview its rows
         * @description Nothing is captured until submitBatch names the import. It is kept for a day.
         */
        post: operations["readImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queue an import's rows */
        post: operations["submitBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Batches with their progress */
        get: operations["listBatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One batch with its progress */
        get: operations["getBatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/skipped/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rows of the file that were not captured, and why */
        get: operations["listSkippedRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/retry/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Capture the failed, partial and cancelled rows again */
        post: operations["retryBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/cancel/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop the rows that are queued or running */
        post: operations["cancelBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/sheet/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The result sheet, grouped by seller */
        get: operations["downloadBatchSheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/batch/zip/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every sealed package of a batch and its result sheet, streamed */
        get: operations["downloadBatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/query/attestation/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find evidence by the digest of a file or a manifest */
        get: operations["lookUpDigest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/query/attestation/idAndNumber": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find evidence by its preservation number */
        get: operations["lookUpNumber"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/getHashByFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The digests of a file, which is not stored */
        post: operations["computeDigests"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/chain/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of the log */
        get: operations["getChainInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trust": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This installation's public keys as a trust file */
        get: operations["getTrust"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/log/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Entries, newest first */
        get: operations["listLogEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/log/checkpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Signed checkpoints, newest first */
        get: operations["listCheckpoints"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/log/inclusion": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Proof that an entry is in the latest checkpoint */
        get: operations["getInclusionProof"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/log/consistency": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Proof that the log only grew between two sizes */
        get: operations["getConsistencyProof"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description Case and full-width characters do not matter.
         * @example operator
         */
        LoginName: string;
        SignIn: {
            loginName: components["schemas"]["LoginName"];
            /**
             * Format: password
             * @example an-example-password
             */
            password: string;
        };
        Success: {
            /** @constant */
            flag: true;
            /** @constant */
            statusCode: "000000";
        };
        /**
         * Format: date-time
         * @description In UTC.
         * @example 2026-03-02T08:15:30.000Z
         */
        Instant: string;
        /**
         * Format: uuid
         * @example 6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f
         */
        Id: string;
        /**
         * @description The name that is sealed into the account's evidence.
         * @example 示例律师事务所
         */
        DisplayName: string;
        /** @enum {string} */
        Role: "holder" | "subAccount" | "enforcer" | "notary" | "appraiser" | "operator";
        Account: {
            id: components["schemas"]["Id"];
            loginName: components["schemas"]["LoginName"];
            displayName: components["schemas"]["DisplayName"];
            role: components["schemas"]["Role"];
            /**
             * @description The platform of this login.
             * @example default
             */
            notaryId: string;
            holderName: components["schemas"]["DisplayName"];
            /** @description Whether anyone has checked the holder's name. */
            holderVerified: boolean;
        };
        Login: {
            /** @example yzl_an-example-token */
            token: string;
            expiresAt: components["schemas"]["Instant"];
            account: components["schemas"]["Account"];
        };
        FieldError: {
            /**
             * @description A path with dots, such as `urls.2`.
             * @example urls.0
             */
            field: string;
            /** @example This is not a web address. */
            message: string;
        };
        Failure: {
            /** @constant */
            flag: false;
            data: null;
            /**
             * @description Names the error. 500002 is a missing or expired login.
             * @example 400001
             */
            statusCode: string;
            /** @example Some values are not valid. */
            errorMessage: string;
            /**
             * @description 0 silent, 1 warning, 2 error, 4 notification, 9 go to the error page.
             * @example 2
             */
            showType: number;
            fieldErrors?: components["schemas"]["FieldError"][];
        };
        NewAccount: {
            loginName: components["schemas"]["LoginName"];
            displayName: components["schemas"]["DisplayName"];
        };
        IssuedPassword: {
            loginName: components["schemas"]["LoginName"];
            /**
             * Format: password
             * @example an-example-password
             */
            password: string;
        };
        NamedAccount: {
            loginName: components["schemas"]["LoginName"];
        };
        IssuedKey: {
            loginName: components["schemas"]["LoginName"];
            /**
             * Format: password
             * @example yzk_an-example-key
             */
            key: string;
        };
        /**
         * @description A signed Merkle log, which is not a blockchain.
         * @enum {string}
         */
        ChainMode: "log";
        /** @example /website-show/explorer */
        ExplorerUrl: string;
        /** @description Who vouches for records, apart from the platform itself. Empty when nobody does. */
        IndependentParties: string[];
        /**
         * Format: bytes
         * @example 482133
         */
        Bytes: number;
        BasicInfo: {
            /** @example default */
            notaryId: string;
            /** @example 印证 Yinzheng */
            platformServerName: string;
            maxUploadBytes: components["schemas"]["Bytes"];
            /**
             * @description How long a deletion can be undone.
             * @example 30
             */
            undoDays: number;
        };
        /** @description Addresses of pictures on this platform, or `data:` URLs. */
        BrandingFiles: {
            /** @example favicon.svg */
            ico?: string;
            /** @example favicon.svg */
            logo?: string;
            /** @example favicon.svg */
            logoWhite?: string;
        };
        Contact: {
            /** @example 示例存证平台 */
            notaryName?: string;
            /** @example 010-00000000 */
            telephone?: string;
            /** @example 010-00000001 */
            technologyTelephone?: string;
            /** @example help@example.com */
            mailAddress?: string;
            /** @example 9:00-17:00 */
            workTime?: string;
            /** @example 示例市示例路 1 号 */
            address?: string;
        };
        Dictionary: {
            frontPlatformInfo: {
                chain: {
                    chainMode: components["schemas"]["ChainMode"];
                    explorerUrl: components["schemas"]["ExplorerUrl"];
                    independentParties: components["schemas"]["IndependentParties"];
                };
                basicInfo: components["schemas"]["BasicInfo"];
                files: components["schemas"]["BrandingFiles"];
            };
            pay: {
                alipay: boolean;
                wechat: boolean;
            };
            "notary-pay": {
                notaryAlipay: boolean;
                notaryWechat: boolean;
            };
            notary: {
                info: components["schemas"]["Contact"];
            };
            service: {
                NotarizationService: boolean;
                /** @description False when the server found no browser. */
                capture: boolean;
            };
        };
        /**
         * @description Unless given, a known shop's or video site's link gets that type, and any other `web`.
         * @enum {string}
         */
        CaptureType: "web" | "shop" | "video";
        /** @example 涉嫌侵权的商品页 */
        Name: string;
        /** @example 商标案 */
        Label: string;
        /** @description One for each case that the evidence belongs to. */
        Labels: components["schemas"]["Label"][];
        /**
         * Format: multiline
         * @example 客户提供的链接
         */
        Remark: string;
        /**
         * @description Sealed as the holder's own claim.
         * @example 示例品牌有限公司
         */
        OnBehalfOf: string;
        /**
         * @description `desktop` unless given. A phone is emulated by the same browser.
         * @enum {string}
         */
        Device: "desktop" | "phone";
        NewCaptures: {
            /** @description Each is a link, or a share text that holds one. */
            urls: string[];
            type?: components["schemas"]["CaptureType"];
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            /** @description Seal at once, but hold the downloads until confirmCapture. */
            preview?: boolean;
            device?: components["schemas"]["Device"];
            /** @description Also print the page to a PDF. */
            print?: boolean;
        };
        /**
         * Format: code
         * @description On input, case, spaces and hyphens do not matter.
         * @example YZ-7K3M9-QWDX2-BFH4T-C8N5R
         */
        PreservationNumber: string;
        /** @enum {string} */
        EvidenceType: "web" | "shop" | "video" | "file" | "hash";
        /**
         * @description `uploading` lasts from the moment the bytes are safe until the log entry and timestamp exist.
         * @enum {string}
         */
        Status: "collected" | "queued" | "collecting" | "uploading" | "awaitingConfirmation" | "failed" | "cancelled";
        /**
         * @description How far a running capture is.
         * @enum {string}
         */
        Stage: "preparing" | "loading" | "scrolling" | "recording" | "archiving";
        /**
         * @description Apart from the status. A partial capture is sealed and `collected`.
         * @enum {string}
         */
        Outcome: "complete" | "partial" | "failed";
        Warning: {
            /** @example missingResources */
            code: string;
            /** @example 有 1 个资源未能加载。 */
            zh: string;
            /** @example 1 resource did not load. */
            en: string;
        };
        /**
         * @description What became of a linked page.
         * @enum {string}
         */
        Following: "preserved" | "partial" | "notReached" | "notLinked";
        /** @description Derived. The platform's reading of the page, which is never the evidence itself. */
        Extracted: {
            /**
             * @description A known site's id, or else the host.
             * @example taobao
             */
            platform?: string;
            /** @example 示例商品 */
            title?: string;
            /**
             * @description A decimal or a range.
             * @example 59.00
             */
            price?: string;
            /** @example CNY */
            currency?: string;
            /** @example 示例旗舰店 */
            seller?: string;
            /** @example 100012043978 */
            productId?: string;
            /** @example 示例账号 */
            author?: string;
            /**
             * Format: multiline
             * @example 示例视频
             */
            caption?: string;
            shopPage?: components["schemas"]["Following"];
            licence?: components["schemas"]["Following"];
        };
        Place: {
            /**
             * @description As the spreadsheet program numbers it.
             * @example 2
             */
            row: number;
            /**
             * @description Only when several sheets have links.
             * @example 淘宝
             */
            sheet?: string;
        };
        Attestation: {
            id: components["schemas"]["Id"];
            no: components["schemas"]["PreservationNumber"];
            type: components["schemas"]["EvidenceType"];
            name: components["schemas"]["Name"];
            labels: components["schemas"]["Labels"];
            remark: components["schemas"]["Remark"];
            status: components["schemas"]["Status"];
            stage?: components["schemas"]["Stage"];
            outcome?: components["schemas"]["Outcome"];
            warnings: components["schemas"]["Warning"][];
            /**
             * @description The link or the file's name.
             * @example https://example.com/item/1
             */
            source?: string;
            /**
             * @description The site's answer. An error page is evidence too.
             * @example 200
             */
            httpStatus?: number;
            bytes?: components["schemas"]["Bytes"];
            /**
             * Format: seconds
             * @description How long it took to obtain.
             * @example 4
             */
            duration?: number;
            /**
             * @description Who acted.
             * @example 示例律师事务所
             */
            actorName: string;
            thumbnailId?: components["schemas"]["Id"];
            extracted?: components["schemas"]["Extracted"];
            batchId?: components["schemas"]["Id"];
            /** @description Where the batch's file had the link. */
            place?: components["schemas"]["Place"];
            /** @description The capture that retried this partial one. */
            nextAttemptId?: components["schemas"]["Id"];
            createdAt: components["schemas"]["Instant"];
            sealedAt?: components["schemas"]["Instant"];
            purgeAt?: components["schemas"]["Instant"];
        };
        /** @example 1 */
        Count: number;
        AttestationList: {
            list: components["schemas"]["Attestation"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description Part of a name, source, remark, seller or number.
         * @example 商品
         */
        Search: string;
        /**
         * @description Status and outcome in one word. `flagged` stands for partial, failed and cancelled together.
         * @enum {string}
         */
        RowState: "queued" | "running" | "complete" | "partial" | "failed" | "cancelled" | "deleted" | "flagged";
        /**
         * @description Counted from 1.
         * @example 1
         */
        Page: number;
        /**
         * @description 20 unless given. At most 200, unless the operator has changed that limit.
         * @example 20
         */
        PageSize: number;
        /**
         * @description By time; `descend` unless given.
         * @enum {string}
         */
        SortType: "descend" | "ascend";
        AttestationQuery: {
            q?: components["schemas"]["Search"];
            type?: components["schemas"]["EvidenceType"];
            status?: components["schemas"]["Status"];
            outcome?: components["schemas"]["Outcome"];
            label?: components["schemas"]["Label"];
            createdFrom?: components["schemas"]["Instant"];
            createdBefore?: components["schemas"]["Instant"];
            /** @description List deletions that can still be undone instead. */
            deleted?: boolean;
            sortType?: components["schemas"]["SortType"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        AttestationId: {
            id: components["schemas"]["Id"];
        };
        /** @description What is left out stays as it is. */
        AttestationChanges: {
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
        };
        /** @example 设计稿.pdf */
        FileName: string;
        /** Format: binary */
        Binary: string;
        /**
         * Format: digest
         * @description SHA-256 or SM3, in lower-case hex.
         * @example 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
         */
        Digest: string;
        UploadedFile: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            sm3: components["schemas"]["Digest"];
            expiresAt: components["schemas"]["Instant"];
        };
        NewFileAttestations: {
            fileIds: components["schemas"]["Id"][];
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
        };
        /**
         * @description 64 hex digits. Case, spaces and colons do not matter.
         * @example 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
         */
        TypedDigest: string;
        /** @description Needs `sha256`, `sm3` or both. */
        NewDigestAttestation: {
            sha256?: components["schemas"]["TypedDigest"];
            sm3?: components["schemas"]["TypedDigest"];
            fileName?: components["schemas"]["FileName"];
            name: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
        };
        /** @enum {string} */
        FeedbackReason: "missingContent" | "wrongPage" | "wrongReading" | "unplayable" | "other";
        /**
         * Format: multiline
         * @example 评论区没有截到。
         */
        FeedbackText: string;
        Feedback: {
            id: components["schemas"]["Id"];
            no: components["schemas"]["PreservationNumber"];
            /** @example https://example.com/item/1 */
            source: string;
            warnings: components["schemas"]["Warning"][];
            /** @example 示例律师事务所 */
            actorName: string;
            reason: components["schemas"]["FeedbackReason"];
            message: components["schemas"]["FeedbackText"];
            /**
             * Format: multiline
             * @example 已修复，请重新取证。
             */
            answer?: string;
            createdAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        FileRole: "screenshot" | "dom" | "text" | "archive" | "report" | "download" | "video" | "print" | "original" | "audio" | "actions" | "derived" | "linked";
        StoredFile: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
            role: components["schemas"]["FileRole"];
            /** @example image/png */
            mediaType: string;
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            sm3: components["schemas"]["Digest"];
        };
        /**
         * Format: code
         * @description The log's name.
         * @example yinzheng/1a2b3c4d5e6f7a8b
         */
        Origin: string;
        Proof: {
            manifestSha256: components["schemas"]["Digest"];
            logOrigin: components["schemas"]["Origin"];
            logIndex: components["schemas"]["Count"];
            logSize: components["schemas"]["Count"];
            logRoot: components["schemas"]["Digest"];
            timestampAt: components["schemas"]["Instant"];
            /** @example Yinzheng self-issued timestamps 1a2b3c4d */
            timestampBy: string;
            independentParties: components["schemas"]["IndependentParties"];
        };
        /** @enum {string} */
        CustodyAction: "created" | "sealed" | "confirmed" | "cancelled" | "retried" | "edited" | "viewed" | "downloaded" | "deleted" | "restored" | "purged";
        CustodyEvent: {
            seq: components["schemas"]["Count"];
            at: components["schemas"]["Instant"];
            event: components["schemas"]["CustodyAction"];
            /**
             * @description Absent when the platform itself acted.
             * @example 示例律师事务所
             */
            actorName?: string;
            /** @example certificate.pdf */
            detail?: string;
        };
        AttestationDetail: components["schemas"]["Attestation"] & {
            /** @example 示例律师事务所 */
            holderName: string;
            holderVerified: boolean;
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            /** @example https://example.com/item/1 */
            finalUrl?: string;
            device?: components["schemas"]["Device"];
            /**
             * Format: multiline
             * @description The text that the link was taken from.
             * @example 看看这个 https://example.com/item/1
             */
            pasted?: string;
            /** @description The partial capture that this one retried. */
            earlierAttemptId?: components["schemas"]["Id"];
            feedback?: components["schemas"]["Feedback"];
            sha256?: components["schemas"]["Digest"];
            sm3?: components["schemas"]["Digest"];
            files: components["schemas"]["StoredFile"][];
            proof?: components["schemas"]["Proof"];
            custody: components["schemas"]["CustodyEvent"][];
        };
        LabelChange: {
            labels: components["schemas"]["Labels"];
        };
        LabelList: {
            list: {
                label: components["schemas"]["Label"];
                count: components["schemas"]["Count"];
            }[];
            total: components["schemas"]["Count"];
        };
        DownloadList: {
            list: {
                /** @enum {string} */
                kind: "package" | "certificate" | "timestamp" | "file";
                name: components["schemas"]["FileName"];
                /** @description A package grows a little with each custody event. */
                bytes: components["schemas"]["Bytes"];
                /** @example /api/attestation/zip/YZ-7K3M9-QWDX2-BFH4T-C8N5R */
                path: string;
            }[];
            total: components["schemas"]["Count"];
        };
        /**
         * @description How the evidence was obtained.
         * @enum {string}
         */
        Method: "browser" | "bundledSample" | "upload" | "statedDigest";
        CertificateContent: {
            no: components["schemas"]["PreservationNumber"];
            /** @example 印证 Yinzheng */
            platformName: string;
            name: components["schemas"]["Name"];
            type: components["schemas"]["EvidenceType"];
            /** @example 示例律师事务所 */
            holderName: string;
            holderVerified: boolean;
            /** @example 示例律师事务所 */
            actorName: string;
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            method: components["schemas"]["Method"];
            device?: components["schemas"]["Device"];
            /** @example https://example.com/item/1 */
            source?: string;
            /** @example https://example.com/item/1 */
            finalUrl?: string;
            /** @example 200 */
            httpStatus?: number;
            requestedAt: components["schemas"]["Instant"];
            finishedAt: components["schemas"]["Instant"];
            outcome: components["schemas"]["Outcome"];
            warnings: components["schemas"]["Warning"][];
            digests: {
                name?: components["schemas"]["FileName"];
                bytes?: components["schemas"]["Bytes"];
                sha256?: components["schemas"]["Digest"];
                sm3?: components["schemas"]["Digest"];
            }[];
            proof: components["schemas"]["Proof"];
            /**
             * @description Absent when the platform has no public address.
             * @example https://evidence.example.com/website-show/query?no=YZ-7K3M9-QWDX2-BFH4T-C8N5R
             */
            queryUrl?: string;
        };
        Certificate: components["schemas"]["CertificateContent"] & {
            /**
             * @description Rises when the content changes.
             * @example 1
             */
            edition: number;
            issuedAt: components["schemas"]["Instant"];
        };
        ShortLink: {
            /**
             * @description Only a path when the platform has no public address.
             * @example /api/attestation/trust/download/YZ-7K3M9-QWDX2-BFH4T-C8N5R/byte?ticket=an-example
             */
            url: string;
            expiresAt: components["schemas"]["Instant"];
        };
        SigningCertificate: {
            /** @example Yinzheng certificates 1a2b3c4d */
            subject: string;
            /** @example Yinzheng root 1a2b3c4d */
            issuer: string;
            notBefore: components["schemas"]["Instant"];
            notAfter: components["schemas"]["Instant"];
            fingerprint: components["schemas"]["Digest"];
        };
        /**
         * Format: code
         * @description A C2SP verifier key.
         * @example yinzheng/1a2b3c4d5e6f7a8b+0a1b2c3d+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
         */
        LogKey: string;
        Signatures: {
            certificateChain: components["schemas"]["SigningCertificate"][];
            certificateSignedAt: components["schemas"]["Instant"];
            timestampChain: components["schemas"]["SigningCertificate"][];
            timestampAt: components["schemas"]["Instant"];
            logKey: components["schemas"]["LogKey"];
        };
        Screenshot: components["schemas"]["StoredFile"] & {
            /** @example /api/file/preview/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30 */
            path: string;
            /** @example /api/file/thumbnail/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30 */
            thumbnailPath: string;
        };
        ScreenshotList: {
            list: components["schemas"]["Screenshot"][];
            total: components["schemas"]["Count"];
        };
        ScreenshotQuery: {
            id: components["schemas"]["Id"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        NewFeedback: {
            id: components["schemas"]["Id"];
            reason: components["schemas"]["FeedbackReason"];
            message?: components["schemas"]["FeedbackText"];
        };
        FeedbackList: {
            list: components["schemas"]["Feedback"][];
            total: components["schemas"]["Count"];
        };
        FeedbackAnswer: {
            /**
             * Format: multiline
             * @example 已修复，请重新取证。
             */
            answer: string;
        };
        ActivityQuery: {
            /**
             * @description Ending today; 30 unless given.
             * @example 30
             */
            days?: number;
            /**
             * @description Where a day begins. The platform's unless given.
             * @example Asia/Shanghai
             */
            timeZone?: string;
        };
        Activity: {
            list: {
                /** @example 2026-03-02 */
                day: string;
                /** @description Sealed evidence that is not deleted. A type with none is left out. */
                counts: {
                    type: components["schemas"]["EvidenceType"];
                    count: components["schemas"]["Count"];
                }[];
            }[];
            total: components["schemas"]["Count"];
        };
        Text: {
            /** @example 此行没有网址。 */
            zh: string;
            /** @example This row has no link. */
            en: string;
        };
        ImportRow: components["schemas"]["Place"] & {
            /** @example https://example.com/item/1 */
            url: string;
            /** @example 涉嫌侵权的商品页 */
            name: string;
            /** @example 商标案 */
            label: string;
            /** @example 客户提供的链接 */
            remark: string;
            /** @description What the link's site suggests. */
            type: components["schemas"]["CaptureType"];
            duplicateOf?: components["schemas"]["Place"];
            /** @description What to check, such as a name that was cut short. The row is imported all the same. */
            notes?: components["schemas"]["Text"][];
        };
        SkippedRow: components["schemas"]["Place"] & {
            /**
             * @description What the row holds.
             * @example 待补充
             */
            text: string;
            message: components["schemas"]["Text"];
        };
        Import: {
            id: components["schemas"]["Id"];
            rows: components["schemas"]["ImportRow"][];
            problems: components["schemas"]["SkippedRow"][];
        };
        NewBatch: {
            importId: components["schemas"]["Id"];
            /** @description Positions in the import's `rows`, from 0, to leave out. Unless given, the duplicates are. */
            omit?: number[];
            /** @description The file's name unless given. */
            name?: components["schemas"]["Name"];
            type?: components["schemas"]["CaptureType"];
            /** @description Added to each row's own. */
            labels?: components["schemas"]["Label"][];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            device?: components["schemas"]["Device"];
            /** @description Also print each page to a PDF. */
            print?: boolean;
        };
        /**
         * @description `paused` while the server has no network. It goes on by itself.
         * @enum {string}
         */
        BatchStatus: "running" | "paused" | "finished";
        Batch: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            status: components["schemas"]["BatchStatus"];
            total: components["schemas"]["Count"];
            /** @description How many rows are in each state. They add up to `total`. */
            progress: {
                queued: components["schemas"]["Count"];
                running: components["schemas"]["Count"];
                complete: components["schemas"]["Count"];
                partial: components["schemas"]["Count"];
                failed: components["schemas"]["Count"];
                cancelled: components["schemas"]["Count"];
                deleted: components["schemas"]["Count"];
            };
            skipped: components["schemas"]["Count"];
            /** @description Hosts of queued rows that are being asked less often, because they pushed back. */
            slowedHosts: string[];
            /** @example 示例律师事务所 */
            actorName: string;
            createdAt: components["schemas"]["Instant"];
        };
        BatchList: {
            list: components["schemas"]["Batch"][];
            total: components["schemas"]["Count"];
        };
        SkippedRowList: {
            list: components["schemas"]["SkippedRow"][];
            total: components["schemas"]["Count"];
        };
        /** @description Proof and time only. Never content, sources or full names. */
        PublicRecord: {
            no: components["schemas"]["PreservationNumber"];
            type: components["schemas"]["EvidenceType"];
            /**
             * @description Masked.
             * @example 示***
             */
            holderName: string;
            outcome: components["schemas"]["Outcome"];
            /** @description Whether the platform holds the files today. */
            filesKept: boolean;
            proof: components["schemas"]["Proof"];
        };
        PublicRecordList: {
            list: components["schemas"]["PublicRecord"][];
            total: components["schemas"]["Count"];
        };
        FileDigests: {
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            sm3: components["schemas"]["Digest"];
        };
        ChainInfo: {
            chainMode: components["schemas"]["ChainMode"];
            chainCount: components["schemas"]["Count"];
            chainTime?: components["schemas"]["Instant"];
            explorerUrl: components["schemas"]["ExplorerUrl"];
            logOrigin: components["schemas"]["Origin"];
            logKey: components["schemas"]["LogKey"];
        };
        TrustFile: {
            /**
             * @description Save it as it is.
             * @example {"format": "yinzheng-trust/1"}
             */
            content: string;
            fingerprint: components["schemas"]["Digest"];
        };
        LogEntry: {
            index: components["schemas"]["Count"];
            digest: components["schemas"]["Digest"];
            enteredAt: components["schemas"]["Instant"];
        };
        LogEntryList: {
            list: components["schemas"]["LogEntry"][];
            total: components["schemas"]["Count"];
        };
        Checkpoint: {
            size: components["schemas"]["Count"];
            root: components["schemas"]["Digest"];
            /**
             * @description A C2SP signed checkpoint.
             * @example yinzheng/1a2b3c4d5e6f7a8b
             *     1
             *     …
             */
            note: string;
            signedAt: components["schemas"]["Instant"];
        };
        CheckpointList: {
            list: components["schemas"]["Checkpoint"][];
            total: components["schemas"]["Count"];
        };
        InclusionProof: {
            /**
             * @description In the C2SP format.
             * @example c2sp.org/tlog-proof@v1
             *     index 0
             *     …
             */
            proof: string;
        };
        ConsistencyProof: {
            /** @description As in RFC 6962. */
            hashes: components["schemas"]["Digest"][];
        };
    };
    responses: {
        /**
         * @description 400 invalid input, 401 not signed in, 403 not allowed, 404 no such thing, 409 not in this state,
         *     413 over a limit, 415 another content type, 416 no such range, 429 too many requests.
         */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
        /** @description 500 a fault of the server, 507 its disk is full. */
        Failed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
        /** @description Done. */
        Done: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Success"] & {
                    data: null;
                };
            };
        };
    };
    parameters: {
        /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
        notaryId: string;
        /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
        idempotencyKey: string;
        page: components["schemas"]["Page"];
        pageSize: components["schemas"]["PageSize"];
        id: components["schemas"]["Id"];
        idInQuery: components["schemas"]["Id"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type LoginName = components['schemas']['LoginName'];
export type SignIn = components['schemas']['SignIn'];
export type Success = components['schemas']['Success'];
export type Instant = components['schemas']['Instant'];
export type Id = components['schemas']['Id'];
export type DisplayName = components['schemas']['DisplayName'];
export type Role = components['schemas']['Role'];
export type Account = components['schemas']['Account'];
export type Login = components['schemas']['Login'];
export type FieldError = components['schemas']['FieldError'];
export type Failure = components['schemas']['Failure'];
export type NewAccount = components['schemas']['NewAccount'];
export type IssuedPassword = components['schemas']['IssuedPassword'];
export type NamedAccount = components['schemas']['NamedAccount'];
export type IssuedKey = components['schemas']['IssuedKey'];
export type ChainMode = components['schemas']['ChainMode'];
export type ExplorerUrl = components['schemas']['ExplorerUrl'];
export type IndependentParties = components['schemas']['IndependentParties'];
export type Bytes = components['schemas']['Bytes'];
export type BasicInfo = components['schemas']['BasicInfo'];
export type BrandingFiles = components['schemas']['BrandingFiles'];
export type Contact = components['schemas']['Contact'];
export type Dictionary = components['schemas']['Dictionary'];
export type CaptureType = components['schemas']['CaptureType'];
export type Name = components['schemas']['Name'];
export type Label = components['schemas']['Label'];
export type Labels = components['schemas']['Labels'];
export type Remark = components['schemas']['Remark'];
export type OnBehalfOf = components['schemas']['OnBehalfOf'];
export type Device = components['schemas']['Device'];
export type NewCaptures = components['schemas']['NewCaptures'];
export type PreservationNumber = components['schemas']['PreservationNumber'];
export type EvidenceType = components['schemas']['EvidenceType'];
export type Status = components['schemas']['Status'];
export type Stage = components['schemas']['Stage'];
export type Outcome = components['schemas']['Outcome'];
export type Warning = components['schemas']['Warning'];
export type Following = components['schemas']['Following'];
export type Extracted = components['schemas']['Extracted'];
export type Place = components['schemas']['Place'];
export type Attestation = components['schemas']['Attestation'];
export type Count = components['schemas']['Count'];
export type AttestationList = components['schemas']['AttestationList'];
export type Search = components['schemas']['Search'];
export type RowState = components['schemas']['RowState'];
export type Page = components['schemas']['Page'];
export type PageSize = components['schemas']['PageSize'];
export type SortType = components['schemas']['SortType'];
export type AttestationQuery = components['schemas']['AttestationQuery'];
export type AttestationId = components['schemas']['AttestationId'];
export type AttestationChanges = components['schemas']['AttestationChanges'];
export type FileName = components['schemas']['FileName'];
export type Binary = components['schemas']['Binary'];
export type Digest = components['schemas']['Digest'];
export type UploadedFile = components['schemas']['UploadedFile'];
export type NewFileAttestations = components['schemas']['NewFileAttestations'];
export type TypedDigest = components['schemas']['TypedDigest'];
export type NewDigestAttestation = components['schemas']['NewDigestAttestation'];
export type FeedbackReason = components['schemas']['FeedbackReason'];
export type FeedbackText = components['schemas']['FeedbackText'];
export type Feedback = components['schemas']['Feedback'];
export type FileRole = components['schemas']['FileRole'];
export type StoredFile = components['schemas']['StoredFile'];
export type Origin = components['schemas']['Origin'];
export type Proof = components['schemas']['Proof'];
export type CustodyAction = components['schemas']['CustodyAction'];
export type CustodyEvent = components['schemas']['CustodyEvent'];
export type AttestationDetail = components['schemas']['AttestationDetail'];
export type LabelChange = components['schemas']['LabelChange'];
export type LabelList = components['schemas']['LabelList'];
export type DownloadList = components['schemas']['DownloadList'];
export type Method = components['schemas']['Method'];
export type CertificateContent = components['schemas']['CertificateContent'];
export type Certificate = components['schemas']['Certificate'];
export type ShortLink = components['schemas']['ShortLink'];
export type SigningCertificate = components['schemas']['SigningCertificate'];
export type LogKey = components['schemas']['LogKey'];
export type Signatures = components['schemas']['Signatures'];
export type Screenshot = components['schemas']['Screenshot'];
export type ScreenshotList = components['schemas']['ScreenshotList'];
export type ScreenshotQuery = components['schemas']['ScreenshotQuery'];
export type NewFeedback = components['schemas']['NewFeedback'];
export type FeedbackList = components['schemas']['FeedbackList'];
export type FeedbackAnswer = components['schemas']['FeedbackAnswer'];
export type ActivityQuery = components['schemas']['ActivityQuery'];
export type Activity = components['schemas']['Activity'];
export type Text = components['schemas']['Text'];
export type ImportRow = components['schemas']['ImportRow'];
export type SkippedRow = components['schemas']['SkippedRow'];
export type Import = components['schemas']['Import'];
export type NewBatch = components['schemas']['NewBatch'];
export type BatchStatus = components['schemas']['BatchStatus'];
export type Batch = components['schemas']['Batch'];
export type BatchList = components['schemas']['BatchList'];
export type SkippedRowList = components['schemas']['SkippedRowList'];
export type PublicRecord = components['schemas']['PublicRecord'];
export type PublicRecordList = components['schemas']['PublicRecordList'];
export type FileDigests = components['schemas']['FileDigests'];
export type ChainInfo = components['schemas']['ChainInfo'];
export type TrustFile = components['schemas']['TrustFile'];
export type LogEntry = components['schemas']['LogEntry'];
export type LogEntryList = components['schemas']['LogEntryList'];
export type Checkpoint = components['schemas']['Checkpoint'];
export type CheckpointList = components['schemas']['CheckpointList'];
export type InclusionProof = components['schemas']['InclusionProof'];
export type ConsistencyProof = components['schemas']['ConsistencyProof'];
export type ResponseRefused = components['responses']['Refused'];
export type ResponseFailed = components['responses']['Failed'];
export type ResponseDone = components['responses']['Done'];
export type ParameterNotaryId = components['parameters']['notaryId'];
export type ParameterIdempotencyKey = components['parameters']['idempotencyKey'];
export type ParameterPage = components['parameters']['page'];
export type ParameterPageSize = components['parameters']['pageSize'];
export type ParameterId = components['parameters']['id'];
export type ParameterIdInQuery = components['parameters']['idInQuery'];
export type $defs = Record<string, never>;
export interface operations {
    signIn: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignIn"];
                "application/x-www-form-urlencoded": components["schemas"]["SignIn"];
            };
        };
        responses: {
            /** @description The new login. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Login"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    signOut: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAccount: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Account"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAccountAlias: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Account"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createAccount: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAccount"];
                "application/x-www-form-urlencoded": components["schemas"]["NewAccount"];
            };
        };
        responses: {
            /** @description Its first password, shown once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IssuedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    resetAccountPassword: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NamedAccount"];
                "application/x-www-form-urlencoded": components["schemas"]["NamedAccount"];
            };
        };
        responses: {
            /** @description The new password, shown once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IssuedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createAccountKey: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NamedAccount"];
                "application/x-www-form-urlencoded": components["schemas"]["NamedAccount"];
            };
        };
        responses: {
            /** @description The key, shown once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IssuedKey"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getDictionary: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dictionary. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Dictionary"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createCaptures: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCaptures"];
            };
        };
        responses: {
            /** @description One queued attestation for each link, in the same order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listBatchRows: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                batchId: components["schemas"]["Id"];
                q?: components["schemas"]["Search"];
                state?: components["schemas"]["RowState"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The latest attempt at each row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCaptures: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationQuery"];
            };
        };
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    confirmCapture: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationId"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    retryCapture: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationId"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateCapture: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationChanges"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadFile: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                name: components["schemas"]["FileName"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description The file is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["UploadedFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    attestFiles: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFileAttestations"];
            };
        };
        responses: {
            /** @description One attestation for each file, in the same order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    attestDigest: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDigestAttestation"];
            };
        };
        responses: {
            /** @description The new attestation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listRightsConfirmations: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Search"];
                type?: components["schemas"]["EvidenceType"];
                status?: components["schemas"]["Status"];
                outcome?: components["schemas"]["Outcome"];
                label?: components["schemas"]["Label"];
                createdFrom?: components["schemas"]["Instant"];
                createdBefore?: components["schemas"]["Instant"];
                deleted?: boolean;
                sortType?: components["schemas"]["SortType"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getFile: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                download?: boolean;
            };
            header?: {
                Range?: string;
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": components["schemas"]["Binary"];
                };
            };
            /** @description The range that was asked for. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateRightsConfirmation: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationChanges"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAttestations: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationQuery"];
            };
        };
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAttestation: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationId"];
            };
        };
        responses: {
            /** @description The attestation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteAttestation: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    restoreAttestation: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setLabels: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LabelChange"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLabels: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The labels, most used first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LabelList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDownloads: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["parameters"]["idInQuery"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The downloads. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DownloadList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCertificate: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["parameters"]["idInQuery"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The current edition. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Certificate"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadCertificate: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["parameters"]["idInQuery"];
                edition?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The edition asked for, else the current one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadPackage: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                attestationNo: components["schemas"]["PreservationNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The package. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTimestampLink: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                ano: components["schemas"]["PreservationNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A link that needs no other credential. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShortLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadTimestamp: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                ano: components["schemas"]["PreservationNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The response, in DER. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/timestamp-reply": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSignatures: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                ano: components["schemas"]["PreservationNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The signers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Signatures"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createShopCaptures: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCaptures"];
            };
        };
        responses: {
            /** @description One queued attestation for each link, in the same order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AttestationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    cancelCapture: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationId"];
            };
        };
        responses: {
            /** @description The attestation as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attestation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listScreenshots: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttestationId"];
            };
        };
        responses: {
            /** @description All of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ScreenshotList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    pageScreenshots: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScreenshotQuery"];
            };
        };
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ScreenshotList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScreenshotLink: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["parameters"]["idInQuery"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A link that needs no other credential. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShortLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getThumbnail: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/jpeg": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    giveFeedback: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFeedback"];
            };
        };
        responses: {
            /** @description The report. It replaces an earlier one on the same capture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Feedback"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    withdrawFeedback: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["parameters"]["idInQuery"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listFeedback: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                unanswered?: boolean;
                sortType?: components["schemas"]["SortType"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FeedbackList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    answerFeedback: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeedbackAnswer"];
            };
        };
        responses: {
            /** @description The report with its answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Feedback"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getActivity: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActivityQuery"];
            };
        };
        responses: {
            /** @description Every day of the range, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Activity"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadImportTemplate: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the language of `Accept-Language`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    readImport: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                name: components["schemas"]["FileName"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description What was read. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Import"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    submitBatch: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBatch"];
            };
        };
        responses: {
            /** @description The new batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Batch"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listBatches: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Search"];
                sortType?: components["schemas"]["SortType"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BatchList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBatch: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Batch"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listSkippedRows: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SkippedRowList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    retryBatch: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: {
                /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The batch as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Batch"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    cancelBatch: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The batch as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Batch"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadBatchSheet: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the language of `Accept-Language`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadBatch: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A ZIP file whose length is not known in advance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    lookUpDigest: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                digest: components["schemas"]["TypedDigest"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The earliest 20 records. Their numbers are masked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PublicRecordList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    lookUpNumber: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                no: components["schemas"]["PreservationNumber"];
                id?: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PublicRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    computeDigests: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description The digests. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FileDigests"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getChainInfo: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The latest signed state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ChainInfo"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTrust: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file and its fingerprint. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["TrustFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLogEntries: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LogEntryList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCheckpoints: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CheckpointList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getInclusionProof: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                index: components["schemas"]["Count"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The proof. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["InclusionProof"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getConsistencyProof: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                from: components["schemas"]["Count"];
                to: components["schemas"]["Count"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The proof. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ConsistencyProof"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
}
