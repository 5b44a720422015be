// Generated from openapi/ by `npm run generate`. Do not edit.

export interface paths {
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
    "/api/user/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's ways in */
        get: operations["getProfile"];
        /**
         * Change the account's name
         * @description Refused once a verified name has replaced it.
         */
        put: operations["renameAccount"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/msgCode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send the account's own phone a code that confirms a change */
        post: operations["sendConfirmationCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sms/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a code to a phone that is about to be bound */
        post: operations["sendPhoneCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/phone/bind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bind a phone, or change it */
        post: operations["bindPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/bind/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin binding a WeChat or OpenID Connect account
         * @description The provider sends the browser back to /bridge-login, with the values for bindThirdParty or rebindThirdParty.
         */
        post: operations["startBinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/bind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Bind a third-party account */
        put: operations["bindThirdParty"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/rebind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace the bound third-party account */
        put: operations["rebindThirdParty"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/unbind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Remove a third-party account, unless it is the last way in */
        put: operations["unbindThirdParty"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/totp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Turn the second factor on, and end the other logins */
        put: operations["enableSecondFactor"];
        /**
         * Make a secret for an authenticator app
         * @description It has no effect until enableSecondFactor.
         */
        post: operations["startSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/totp/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn the second factor off */
        post: operations["disableSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's active logins */
        get: operations["listLogins"];
        put?: never;
        post?: never;
        /** End every login but this one */
        delete: operations["endOtherLogins"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/logins/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one login */
        delete: operations["endLogin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a sub-account
         * @description Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
         */
        post: operations["createSubAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/info/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sub-accounts */
        get: operations["listSubAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One sub-account */
        get: operations["getSubAccount"];
        /** Rename a sub-account */
        put: operations["updateSubAccount"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/disable/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a sub-account's logins, and refuse its sign-ins and API keys */
        post: operations["disableSubAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/enable/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a disabled sub-account in again */
        post: operations["enableSubAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a sub-account a new password, and remove its other ways in
         * @description Its logins, API keys, webhooks, e-mail address, phone, bindings and second factor all go.
         */
        post: operations["resetSubAccountPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/info/phone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find a colleague by phone
         * @description A phone outside the caller's own organisation is answered like one that has no account.
         */
        post: operations["findMemberByPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/switch/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The accounts that this login may act as */
        get: operations["listSwitchTargets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/switch/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act as a sub-account, or go back
         * @description The login keeps its token. Evidence and custody name the main account as the one who acted, and the audit trail names both.
         */
        post: operations["switchAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** API keys, with those of the sub-accounts */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Make an API key
         * @description Takes no idempotency key, because the reply is a secret that is never stored.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an API key */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's invitation code and link */
        get: operations["getInvitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/invited/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Those who registered by the account's invitation */
        get: operations["listInvited"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agreement/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's service agreement or privacy policy */
        get: operations["getAgreement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/agreements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The current agreements, and every text that the account has accepted */
        get: operations["listAgreements"];
        put?: never;
        /** Accept the current agreements */
        post: operations["acceptAgreements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of the account's data, with its evidence packages, streamed */
        get: operations["downloadExport"];
        put?: never;
        /** Get a link to all of the account's data */
        post: operations["requestExport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close the account and its sub-accounts
         * @description Their logins end at once. At `eraseAt` their evidence files and personal data are removed.
         */
        post: operations["closeAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The address book, with the default first */
        get: operations["listAddresses"];
        put?: never;
        /** Add an address */
        post: operations["createAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/address/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One address */
        get: operations["getAddress"];
        /** Change an address */
        put: operations["updateAddress"];
        post?: never;
        /** Delete an address */
        delete: operations["deleteAddress"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/province": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The provinces */
        get: operations["listProvinces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/region/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A province's cities, or a city's districts */
        get: operations["listRegions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/region/name/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Divisions by part of their name */
        get: operations["findRegions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What waits for the operator */
        get: operations["getOverview"];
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
        /** The platform's accounts, and the operators */
        get: operations["listAccounts"];
        put?: never;
        /**
         * Create an account
         * @description Takes no idempotency key, because the reply is a secret that is never stored. Login names are unique.
         */
        post: operations["createAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One account */
        get: operations["getManagedAccount"];
        /** Change an account's name or role */
        put: operations["updateAccount"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account/disable/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Shut out an account and its sub-accounts */
        post: operations["disableAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/account/enable/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a disabled account in again, or reopen a closed one */
        post: operations["enableAccount"];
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
        /**
         * Give an account a new password, and end its logins, API keys and second factor
         * @description Its webhooks and e-mail address go too. Only the command line may reset its own account.
         */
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
         * Issue an API key with every scope for an account
         * @description Only the command line on the server's own data folder may call it, because the key acts in the account's name.
         */
        post: operations["createAccountKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open someone's evidence for an hour
         * @description It leaves a custody event and tells the holder. The evidence can then be read and downloaded, but not changed.
         */
        post: operations["openEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's audit trail */
        get: operations["listAuditEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The installation's jobs that have failed */
        get: operations["listFailedJobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run a failed job again now */
        post: operations["retryJob"];
        /** Give a failed job up */
        delete: operations["discardJob"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/integrity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Recheck one slice of the installation's log, ledger, records and files
         * @description Send each reply's `next` as the cursor, until a reply has none. What is found also updates the list of damage.
         */
        post: operations["checkIntegrity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/damage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The installation's faults that have not been mended */
        get: operations["listDamage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/damage/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a fault again now, and clear it if it has been mended */
        post: operations["recheckDamage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/scrub": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the scheduled scrub has come */
        get: operations["getScrub"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/checkup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The checks of `yinzheng doctor`, as this server sees them */
        get: operations["getCheckup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List court bundles */
        get: operations["listBundles"];
        put?: never;
        /** Put exhibits in order for a court */
        post: operations["createBundle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a bundle */
        get: operations["getBundle"];
        /** Change a bundle */
        put: operations["updateBundle"];
        post?: never;
        /** Delete a bundle with its editions, and none of its evidence */
        delete: operations["deleteBundle"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the bundle as it is arranged now
         * @description It gives the latest edition. If the arrangement has changed since, it first builds a new one, and waits for it.
         */
        get: operations["downloadBundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-exhibit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say what each of these would show as an exhibit */
        post: operations["checkExhibits"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-exhibit/{id}/pages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the pages that an exhibit can print
         * @description `id` is a record, or an order whose document has been issued.
         */
        get: operations["listExhibitPages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-exhibit/{id}/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of one such page */
        get: operations["getExhibitPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/still/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the moments that are marked in a record's videos */
        get: operations["listNotedStills"];
        /**
         * Mark a moment of a record's video with a note, or change that note
         * @description A record takes 24. A bundle prints them unless its exhibit has `pages` without their keys.
         */
        put: operations["saveNotedStill"];
        post?: never;
        /** Remove a marked moment, if it is there */
        delete: operations["deleteNotedStill"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-document": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what offices have issued, which can be exhibits */
        get: operations["listIssuedDocuments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle/{id}/edition": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a bundle's editions and its preview */
        get: operations["listBundleEditions"];
        put?: never;
        /**
         * Start to build an edition or a preview
         * @description A second call gives the build that is running, unless the arrangement has changed.
         */
        post: operations["buildBundleEdition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-edition/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an edition */
        get: operations["getBundleEdition"];
        put?: never;
        post?: never;
        /**
         * Stop a build, or delete an edition's files
         * @description Its evidence can be deleted again, and its shares end. The look-up still knows its number and digests.
         */
        delete: operations["deleteBundleEdition"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-edition/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download an edition */
        get: operations["downloadBundleEdition"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-edition/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of an edition's files, or a range of it */
        get: operations["getBundleFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-edition/{id}/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of a page of an edition's volumes */
        get: operations["getBundlePage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bundle-edition/{id}/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an edition's shares */
        get: operations["listBundleShares"];
        put?: never;
        /**
         * Share an edition by a link
         * @description The link shows what the download holds, and nothing else of the evidence. `revokeShare` ends it.
         */
        post: operations["createBundleShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bundle as its share link shows it */
        get: operations["getSharedBundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/bundle/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of a page of a shared bundle */
        get: operations["getSharedBundlePage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/bundle/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of a shared bundle's files, or a range of it */
        get: operations["getSharedBundleFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/bundle/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a shared bundle */
        get: operations["downloadSharedBundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/query/bundle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find an edition by its number, its digest, or the digest of one of its papers */
        get: operations["lookUpBundle"];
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
    "/api/clients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The firm's clients
         * @description A sub-account sees the clients of its cases, and its own that have no case yet.
         */
        get: operations["listCaseClients"];
        put?: never;
        /** Add a client */
        post: operations["createCaseClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/clients/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One client */
        get: operations["getCaseClient"];
        /**
         * Change a client
         * @description Evidence that is sealed keeps the name that the client had then.
         */
        put: operations["updateCaseClient"];
        post?: never;
        /** Delete a client that has no case */
        delete: operations["deleteCaseClient"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/clients/{id}/papers/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of a client's papers */
        get: operations["downloadClientPaper"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/firm/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sub-accounts that can be members of a case */
        get: operations["listFirmMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The firm's cases, most recently active first
         * @description Archived cases are listed only by `status` or `changedSince`.
         */
        get: operations["listCaseFiles"];
        put?: never;
        /** Open a case */
        post: operations["createCaseFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/from-label": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a case named after a label, and file in it the evidence that has the label
         * @description The label stays. Much evidence is filed in steps, which listBulkActions shows.
         */
        post: operations["createCaseFromLabel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One case */
        get: operations["getCaseFile"];
        /** Change a case or its members */
        put: operations["updateCaseFile"];
        post?: never;
        /** Delete a case that holds nothing */
        delete: operations["deleteCaseFile"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a case
         * @description Batches and monitors that are running go on filing their evidence in it.
         */
        post: operations["closeCaseFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive a case */
        post: operations["archiveCaseFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a closed or archived case again */
        post: operations["reopenCaseFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How much a case holds, and what it has cost */
        get: operations["getCaseTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cases/{id}/shares": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shares that were made of a case, or from its page */
        get: operations["listCaseShares"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What waits for the caller */
        get: operations["getAttention"];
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
    "/api/attestation/cleanliness/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The signed statement of how it was obtained (取证过程及清洁性说明)
         * @description Only a capture or a remote browser's recording has one. It is in Chinese.
         */
        get: operations["downloadCleanlinessStatement"];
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
    "/api/file/parts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The parts of an upload that have arrived
         * @description The client chooses the id. It is the caller's own, so an unknown one is an empty list.
         */
        get: operations["listParts"];
        put?: never;
        /**
         * Send one part of an upload, of at most 16 MiB
         * @description Parts may come in any order, and a repeated index replaces the earlier part. They are kept for a week.
         */
        post: operations["uploadPart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/file/join/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join the parts of an upload */
        post: operations["joinParts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/pay/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pay for evidence that was sealed on arrival, which releases its downloads */
        post: operations["payForAttestation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/extension/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The browser extension, set to talk to this platform alone */
        get: operations["downloadExtension"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/extension/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whom the extension preserves for, into which cases, and at what price */
        get: operations["getExtensionContext"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/extension/walled-rows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rows of recent batches that met a sign-in, a challenge, a paywall or a pointer to an app */
        get: operations["listWalledRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/extension/captures/{id}/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A one-time code, for a capture that is about to be made in the holder's browser
         * @description The client chooses the id, which is also that of the upload's parts. Repeating the call gives the same code.
         */
        post: operations["issueCaptureCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/extension/captures/{id}/seal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Seal a capture from the holder's browser, once its parts have been sent with uploadPart
         * @description The platform first visits the address itself. Repeat the call to learn when the record is sealed.
         */
        post: operations["sealHolderCapture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guided-recordings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's guided phone recordings, newest first */
        get: operations["listGuidedRecordings"];
        put?: never;
        /**
         * Prepare a guided recording of a phone's screen
         * @description It fixes the price, and charges nothing until the upload is sealed.
         */
        post: operations["createGuidedRecording"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guided-recordings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A guided recording, with the link to its page for the phone */
        get: operations["getGuidedRecording"];
        put?: never;
        post?: never;
        /**
         * End a guided recording and its link
         * @description Its evidence stays. It is refused while an upload is being checked.
         */
        delete: operations["deleteGuidedRecording"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guided-recordings/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the link with a new one, which takes an upload with the same codes
         * @description After an earlier upload, the next is a further record, at today's price.
         */
        post: operations["reopenGuidedRecording"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guide/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A guided recording as its phone sees it */
        get: operations["viewGuide"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guide/{token}/steps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Say which steps of the checklist were done */
        put: operations["tickGuideSteps"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guide/{token}/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue a new code, and enter it in the log
         * @description Show it as a QR code at once, and for no more than three seconds from the request.
         */
        post: operations["issueGuideCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guide/{token}/parts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as listParts, for a guided recording */
        get: operations["listGuideParts"];
        put?: never;
        /** The same as uploadPart, for a guided recording */
        post: operations["uploadGuidePart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guide/{token}/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hand in the recording, to be checked and sealed
         * @description Repeating the call with the same files changes nothing.
         */
        post: operations["finishGuide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/upload/img": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture for a form
         * @description JPEG, PNG or WebP. It is stored as a JPEG, without its metadata.
         */
        post: operations["uploadPicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's real-name details, masked */
        get: operations["getIdentity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How far the holder's real-name verification is */
        post: operations["getIdentityState"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submit an identity card for review */
        post: operations["applyWithCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/images/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as applyWithCard, with the pictures in the request */
        post: operations["applyWithCardPictures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/enterprise/image": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a business licence, as uploadPicture does */
        post: operations["uploadLicence"];
        /**
         * Remove a licence before its review
         * @description An application that holds it is withdrawn.
         */
        delete: operations["removeLicence"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/enterprise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Submit an enterprise for review */
        post: operations["applyAsEnterprise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw the open application */
        post: operations["withdrawVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/personal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin a face check by Alipay
         * @description The name and the number are sent to Alipay.
         */
        post: operations["startFaceCheck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/personal/redirect": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Alipay's page for the open face check */
        get: operations["getFaceCheckLink"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/certify/personal/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask Alipay for the result of the latest face check
         * @description It stays `checking` until it is passed, for up to 23 hours.
         */
        get: operations["queryFaceCheck"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The review queue */
        get: operations["listVerifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One application, masked */
        get: operations["getVerification"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification/reveal/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An application's whole number and its pictures
         * @description The audit trail records who looked.
         */
        post: operations["revealVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification/approve/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve an application
         * @description Nobody may approve their own.
         */
        post: operations["approveVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject an application */
        post: operations["rejectVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/verification/revoke/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take an approval back
         * @description Evidence that is sealed already stays as it is.
         */
        post: operations["revokeVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/header": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invoice headers */
        get: operations["listInvoiceHeaders"];
        put?: never;
        /** Add an invoice header */
        post: operations["createInvoiceHeader"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/header/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One invoice header */
        get: operations["getInvoiceHeader"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/header/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace an invoice header; invoices keep their copy */
        put: operations["updateInvoiceHeader"];
        post?: never;
        /** Delete an invoice header */
        delete: operations["deleteInvoiceHeader"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply for one invoice over paid recharges */
        post: operations["applyForInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Invoices, filtered and paged */
        post: operations["listInvoices"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One invoice */
        get: operations["getInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/reapply/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply again after a rejection, over the same orders */
        post: operations["reapplyForInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoice/file/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The file that the operator attached */
        get: operations["downloadInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's invoices, with applications first */
        get: operations["listAllInvoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the platform's invoices */
        get: operations["getAnyInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload the tax system's PDF, OFD, XML or ZIP file */
        post: operations["uploadInvoiceFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice/issue/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Attach the tax system's file and number */
        post: operations["issueInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject an application, which frees its orders */
        post: operations["rejectInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoice/reverse/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record a red-letter reversal, which frees its orders */
        post: operations["reverseInvoice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/services": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The terms of each judicial service */
        get: operations["listJudicialServices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notarization/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the matters and their inquiry questions */
        get: operations["listOpenTemplates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/attestation/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the evidence that an order or a bundle can take */
        get: operations["listEligibleEvidence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/material": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a PDF or a picture for an application or a client */
        post: operations["uploadMaterial"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/evidence/judicial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply for a judicial service
         * @description The evidence is held from now on. Nothing is charged until the order is paid.
         */
        post: operations["createJudicialOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply, as createJudicialOrder does */
        post: operations["createNotarization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notarization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply, under the common prefix */
        post: operations["createNotarizationAlias"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the orders of every service */
        get: operations["listJudicialOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List notarizations */
        get: operations["listNotarizations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/buynotarize/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List notarized purchases */
        get: operations["listPurchases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an order of any service */
        get: operations["getJudicialOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notarization/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an order, under the common prefix */
        get: operations["getJudicialOrderAlias"];
        /** Change an application that is not signed yet */
        put: operations["changeJudicialOrder"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/attestation/order/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the evidence in an order */
        get: operations["listOrderItems"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/item/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open an order's evidence, with the verifier's report
         * @description Whoever does not own the evidence may then read it for an hour, and enters its custody chain.
         */
        get: operations["examineOrderItem"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/admin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The office and staff in charge of an order */
        post: operations["getOrderOffice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where to read what the applicant signs */
        post: operations["getOrderForms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/form/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a document that the applicant signs */
        get: operations["downloadOrderForm"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/seal/image": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A seal made from the verified name
         * @description It is the account's own, also on an application in a client's name.
         */
        get: operations["getApplicantSeal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/message": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send the code that confirms a signature
         * @description It goes to the phone that is bound to the signer's account, and works for this order only.
         */
        post: operations["sendSignatureCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/sign/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign the documents */
        post: operations["signJudicialOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pay from the balance, and submit */
        post: operations["payJudicialOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/online/pay/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pay by Alipay or WeChat Pay
         * @description It opens a recharge of the order's sum. When that arrives, the order is paid from it. If it was paid or ended meanwhile, the money stays in the balance.
         */
        post: operations["payJudicialOrderOnline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/notarization/abandon/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Abandon an order
         * @description Before acceptance everything is returned. Afterwards the office keeps `keptPercent` of the fee.
         */
        post: operations["abandonJudicialOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/supplement/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give what the office asked for */
        post: operations["supplementJudicialOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/message/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Write to the other side of an order */
        post: operations["writeOnOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/document/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download one of an order's documents */
        get: operations["downloadOrderDocument"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/download/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download all of an order */
        get: operations["downloadOrderFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The office's orders, the nearest deadline first */
        get: operations["listDesk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an order as staff */
        get: operations["getDeskOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/colleagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the office's staff, with their load */
        get: operations["listColleagues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/accept/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an order, and name who handles it */
        post: operations["acceptOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/assign/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand an order to others */
        post: operations["assignOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/ask/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a supplement, which stops the clock */
        post: operations["askForMore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/extend/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Extend an appraisal once, by 30 working days */
        post: operations["extendOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/refuse/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refuse or terminate an order, with a written reason */
        post: operations["refuseOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/step/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record the next step of a purchase */
        post: operations["recordPurchaseStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/recheck/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify all of an order's evidence again */
        post: operations["recheckOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/draft/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the document as it would be issued */
        get: operations["previewDocument"];
        put?: never;
        /** Write the testimony or the opinion, and pass it on */
        post: operations["draftDocument"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/cosign/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign an opinion as its second appraiser */
        post: operations["cosignOpinion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/sendBack/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a draft back to its author */
        post: operations["sendDraftBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/approve/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve, number and seal the document */
        post: operations["approveOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/post/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record that the paper copy was posted */
        post: operations["postOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the office's templates */
        get: operations["listTemplates"];
        put?: never;
        /** Add a template */
        post: operations["createTemplate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/templates/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a template */
        get: operations["getTemplate"];
        /** Change a template, for later orders */
        put: operations["updateTemplate"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/offices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the platform's offices */
        get: operations["listOffices"];
        put?: never;
        /** Set up the notary office or the appraisal institute */
        post: operations["createOffice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/offices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an office */
        get: operations["getOffice"];
        /** Change an office, apart from its kind */
        put: operations["updateOffice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/offices/{id}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give an office its key, or a new one */
        put: operations["setOfficeKey"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/judicial/office/{id}/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the certificate that an office seals with */
        get: operations["downloadOfficeCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List holidays and worked weekends, the latest first */
        get: operations["listCalendar"];
        /**
         * Mark days as holidays or as working days
         * @description Open orders get their deadlines anew.
         */
        put: operations["setCalendarDays"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/judicial/calendar/{day}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undo the change to a day */
        delete: operations["resetCalendarDay"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/attestation/netcourt/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a court needs to check one attestation */
        get: operations["getCourtFacts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The installation's signing keys, retired ones too
         * @description Only the command line on the server's own data folder may call it.
         */
        get: operations["listSigningKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/keys/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a signing key, and make its successor
         * @description Only the command line on the server's own data folder may call it.
         */
        post: operations["rotateSigningKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/keys/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign PDF certificates with the operator's own certificate
         * @description Only the command line on the server's own data folder may call it.
         */
        post: operations["importSigningKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A backup of the whole installation, with its master key, streamed
         * @description Only the command line on the server's own data folder may call it.
         */
        post: operations["makeBackup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a recorded remote browser */
        post: operations["createProcess"];
        /** The same as deleteAttestation, for a recording */
        delete: operations["deleteProcess"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as getAttestation, for a recording */
        post: operations["getProcess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remote browser and phone recordings, filtered and paged */
        post: operations["listProcesses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Abandon a recording
         * @description Nothing is kept or charged.
         */
        post: operations["cancelProcess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finish a recording and seal it */
        post: operations["stopProcess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Elapsed and remaining time
         * @description This is the heartbeat. A recording without one for two minutes is sealed.
         */
        post: operations["getProcessTime"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Attach to a running remote browser
         * @description Only for the person who opened it. docs/remote-browser.md describes the messages.
         */
        post: operations["getProcessLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Capture a batch's flagged rows in this browser's sign-in */
        post: operations["runBatchInProcess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/userinfo/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The number and names that the video shows */
        get: operations["getProcessOperator"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/process/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** The same as updateCapture, for a recording */
        put: operations["updateProcess"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evidence/recording/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Announce an on-site recording, whose parts then go to uploadPart under the same id
         * @description It may be repeated, to add the position. One that gets no part for a day is sealed as far as it came.
         */
        put: operations["startRecording"];
        post?: never;
        /** Discard a recording that has not been sealed */
        delete: operations["discardRecording"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/evidence/baoquan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Seal an on-site photo, video, sound or screen recording */
        post: operations["sealRecording"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/evidence/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as getAttestation, for on-site evidence */
        get: operations["getScene"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/bind/device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look a device up by its binding code */
        get: operations["findDevice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/bind/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Bound devices */
        get: operations["listDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/bind/info/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One bound device */
        get: operations["getDevice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/bind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bind a device */
        post: operations["bindDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/unBind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Unbind a device, whose key then stops working */
        put: operations["unbindDevice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/attestation/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the devices sent */
        post: operations["listDeviceRecordings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/attestation/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as getAttestation, for a device's recording */
        get: operations["getDeviceRecording"];
        put?: never;
        post?: never;
        /** Delete a recording that has not been paid for */
        delete: operations["deleteUnpaidRecording"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enforcer/pay/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** The same as payForAttestation */
        put: operations["payForRecording"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/device/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A device asks for a binding code
         * @description It is authorised by the device's signature.
         */
        post: operations["registerDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/device/recording": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A bound device sends one file
         * @description It is authorised by the device's signature.
         */
        post: operations["sendDeviceRecording"];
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
    "/api/admin/independence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the independent parties are doing */
        get: operations["getIndependence"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/independence/timestamps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask the outside authorities for every token that existing evidence lacks */
        post: operations["addMissingTimestamps"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/price/base": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The list price of one service */
        post: operations["getListPrice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/price/base/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The price list, with its packages and rules */
        post: operations["getPriceRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/price/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The prices in force for this account
         * @description An operator pays nothing.
         */
        get: operations["listCurrentPrices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/price": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What some actions would cost */
        post: operations["quote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/price/trade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What would be due for some actions, after packages */
        post: operations["quoteTrade"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The balance, or a sub-account's own limit and spending */
        get: operations["getBalance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/meal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Purchased packages, and what is left of them */
        get: operations["listOwnedPackages"];
        put?: never;
        /** Buy a package from the balance */
        post: operations["buyPackage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's ledger entries */
        get: operations["listStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/statement/sheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same as a spreadsheet */
        get: operations["downloadStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/charges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What each paid action cost */
        get: operations["listCharges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/spending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Spending in each of the last twelve months */
        get: operations["listMonthlySpending"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/limit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The sub-accounts' monthly limits */
        get: operations["listSpendingLimits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sub/limit/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set or lift a sub-account's monthly limit */
        put: operations["setSpendingLimit"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/ways": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways to recharge that are open */
        get: operations["getRechargeWays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Orders, filtered and paged */
        get: operations["listOrders"];
        put?: never;
        /** Begin a recharge */
        post: operations["createRecharge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One order */
        get: operations["getOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/pay/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Alipay's page for an order, or what its WeChat QR code should hold
         * @description Alipay's page suits the browser that asks. Asking for WeChat's code ends a payment that was begun on a phone.
         */
        post: operations["getPaymentLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/phone/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pay an order by WeChat Pay on the phone that asks
         * @description A phone's browser gets the page of an H5 payment. WeChat's own browser first gets the page that tells who the payer is, and then, with that page's answer, the request for a JSAPI payment. The order's earlier QR code or payment is closed.
         */
        post: operations["startPhonePayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/check/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask the provider whether an order has been paid */
        post: operations["checkOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/close/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close an order that has not been paid */
        post: operations["closeOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/order/refund/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for unspent money back, by the way that it came
         * @description The amount leaves the balance at once, and returns if the operator rejects the request.
         */
        post: operations["requestRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's refunds */
        get: operations["listRefunds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pay/alipay/{platform}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Alipay's notification of a payment */
        post: operations["takeAlipayNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pay/wechat/{platform}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** WeChat Pay's notification of a payment */
        post: operations["takeWechatNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/price": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's list prices */
        get: operations["listPrices"];
        /** Set one service's price */
        put: operations["setPrice"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's packages */
        get: operations["listOffers"];
        put?: never;
        /** Add a package */
        post: operations["createOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/offer/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a package, or take it off sale
         * @description Those that were bought stay as they are.
         */
        put: operations["updateOffer"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's orders, with transfers to confirm first */
        get: operations["listAllOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the platform's orders */
        get: operations["getAnyOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/voucher/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A bank transfer's voucher */
        get: operations["getVoucher"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/confirm/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Credit a bank transfer that has arrived */
        post: operations["confirmTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject a bank transfer */
        post: operations["rejectTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/refund/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a refund for an account holder, as requestRefund does */
        post: operations["openRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's refunds, with requests first */
        get: operations["listAllRefunds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/refund/approve/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the provider pay a refund, or record that the bank has */
        post: operations["approveRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/refund/reject/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Return a refund to the balance
         * @description One that is `processing` is rejected only if the provider says that it has not paid it.
         */
        post: operations["rejectRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/reconciliation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ledger against the records that it should agree with */
        get: operations["reconcile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/refund/withdraw/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw a refund that has not been approved */
        post: operations["withdrawRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/order/dispute/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say how a payment of the wrong amount was settled with the provider
         * @description The order is rejected with that reason, and nothing is credited.
         */
        post: operations["endDispute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say where monitors can look */
        get: operations["getMonitoringOptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/monitorList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List monitors */
        post: operations["listMonitors"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/addAttestationList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the evidence that a monitor can start from */
        post: operations["listWatchableEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/addMonitorAttestation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Monitor a page for changes */
        post: operations["createWebsiteMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/addMonitorArticle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look for copies of an article */
        post: operations["createArticleMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/addMonitorPicture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look for copies of a picture */
        post: operations["createPictureMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/item/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a monitor */
        get: operations["getMonitor"];
        /** Change a monitor */
        put: operations["updateMonitor"];
        post?: never;
        /**
         * Delete a monitor with its findings
         * @description Evidence that it preserved stays.
         */
        delete: operations["deleteMonitor"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/monitorDetailsContent/{id}/{monitorType}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get what a monitor watches for */
        get: operations["getMonitorContent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/picture/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the picture that a monitor compares with */
        get: operations["getMonitorPicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/stop/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a monitor now */
        post: operations["stopMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/extend/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Extend a monitor
         * @description One that has ended starts again from today.
         */
        post: operations["extendMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/run/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a monitor now
         * @description It does nothing while a run is under way.
         */
        post: operations["runMonitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a monitor's runs */
        get: operations["listMonitorRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/monitorAttestationDetailsList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the changes found on a page */
        post: operations["listPageFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/monitorArticleDetailsList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the copies found of an article */
        post: operations["listArticleFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/monitorPictureDetailsList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the copies found of a picture */
        post: operations["listPictureFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/finding/{id}/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get one of a finding's two pictures
         * @description They are for reading, and are not evidence.
         */
        get: operations["getFindingPicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/finding/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss a finding
         * @description It is not reported again.
         */
        post: operations["dismissFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/monitor/finding/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a dismissal */
        post: operations["restoreFinding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/url/monitor/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preserve findings as evidence
         * @description Each is an ordinary paid capture of the page as it is now. One that is preserved already is passed over.
         */
        post: operations["preserveFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/news": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Messages, filtered and paged */
        post: operations["listMessages"];
        /** Delete one message, or all that have been read */
        delete: operations["deleteMessages"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/news/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Mark one message read, or all */
        put: operations["markMessagesRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/news/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many messages are unread */
        get: operations["countUnreadMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/news/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The five newest messages */
        get: operations["listLatestMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where messages are sent by e-mail */
        get: operations["getMailbox"];
        /** Have messages sent by e-mail, in the language of this request */
        put: operations["bindEmail"];
        post?: never;
        /** Stop the e-mails */
        delete: operations["unbindEmail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/email/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a code to an e-mail address that is about to be bound */
        post: operations["sendEmailCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks, with those of the sub-accounts */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add a webhook
         * @description Takes no idempotency key, because the reply is a secret.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One webhook */
        get: operations["getWebhook"];
        /** Change a webhook's address or events */
        put: operations["updateWebhook"];
        post?: never;
        /** Delete a webhook and its deliveries */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test event */
        post: operations["pingWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A webhook's deliveries of the last 30 days */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/redeliver/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery again now */
        post: operations["redeliver"];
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
    "/api/notary/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The platform's name */
        get: operations["getPlatformName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This contract */
        get: operations["downloadContract"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dictionary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One dictionary entry */
        get: operations["getDictionaryEntry"];
        /** Write several entries, all or none */
        put: operations["setDictionaryEntries"];
        /** Write one entry */
        post: operations["setDictionaryEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dictionary/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The dictionary's entries, without the values of secrets */
        post: operations["listDictionary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/front/file/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set one of the dictionary's pictures
         * @description PNG, JPEG, WebP or SVG. It is stored as a PNG.
         */
        post: operations["uploadBrandingFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/front/file/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the dictionary's pictures */
        get: operations["getBrandingFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/platform": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The installation's platforms */
        get: operations["listPlatforms"];
        put?: never;
        /** Add a platform */
        post: operations["createPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/platform/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One platform */
        get: operations["getPlatform"];
        /** Change a platform's name and addresses */
        put: operations["updatePlatform"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/platform/enter/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Exchange this login for one on another platform */
        post: operations["enterPlatform"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/app/manifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a phone needs to install the pages as an app */
        get: operations["getWebAppManifest"];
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
    "/api/query/certificate-signers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The keys that have signed this platform's certificates */
        get: operations["listCertificateSigners"];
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
    "/api/file/copy/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The reading copy of a sealed file
         * @description Files of the roles `original`, `download` and `video` have one.
         */
        get: operations["getReadingCopy"];
        /** Give a copy of your own for a file that has none */
        put: operations["attachReadingCopy"];
        post?: never;
        /** Drop a reading copy, and make it again from the original */
        delete: operations["resetReadingCopy"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/copy/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The reading copy of one of a share's files */
        get: operations["getSharedCopy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/selections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Select records, to act on them together */
        post: operations["createSelection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/selections/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The records of a selection of at most 200 */
        get: operations["getSelectionContents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/selections/{id}/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The packages of a selection, with an index sheet */
        get: operations["downloadSelection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bulk-actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's bulk actions that have not finished, or that left something out in the last two days */
        get: operations["listBulkActions"];
        put?: never;
        /**
         * File, label or delete a selection
         * @description Up to 100 records are done at once. More are done in steps, which go on after a restart.
         */
        post: operations["createBulkAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/bulk-actions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The progress of a bulk action */
        get: operations["getBulkAction"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shares of one attestation */
        get: operations["listShares"];
        put?: never;
        /** Share evidence by a link */
        post: operations["createShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/collection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Share several records by one link, with one code
         * @description It covers these records, and none that is filed with them later.
         */
        post: operations["createCollectionShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/disclosure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a share of this attestation would tell its recipient */
        get: operations["getDisclosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a share */
        delete: operations["revokeShare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/evidence/attestation/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An attestation as its share link shows it
         * @description Each view is a custody event.
         */
        post: operations["viewShare"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/collect/download/{id}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check a share's extraction code
         * @description The id is the share's token. A share takes ten wrong codes in a quarter of an hour.
         */
        get: operations["checkExtractionCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attestation/collect/download/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A share's evidence package, with the originals
         * @description The id is the share's token.
         */
        get: operations["downloadShared"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/paper/certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A shared record's signed certificate */
        get: operations["getSharedCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/paper/cleanliness": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A shared record's signed statement of how it was obtained */
        get: operations["getSharedCleanlinessStatement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share/file/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of a share's files, or a range of it */
        get: operations["getSharedFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/bean": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways to sign in that this platform has open */
        get: operations["getSignInWays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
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
         * Sign in with a password or an SMS code
         * @description Also sets the login cookies. Wrong passwords are limited for each login name and each address.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/totp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finish a sign-in with the authenticator's code */
        post: operations["completeSecondFactor"];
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
    "/api/token/old": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The cookie's login as a header token, for a new tab */
        get: operations["getHeaderToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/msgCode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a sign-in code
         * @description The reply is the same whether or not the phone has an account.
         */
        post: operations["sendSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/msgCode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a registration code
         * @description The reply is the same whether or not the phone has an account.
         */
        post: operations["sendRegistrationCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/password/msgCode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a code that resets the password
         * @description The reply is the same whether or not the phone has an account.
         */
        post: operations["sendResetCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/msgCode/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check a code without using it up
         * @description It counts as one of the code's attempts.
         */
        get: operations["checkCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the password, and end the other logins */
        put: operations["changePassword"];
        /** Set a password with a code, and end the account's logins and API keys */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register an account holder */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/app/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register, and sign in */
        post: operations["registerAndSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin a WeChat or OpenID Connect sign-in
         * @description A cookie ties it to this browser. The provider sends the browser back to /bridge-login. Inside WeChat, the official account asks, if one is set up.
         */
        post: operations["startThirdPartySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finish a WeChat or OpenID Connect sign-in */
        post: operations["finishThirdPartySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/third/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an account for a third-party user who has none */
        post: operations["registerThirdParty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/token/swap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a host site's one-time ticket for a login
         * @description The user's first ticket makes the account, even while registration is closed.
         */
        post: operations["swapBridgeTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/appId": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Begin a QR sign-in
         * @description A cookie ties it to this browser.
         */
        get: operations["startQrSignIn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/authorize/{appId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How far a QR sign-in is
         * @description Any browser but the one that began it is told `expired`.
         */
        get: operations["pollQrSignIn"];
        put?: never;
        /** Approve or refuse a scanned QR sign-in */
        post: operations["answerQrSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/login/scan/{appId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See who asks for a QR sign-in */
        post: operations["scanQrSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/content/banner/list/{position}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The banners of a place */
        post: operations["listBanners"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/product/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The products */
        post: operations["listProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/product/news/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The news */
        post: operations["listNews"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/product/news/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One news item */
        get: operations["getNews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/website/help/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search the help */
        post: operations["listHelp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/website/help/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One help article */
        get: operations["getHelp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/announcement/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The announcements */
        post: operations["listAnnouncements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/user/homepage/att": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The home page's figures
         * @description Counted from the records. Above 10,000 of them, a count is reused for a minute.
         */
        post: operations["getSiteFigures"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/activity/pop/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The pop-up that is due for a place */
        get: operations["getPopUp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/activity/pop/hide/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Hide a pop-up for this account */
        put: operations["hidePopUp"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/website/picture/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of the website */
        get: operations["getSitePicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/robots.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What crawlers may ask for */
        get: operations["getRobots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sitemap.xml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The pages that may be indexed */
        get: operations["getSitemap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/lawyer/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lawyers by field and city */
        post: operations["listLawyers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/lawyer/getFieldInfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The fields of practice */
        get: operations["listPracticeFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/lawyer/getCityList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The cities that have a lawyer */
        get: operations["listLawyerCities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/lawyer/details/{id}/{fid}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One lawyer, seen from one field */
        get: operations["getLawyer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shimakaze/lawyer/DoCaseForm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a case
         * @description A phone may send 5 a day, and a network address 20. A sender who is signed in also gets a message.
         */
        post: operations["sendCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/website/case/view": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A sent case, with its answer */
        post: operations["viewCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/website/case/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw a case, which deletes it */
        post: operations["withdrawCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The website's content of one kind */
        get: operations["listContent"];
        put?: never;
        /** Add content */
        post: operations["createContent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/content/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One piece of content */
        get: operations["getContent"];
        /** Change content */
        put: operations["updateContent"];
        post?: never;
        /** Delete content */
        delete: operations["deleteContent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/content/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move content among its kind */
        post: operations["moveContent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/website/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview content without saving it */
        post: operations["previewContent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/website/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture for the website
         * @description One that nothing uses is removed after a day.
         */
        post: operations["uploadSitePicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lawyers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The directory, with its drafts */
        get: operations["listLawyerEntries"];
        put?: never;
        /** Add a lawyer */
        post: operations["createLawyerEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lawyers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One lawyer's entry */
        get: operations["getLawyerEntry"];
        /** Change a lawyer's entry */
        put: operations["updateLawyerEntry"];
        post?: never;
        /** Remove a lawyer */
        delete: operations["deleteLawyerEntry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lawyers/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move a lawyer in the directory */
        post: operations["moveLawyerEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The queue of cases */
        get: operations["listCases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cases/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One case, with its shares */
        get: operations["getCase"];
        put?: never;
        post?: never;
        /** Delete a case */
        delete: operations["deleteCase"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cases/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answer a case, or replace its answer */
        post: operations["answerCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What the platform sends to a webhook
         * @description It is signed as Standard Webhooks says, and may arrive twice or out of order.
         */
        post: operations["receiveWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Success: {
            /** @constant */
            flag: true;
            /** @constant */
            statusCode: "000000";
        };
        /**
         * Format: uuid
         * @example 6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f
         */
        Id: string;
        /**
         * @description Case and full-width characters do not matter.
         * @example operator
         */
        LoginName: string;
        /**
         * @description The name that is sealed into the account's evidence, until a verified name replaces it.
         * @example 示例律师事务所
         */
        DisplayName: string;
        /** @enum {string} */
        Role: "holder" | "subAccount" | "enforcer" | "notary" | "appraiser" | "operator";
        /** @enum {string} */
        OperatorWay: "reset" | "firstPassword" | "key" | "code" | "settings";
        /**
         * Format: date-time
         * @description In UTC.
         * @example 2026-03-02T08:15:30.000Z
         */
        Instant: string;
        /** @description How and when the operator gained a way into the account. */
        OperatorAccess: {
            way: components["schemas"]["OperatorWay"];
            at: components["schemas"]["Instant"];
        };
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
            /**
             * @description Whether the holder's name has passed real-name verification.
             * @example true
             */
            holderVerified: boolean;
            /** @description The main account, while it acts as this sub-account. */
            signedInAs?: components["schemas"]["DisplayName"];
            /** @description Present while this login's custody events are marked. */
            operatorAccess?: components["schemas"]["OperatorAccess"];
        };
        /**
         * Format: fen
         * @description In fen.
         * @example 10000
         */
        Fen: number;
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
            /** @description With 402601, how much the balance lacks. */
            shortfall?: components["schemas"]["Fen"];
            fieldErrors?: components["schemas"]["FieldError"][];
        };
        /** @example 138****0000 */
        MaskedPhone: string;
        /** @enum {string} */
        BindingProvider: "wechat" | "oidc" | "bridge";
        Binding: {
            provider: components["schemas"]["BindingProvider"];
            /**
             * @description What the provider calls the user.
             * @example 示例用户
             */
            name?: string;
            createdAt: components["schemas"]["Instant"];
        };
        Profile: {
            phone?: components["schemas"]["MaskedPhone"];
            /** @example true */
            hasPassword: boolean;
            hasSecondFactor: boolean;
            bindings: components["schemas"]["Binding"][];
            /** @description Newest first. None can be removed. */
            operatorAccesses?: components["schemas"]["OperatorAccess"][];
            createdAt: components["schemas"]["Instant"];
        };
        Renaming: {
            displayName: components["schemas"]["DisplayName"];
        };
        /**
         * @description Opaque.
         * @example an-example-ticket
         */
        Ticket: string;
        SentCode: {
            /** @description Send it back as the code's ticket. It is never the code itself. */
            code: components["schemas"]["Ticket"];
            expiresAt: components["schemas"]["Instant"];
            /**
             * Format: seconds
             * @example 60
             */
            resendSeconds: number;
        };
        /**
         * Format: phone
         * @description A mainland mobile number. Spaces, hyphens, +86 and full-width digits do not matter.
         * @example 13800000000
         */
        Phone: string;
        PhoneNumber: {
            phone: components["schemas"]["Phone"];
        };
        /**
         * Format: digits
         * @description Six digits. Spaces and full-width digits do not matter.
         * @example 123456
         */
        Digits: string;
        /**
         * Format: password
         * @example an-example-password
         */
        Password: string;
        PhoneBinding: {
            phone: components["schemas"]["Phone"];
            smsCode: components["schemas"]["Digits"];
            codeTicket: components["schemas"]["Ticket"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        /** @enum {string} */
        ThirdParty: "wechat" | "oidc";
        BindingStart: {
            provider: components["schemas"]["ThirdParty"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        /** @description A provider's page, where the user goes next. */
        OutsideLink: {
            /** @example https://login.example.com/authorize?state=an-example */
            url: string;
        };
        /** @description The query that the provider sent the browser back with. */
        ProviderAnswer: {
            state: components["schemas"]["Ticket"];
            /**
             * @description Absent if the user refused.
             * @example an-example-code
             */
            code?: string;
            /** @example https://login.example.com */
            iss?: string;
        };
        ProviderChoice: {
            provider: components["schemas"]["ThirdParty"];
        };
        AuthenticatorCode: {
            totp: components["schemas"]["Digits"];
        };
        /** @description The current password, or a code from sendConfirmationCode with its ticket. An account with neither password nor phone needs a login under ten minutes old. */
        Confirmation: {
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        SecondFactorSecret: {
            /**
             * Format: code
             * @description In base 32.
             * @example JBSWY3DPEHPK3PXP
             */
            secret: string;
            /**
             * @description For a QR code.
             * @example otpauth://totp/Example:operator?secret=JBSWY3DPEHPK3PXP
             */
            uri: string;
        };
        /**
         * @description By time; `descend` unless given.
         * @enum {string}
         */
        SortType: "descend" | "ascend";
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
        /** @enum {string} */
        SignInWay: "password" | "sms" | "qr" | "wechat" | "oidc" | "bridge";
        ActiveLogin: {
            id: components["schemas"]["Id"];
            way: components["schemas"]["SignInWay"];
            /**
             * @description Browser and system, as the browser described itself.
             * @example Chrome 140 · Windows
             */
            client?: string;
            /** @example 192.0.2.1 */
            networkAddress: string;
            isCurrent: boolean;
            createdAt: components["schemas"]["Instant"];
            lastUsedAt?: components["schemas"]["Instant"];
            expiresAt?: components["schemas"]["Instant"];
        };
        /** @example 1 */
        Count: number;
        ActiveLoginList: {
            list: components["schemas"]["ActiveLogin"][];
            total: components["schemas"]["Count"];
        };
        NewSubAccount: {
            loginName: components["schemas"]["LoginName"];
            displayName: components["schemas"]["DisplayName"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        IssuedPassword: {
            loginName: components["schemas"]["LoginName"];
            password: components["schemas"]["Password"];
        };
        /**
         * @description Part of a name.
         * @example 示例
         */
        Keywords: string;
        /** @enum {string} */
        AccountStatus: "active" | "disabled" | "closed";
        /** @description An account, as its main account or the operator sees it. */
        Member: {
            id: components["schemas"]["Id"];
            loginName: components["schemas"]["LoginName"];
            displayName: components["schemas"]["DisplayName"];
            verifiedName?: components["schemas"]["DisplayName"];
            role: components["schemas"]["Role"];
            status: components["schemas"]["AccountStatus"];
            phone?: components["schemas"]["MaskedPhone"];
            mainAccountName?: components["schemas"]["DisplayName"];
            hasSecondFactor: boolean;
            /** @description It cannot be disabled or given another role. */
            isFirstOperator?: boolean;
            /** @description Whether it is the asking operator's own. */
            isCurrent?: boolean;
            createdAt: components["schemas"]["Instant"];
            lastSignInAt?: components["schemas"]["Instant"];
            /** @description Until then a closed account can be reopened. */
            eraseAt?: components["schemas"]["Instant"];
        };
        MemberList: {
            list: components["schemas"]["Member"][];
            total: components["schemas"]["Count"];
        };
        SubAccountReset: {
            id: components["schemas"]["Id"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        SwitchTarget: {
            id: components["schemas"]["Id"];
            displayName: components["schemas"]["DisplayName"];
            role: components["schemas"]["Role"];
            isCurrent: boolean;
        };
        SwitchTargetList: {
            list: components["schemas"]["SwitchTarget"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description `read` lists, shows and downloads; `preserve` makes evidence; `manage` edits and deletes it. `cases` keeps cases and clients, `bundles` court bundles, and `orders` judicial orders. `extension` sends captures from the browser extension, and reads the names of open cases and the addresses of walled rows.
         * @enum {string}
         */
        Scope: "read" | "preserve" | "manage" | "cases" | "bundles" | "orders" | "extension";
        /** @example 涉嫌侵权的商品页 */
        Name: string;
        ApiKey: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            scopes: components["schemas"]["Scope"][];
            /**
             * @description The key's last four characters.
             * @example x7Qk
             */
            ending: string;
            actorName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
            /** @description To the minute. */
            lastUsedAt?: components["schemas"]["Instant"];
            expiresAt?: components["schemas"]["Instant"];
        };
        ApiKeyList: {
            list: components["schemas"]["ApiKey"][];
            total: components["schemas"]["Count"];
        };
        NewApiKey: {
            name: components["schemas"]["Name"];
            scopes: components["schemas"]["Scope"][];
            /**
             * @description Without it the key lasts until it is revoked.
             * @example 365
             */
            validDays?: number;
        };
        IssuedKey: {
            id: components["schemas"]["Id"];
            /**
             * Format: password
             * @example yzk_an-example-key
             */
            key: string;
        };
        /** @description The address of one of the platform's pages, for a link or a QR code. */
        PageLink: {
            /** @example https://evidence.example.com/registry?invitation=7K3M9QWD */
            url: string;
            /** @description True when the platform has no public address, so that other devices may not reach it. */
            isLocal: boolean;
        };
        Invitation: {
            /**
             * Format: code
             * @example 7K3M9QWD
             */
            code: string;
            link: components["schemas"]["PageLink"];
        };
        Friend: {
            id: components["schemas"]["Id"];
            /**
             * @description Masked.
             * @example 示***
             */
            displayName: string;
            verified: boolean;
            reward?: components["schemas"]["Fen"];
            createdAt: components["schemas"]["Instant"];
        };
        FriendList: {
            list: components["schemas"]["Friend"][];
            total: components["schemas"]["Count"];
        };
        /** @enum {string} */
        AgreementKind: "agreement" | "privacy" | "personalData" | "thirdParties" | "permissions" | "retention";
        /**
         * Format: digest
         * @description SHA-256 or SM3, in lower-case hex.
         * @example 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
         */
        Digest: string;
        Text: {
            /** @example 此行没有网址。 */
            zh: string;
            /** @example This row has no link. */
            en: string;
        };
        Agreement: {
            kind: components["schemas"]["AgreementKind"];
            /** @description The SHA-256 of the text. */
            version: components["schemas"]["Digest"];
            text: components["schemas"]["Text"];
            isCurrent: boolean;
            acceptedAt?: components["schemas"]["Instant"];
        };
        AgreementList: {
            list: components["schemas"]["Agreement"][];
            total: components["schemas"]["Count"];
        };
        /** Format: binary */
        Binary: string;
        ShortLink: {
            /**
             * @description Only a path when the platform has no public address.
             * @example /api/attestation/trust/download/YZ-7K3M9-QWDX2-BFH4T-C8N5R/byte?ticket=an-example
             */
            url: string;
            expiresAt: components["schemas"]["Instant"];
        };
        Closure: {
            /** @description Until then the operator can reopen the account. */
            eraseAt: components["schemas"]["Instant"];
        };
        /** @example 示例收件人 */
        Recipient: string;
        /**
         * Format: contactPhone
         * @description A mobile number, a landline with its area code, or a number with a country code.
         * @example 13800000000
         */
        ContactPhone: string;
        /**
         * @description A six-digit division code.
         * @example 110105
         */
        RegionId: string;
        /** @example 示例路 1 号 */
        Street: string;
        Address: {
            id: components["schemas"]["Id"];
            recipient: components["schemas"]["Recipient"];
            phone: components["schemas"]["ContactPhone"];
            regionId: components["schemas"]["RegionId"];
            /** @example 北京市 朝阳区 */
            region: string;
            street: components["schemas"]["Street"];
            isDefault: boolean;
            createdAt: components["schemas"]["Instant"];
        };
        AddressList: {
            list: components["schemas"]["Address"][];
            total: components["schemas"]["Count"];
        };
        AddressInput: {
            recipient: components["schemas"]["Recipient"];
            phone: components["schemas"]["ContactPhone"];
            /** @description A district. */
            regionId: components["schemas"]["RegionId"];
            street: components["schemas"]["Street"];
            /** @description The first address is the default anyway. */
            isDefault?: boolean;
        };
        Region: {
            id: components["schemas"]["RegionId"];
            /** @example 朝阳区 */
            name: string;
            /** @example 北京市 朝阳区 */
            fullName: string;
        };
        RegionList: {
            list: components["schemas"]["Region"][];
            total: components["schemas"]["Count"];
        };
        Overview: {
            /** @description This year, or the next within 60 days of it, while its holidays are not known. */
            missingHolidayYear?: number;
            accounts: components["schemas"]["Count"];
            pendingVerifications: components["schemas"]["Count"];
            unansweredFeedback: components["schemas"]["Count"];
            pendingTransfers: components["schemas"]["Count"];
            pendingRefunds: components["schemas"]["Count"];
            pendingInvoices: components["schemas"]["Count"];
            waitingCases: components["schemas"]["Count"];
            damage: components["schemas"]["Count"];
            failedJobs: components["schemas"]["Count"];
        };
        /** @enum {string} */
        AssignableRole: "holder" | "enforcer" | "notary" | "appraiser" | "operator";
        /** @description Creating an operator takes a Confirmation. */
        NewAccount: {
            loginName: components["schemas"]["LoginName"];
            displayName: components["schemas"]["DisplayName"];
            /** @description An account holder unless given. */
            role?: components["schemas"]["AssignableRole"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        /** @description What is left out stays as it is. A new role ends the account's logins and API keys. Promotion to operator takes a Confirmation. */
        AccountChanges: {
            displayName?: components["schemas"]["DisplayName"];
            role?: components["schemas"]["Role"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        /** @description Resetting an operator takes a Confirmation. */
        AccountReset: {
            loginName: components["schemas"]["LoginName"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        NamedAccount: {
            loginName: components["schemas"]["LoginName"];
        };
        /**
         * Format: code
         * @description On input, case, spaces and hyphens do not matter.
         * @example YZ-7K3M9-QWDX2-BFH4T-C8N5R
         */
        PreservationNumber: string;
        /**
         * Format: multiline
         * @example 照片不清晰，请重新拍摄。
         */
        Explanation: string;
        EvidenceOpening: {
            no: components["schemas"]["PreservationNumber"];
            /** @description It enters the custody chain, where the holder sees it. */
            reason: components["schemas"]["Explanation"];
        };
        OpenedEvidence: {
            id: components["schemas"]["Id"];
            expiresAt: components["schemas"]["Instant"];
        };
        AuditEvent: {
            /** @example 1042 */
            id: string;
            action: components["schemas"]["Text"];
            /** @description Absent for a visitor. */
            actorName?: components["schemas"]["DisplayName"];
            actingAs?: components["schemas"]["DisplayName"];
            /** @description The first few accounts, evidence numbers or settings that it concerned. */
            subjects: components["schemas"]["Text"][];
            /** @example 192.0.2.1 */
            networkAddress: string;
            createdAt: components["schemas"]["Instant"];
        };
        AuditEventList: {
            list: components["schemas"]["AuditEvent"][];
            total: components["schemas"]["Count"];
        };
        FailedJob: {
            id: components["schemas"]["Id"];
            job: components["schemas"]["Text"];
            /** @example connect ECONNREFUSED */
            problem: string;
            attempts: components["schemas"]["Count"];
            createdAt: components["schemas"]["Instant"];
            /** @description Absent once it has been given up. */
            nextAttemptAt?: components["schemas"]["Instant"];
        };
        FailedJobList: {
            list: components["schemas"]["FailedJob"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description A place in a pass. Its form may change between versions.
         * @example log/1/0
         */
        IntegrityCursor: string;
        IntegrityRequest: {
            cursor?: components["schemas"]["IntegrityCursor"];
            /**
             * @description The most records, files, ledgers or stretches of the log to check. A slice also ends after about two seconds.
             * @example 100
             */
            limit?: number;
        };
        IntegrityCounts: {
            logEntries: components["schemas"]["Count"];
            checkpoints: components["schemas"]["Count"];
            ledgers: components["schemas"]["Count"];
            records: components["schemas"]["Count"];
            files: components["schemas"]["Count"];
            bytes: components["schemas"]["Count"];
        };
        IntegrityFault: {
            /**
             * @description The kind of fault.
             * @example fileChanged
             */
            code: string;
            /**
             * @description A preservation number, a log's origin or a platform's id.
             * @example YZ0123456789ABCDEFGHJK
             */
            subject: string;
            /**
             * @example {
             *       "zh": "files/001-original.pdf 已不在存储中。",
             *       "en": "files/001-original.pdf is missing from the store."
             *     }
             */
            problem: components["schemas"]["Text"];
        };
        IntegritySlice: {
            checked: components["schemas"]["IntegrityCounts"];
            faults: components["schemas"]["IntegrityFault"][];
            /** @description Absent at the end of the pass. */
            next?: components["schemas"]["IntegrityCursor"];
        };
        Damage: {
            id: components["schemas"]["Id"];
            /**
             * @description A preservation number, a log's origin or a platform's id.
             * @example YZ0123456789ABCDEFGHJK
             */
            subject: string;
            /**
             * @example {
             *       "zh": "files/001-original.pdf 已不在存储中。",
             *       "en": "files/001-original.pdf is missing from the store."
             *     }
             */
            problem: components["schemas"]["Text"];
            createdAt: components["schemas"]["Instant"];
            checkedAt: components["schemas"]["Instant"];
        };
        DamageList: {
            list: components["schemas"]["Damage"][];
            total: components["schemas"]["Count"];
        };
        Scrub: {
            /** @description Absent between passes. */
            runningSince?: components["schemas"]["Instant"];
            lastPass?: {
                startedAt: components["schemas"]["Instant"];
                finishedAt: components["schemas"]["Instant"];
                checked: components["schemas"]["IntegrityCounts"];
            };
        };
        CheckupFinding: {
            /** @example failed jobs */
            check: string;
            /** @enum {string} */
            status: "ok" | "warning" | "problem" | "skipped";
            /** @example No job has failed. */
            message: string;
            /** @description What to do about a warning or a problem. */
            advice?: string;
        };
        Checkup: {
            findings: components["schemas"]["CheckupFinding"][];
        };
        /**
         * Format: uuid
         * @description A case, from listCaseFiles.
         */
        CaseId: string;
        /**
         * Format: date-time
         * @description Only rows whose `updatedAt` is this or later.
         */
        ChangedSince: string;
        /**
         * @description The largest PDF that the court takes, in millions of bytes.
         * @example 20
         */
        PartSize: number;
        /**
         * @description What the list calls the exhibit.
         * @enum {string}
         */
        ExhibitForm: "original" | "copy";
        /**
         * @description From `listExhibitPages`. Or a `StillKey`, for a still of one of the exhibit's videos at any moment.
         * @example 3f9a1c07-1
         */
        PageKey: string;
        /**
         * @description A `box` is drawn round the area. A `mask` removes what is beneath it.
         * @enum {string}
         */
        MarkKind: "box" | "mask";
        /** @example 0.25 */
        Fraction: number;
        /** @description A part of a page's picture, measured from its top left corner as fractions of its width and height. */
        Area: {
            x: components["schemas"]["Fraction"];
            y: components["schemas"]["Fraction"];
            width: components["schemas"]["Fraction"];
            height: components["schemas"]["Fraction"];
        };
        Mark: {
            kind: components["schemas"]["MarkKind"];
            page: components["schemas"]["PageKey"];
            area: components["schemas"]["Area"];
        };
        /** @description It has either `attestationId` or `orderId`. */
        Exhibit: {
            attestationId?: components["schemas"]["Id"];
            /** @description The order whose issued document is the exhibit. */
            orderId?: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            proves: components["schemas"]["Explanation"];
            /**
             * @description A group's exhibits stand together, and have the same `proves`.
             * @example 权利证据
             */
            group?: string;
            /**
             * @description Where the party got it. A captured page's address is given as well.
             * @example 国家知识产权局
             */
            source?: string;
            /** @description Unless given, `copy` for an upload or a digest. */
            form?: components["schemas"]["ExhibitForm"];
            /** @description The pages to print. Unless given, all that are listed, with the noted stills. They print in their own order. */
            pages?: components["schemas"]["PageKey"][];
            marks?: components["schemas"]["Mark"][];
            /** @description Leaves out its package, its file for the disc and an office's documents about it, which hold all of its content. Unless given, true if it has a mask or `pages` leaves out a page. */
            withoutOriginal?: boolean;
        };
        Compared: {
            /** @description The `attestationId` or `orderId` of one of the exhibits. */
            exhibitId: components["schemas"]["Id"];
            /** @description One that the exhibit prints. */
            page: components["schemas"]["PageKey"];
            /** @description Unless given, the whole page. */
            area?: components["schemas"]["Area"];
        };
        /** @description A row of the comparison table (侵权比对表). */
        Comparison: {
            own: components["schemas"]["Compared"];
            accused: components["schemas"]["Compared"];
            remark: components["schemas"]["Explanation"];
        };
        /**
         * Format: bytes
         * @example 482133
         */
        Bytes: number;
        Bundle: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            party: components["schemas"]["DisplayName"];
            /** @example 示例人民法院 */
            court?: string;
            /** @example （2026）示例民初1号 */
            caseNo?: string;
            partMegabytes: components["schemas"]["PartSize"];
            exhibits: components["schemas"]["Exhibit"][];
            /** @example [] */
            comparisons: components["schemas"]["Comparison"][];
            /**
             * @description How many phone screenshots share a page. Unless given, 2.
             * @example 2
             */
            screenshotsPerPage: number;
            /**
             * @description Adds the draft of a declaration for a court in the United States.
             * @example false
             */
            withDeclaration: boolean;
            itemCount: components["schemas"]["Count"];
            /** @description Of the evidence. The download is larger. */
            bytes: components["schemas"]["Bytes"];
            createdAt: components["schemas"]["Instant"];
            caseId?: components["schemas"]["CaseId"];
            updatedAt?: components["schemas"]["Instant"];
        };
        BundleList: {
            list: components["schemas"]["Bundle"][];
            total: components["schemas"]["Count"];
        };
        BundleInput: {
            name: components["schemas"]["Name"];
            party: components["schemas"]["DisplayName"];
            /** @example 示例人民法院 */
            court?: string;
            /** @example （2026）示例民初1号 */
            caseNo?: string;
            partMegabytes: components["schemas"]["PartSize"];
            exhibits: components["schemas"]["Exhibit"][];
            comparisons?: components["schemas"]["Comparison"][];
            /**
             * @description How many phone screenshots share a page. Unless given, 2.
             * @example 2
             */
            screenshotsPerPage?: number;
            /**
             * @description Adds the draft of a declaration for a court in the United States.
             * @example false
             */
            withDeclaration?: boolean;
            /** @description Unless given, a case that holds all its exhibits. */
            caseId?: components["schemas"]["CaseId"];
        };
        ExhibitIds: {
            /** @description Of records, or of orders. */
            ids: components["schemas"]["Id"][];
        };
        /**
         * @description `waiting`: its reading copy is still being made, and a build waits for it. `blank`: the volume can show none of its content. `unusable`: it is deleted, unpaid or not the caller's, and a build is refused.
         * @enum {string}
         */
        ExhibitState: "ready" | "waiting" | "blank" | "unusable";
        /**
         * @description `process` is a remote browser, `mobile` the screen of an emulated or a real phone, `footage` a video taken on site, and `recorder` what a bound device sent.
         * @enum {string}
         */
        EvidenceType: "web" | "shop" | "video" | "file" | "hash" | "process" | "mobile" | "photo" | "footage" | "sound" | "screen" | "recorder";
        ExhibitVideo: {
            /** @description For getFile. */
            id: components["schemas"]["Id"];
            /** @example 开箱.mp4 */
            name: string;
            /**
             * @description As the captions count the videos, from 1.
             * @example 1
             */
            number: number;
        };
        ExhibitCheck: {
            id: components["schemas"]["Id"];
            state: components["schemas"]["ExhibitState"];
            /** @description Why it is blank or unusable, or what of it is missing. */
            problem?: components["schemas"]["Text"];
            type?: components["schemas"]["EvidenceType"];
            /**
             * @description What the list gives unless the exhibit has its own.
             * @example 提交人提供
             */
            source?: string;
            /** @description Likewise. */
            form?: components["schemas"]["ExhibitForm"];
            /** @description For getFile. */
            thumbnailId?: components["schemas"]["Id"];
            /** @description Those that stills can be taken from. */
            videos?: components["schemas"]["ExhibitVideo"][];
        };
        ExhibitCheckList: {
            list: components["schemas"]["ExhibitCheck"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description A bundle prints it with the still, as the party's own words.
         * @example 对方的个人资料页，可见其微信号
         */
        StillNote: string;
        ExhibitPage: {
            key: components["schemas"]["PageKey"];
            label: components["schemas"]["Text"];
            note?: components["schemas"]["StillNote"];
            /**
             * @description With `height` it gives the shape.
             * @example 595
             */
            width: number;
            /** @example 842 */
            height: number;
        };
        ExhibitPageList: {
            list: components["schemas"]["ExhibitPage"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description `at-`, a number of seconds, `-` and the first eight digits of the video's file id. Without the last part, the first video.
         * @example at-12.5
         */
        StillKey: string;
        /** @description A moment of a video that a user has marked. It is not sealed, and is in no package. */
        NotedStill: {
            key: components["schemas"]["StillKey"];
            /** @description One of the record's files. */
            videoId: components["schemas"]["Id"];
            /** @example 12.5 */
            seconds: number;
            note: components["schemas"]["StillNote"];
            /** @description Who last wrote the note. */
            actorName: components["schemas"]["DisplayName"];
            notedAt: components["schemas"]["Instant"];
        };
        NotedStillList: {
            list: components["schemas"]["NotedStill"][];
            total: components["schemas"]["Count"];
        };
        NotedStillInput: {
            key: components["schemas"]["StillKey"];
            note: components["schemas"]["StillNote"];
        };
        IssuedDocument: {
            orderId: components["schemas"]["Id"];
            /** @example （2026）示例证字第1号 公证书 */
            name: string;
        };
        IssuedDocumentList: {
            list: components["schemas"]["IssuedDocument"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description Of one edition.
         * @example ZC-7K3M9-QWDX2-BFH4T-C8N5R
         */
        BundleNumber: string;
        /** @enum {string} */
        BuildStatus: "ready" | "building" | "failed";
        /**
         * @description As printed in the volumes.
         * @example 1
         */
        PageNumber: number;
        /**
         * @description In the download.
         * @example 2-证据册-01.pdf
         */
        BundlePath: string;
        BuiltExhibit: {
            /** @example 1 */
            number: number;
            name: components["schemas"]["Name"];
            /** @example 权利证据 */
            group?: string;
            proves: components["schemas"]["Explanation"];
            firstPage: components["schemas"]["PageNumber"];
            lastPage: components["schemas"]["PageNumber"];
            /** @description Absent for an office's document. */
            no?: components["schemas"]["PreservationNumber"];
            manifestSha256?: components["schemas"]["Digest"];
            /**
             * @description Absent if the original was left out.
             * @example packages/YZ-7K3M9-QWDX2-BFH4T-C8N5R.zip
             */
            package?: components["schemas"]["BundlePath"];
            /** @description Its own PDFs, its files for the disc, and an office's documents. */
            paths: components["schemas"]["BundlePath"][];
            /**
             * @description What the list declares of it: marks, pages left out, and content that could not be printed.
             * @example []
             */
            notes: components["schemas"]["Text"][];
        };
        /** @enum {string} */
        BundleFileRole: "volume" | "list" | "exhibit" | "comparison" | "statement" | "guide" | "declaration" | "viewer" | "disc" | "document";
        BundleFile: {
            path: components["schemas"]["BundlePath"];
            role: components["schemas"]["BundleFileRole"];
            /** @example application/pdf */
            mediaType: string;
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            /** @description Of a volume. */
            firstPage?: components["schemas"]["PageNumber"];
            lastPage?: components["schemas"]["PageNumber"];
        };
        BundleContents: {
            name: components["schemas"]["Name"];
            party: components["schemas"]["DisplayName"];
            /** @example 示例人民法院 */
            court?: string;
            /** @example （2026）示例民初1号 */
            caseNo?: string;
            /** @description The last page of the volumes. */
            pages: components["schemas"]["PageNumber"];
            exhibits: components["schemas"]["BuiltExhibit"][];
            files: components["schemas"]["BundleFile"][];
        };
        BundleEdition: {
            id: components["schemas"]["Id"];
            bundleId: components["schemas"]["Id"];
            /** @example false */
            isPreview: boolean;
            /**
             * @description From 1. A preview has none, and no `no`.
             * @example 1
             */
            edition?: number;
            no?: components["schemas"]["BundleNumber"];
            status: components["schemas"]["BuildStatus"];
            /** @example 100 */
            percent: number;
            /** @description Why it failed. */
            problem?: components["schemas"]["Text"];
            /**
             * @description Whether it was built from the bundle as it is arranged now.
             * @example true
             */
            isCurrent: boolean;
            /** @description Of `proof/bundle.json`, which lists every file. The log holds it. */
            sha256?: components["schemas"]["Digest"];
            /** @description About the size of its download. */
            bytes?: components["schemas"]["Bytes"];
            /** @description Once it is ready. A list of editions leaves it out. */
            contents?: components["schemas"]["BundleContents"];
            createdAt: components["schemas"]["Instant"];
            issuedAt?: components["schemas"]["Instant"];
        };
        BundleEditionList: {
            list: components["schemas"]["BundleEdition"][];
            total: components["schemas"]["Count"];
        };
        NewBundleEdition: {
            /**
             * @description A preview says so on every page. It is not signed or logged, holds no evidence, and is kept for a day.
             * @example false
             */
            isPreview?: boolean;
        };
        /** @enum {string} */
        ShareStatus: "open" | "expired" | "revoked";
        /**
         * Format: code
         * @description Case and spaces do not matter.
         * @example 7K3M9Q
         */
        ExtractionCode: string;
        Share: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["ShareStatus"];
            /** @example 示例法院 */
            recipient?: string;
            /** @description While it is open. */
            link?: components["schemas"]["PageLink"];
            extractionCode?: components["schemas"]["ExtractionCode"];
            views: components["schemas"]["Count"];
            createdAt: components["schemas"]["Instant"];
            expiresAt: components["schemas"]["Instant"];
            /**
             * @description The recipient sees it.
             * @example 示例证据
             */
            title?: string;
            /** @description How many records it covers. */
            count: components["schemas"]["Count"];
        };
        ShareList: {
            list: components["schemas"]["Share"][];
            total: components["schemas"]["Count"];
        };
        NewBundleShare: {
            /** @example 7 */
            validDays: number;
            /** @description Whether the platform makes an extraction code that a visitor must also enter. */
            needsCode?: boolean;
            /**
             * @description Whom it is for. It is a private note, and no visitor or package learns it.
             * @example 示例法院
             */
            recipient?: string;
        };
        /**
         * @description Shows for twelve hours that the share was opened, with its code if it has one.
         * @example an-example-pass
         */
        Pass: string;
        /** @description Proof and time only. Never content or names. */
        PublicBundle: {
            no: components["schemas"]["BundleNumber"];
            /** @example 1 */
            edition: number;
            /** @description Of `proof/bundle.json`. Its first 24 digits are the short fingerprint. */
            sha256: components["schemas"]["Digest"];
            issuedAt: components["schemas"]["Instant"];
            exhibits: components["schemas"]["Count"];
            pages: components["schemas"]["Count"];
            /** @example yinzheng/0123456789abcdef */
            logOrigin: string;
            logIndex: components["schemas"]["Count"];
            /**
             * @description Whether the platform holds its files today.
             * @example true
             */
            isKept: boolean;
            /** @example false */
            hasLaterEdition: boolean;
        };
        SharedBundle: {
            edition: components["schemas"]["PublicBundle"];
            contents: components["schemas"]["BundleContents"];
            /** @description Who vouched for the time of some or all of its records when it was built. */
            independentParties: string[];
            /** @description How many of its records none of them vouched for. */
            unvouched: components["schemas"]["Count"];
        };
        /** @example ZC-7K3M9-QWDX2-BFH4T-C8N5R */
        TypedBundleReference: string;
        PublicBundleList: {
            list: components["schemas"]["PublicBundle"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description Unless given, a known shop's or video site's link gets that type, and any other `web`.
         * @enum {string}
         */
        CaptureType: "web" | "shop" | "video";
        /** @example 商标案 */
        Label: string;
        /** @description Tags for the holder's own filing. */
        Labels: components["schemas"]["Label"][];
        /**
         * Format: multiline
         * @example 客户提供的链接
         */
        Remark: string;
        /**
         * @description Sealed as the holder's own claim. With `caseId`, it is the case's client unless given.
         * @example 示例品牌有限公司
         */
        OnBehalfOf: string;
        /**
         * @description `desktop` unless given. A phone is emulated by the same browser.
         * @enum {string}
         */
        Device: "desktop" | "phone";
        /** @description Unless false, tabs, folded text, more comments, carousels and following pages are opened and preserved too. */
        Open: boolean;
        /** @description Your own system's id for it. It is not sealed, and need not be unique. */
        ExternalId: string;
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
            open?: components["schemas"]["Open"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
        };
        /**
         * @description How the evidence was obtained.
         * @enum {string}
         */
        Method: "browser" | "signedInBrowser" | "bundledSample" | "remoteBrowser" | "holderBrowser" | "upload" | "recordedHere" | "guidedRecording" | "device" | "statedDigest";
        /**
         * @description `uploading` lasts from the moment the bytes are safe until the log entry and timestamp exist.
         * @enum {string}
         */
        Status: "collected" | "queued" | "collecting" | "uploading" | "awaitingConfirmation" | "awaitingPayment" | "failed" | "cancelled";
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
         * @description What a captured page was: its content, or what the site showed in its place. `gone` is a deleted or delisted item. Only `content` and `gone` are charged. A capture from before this was judged may have none.
         * @enum {string}
         */
        PageKind: "content" | "gone" | "signIn" | "challenge" | "paywall" | "appOnly" | "error";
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
            /**
             * @description As shown, with its label, which may name a period.
             * @example 已售 1.2万+
             */
            sales?: string;
            /** @example 12000 */
            salesAtLeast?: number;
            /**
             * @description The count as shown.
             * @example 2000+
             */
            reviews?: string;
            /** @example 浙江杭州 */
            dispatchPlace?: string;
            /**
             * @description From the seller's licence.
             * @example 示例商贸有限公司
             */
            company?: string;
            /** @example 91350100M000100Y43 */
            creditCode?: string;
            /** @example 示例市示例路 1 号 */
            companyAddress?: string;
            /** @example 示例账号 */
            author?: string;
            /** @example example2026 */
            authorId?: string;
            /**
             * @description Begins with `YYYY-MM-DD`. A time of day is the page's own, in whatever zone it uses.
             * @example 2026-03-05 14:30
             */
            published?: string;
            /**
             * @description The count of reads or plays as shown.
             * @example 10万+
             */
            reads?: string;
            /**
             * @description The count as shown.
             * @example 328
             */
            likes?: string;
            /** @description The values above that are left out, because the page draws their digits through a substitute font. */
            substituteFont?: string[];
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
        /** @enum {string} */
        CaseAccess: "write" | "read";
        CaseMention: {
            id: components["schemas"]["Id"];
            /** @example 示例商标侵权案 */
            name: string;
            access: components["schemas"]["CaseAccess"];
        };
        /** @description Where `q` was found. It is left out if that is only in the name, the number, a digest or a case. */
        SearchHit: {
            /** @example 本店销售的 */
            before: string;
            /**
             * @description As the text has it.
             * @example 商品
             */
            match: string;
            /** @example 均为正品。 */
            after: string;
            /** @description Absent for the record's notes and readings. */
            fileId?: components["schemas"]["Id"];
        };
        Attestation: {
            id: components["schemas"]["Id"];
            no: components["schemas"]["PreservationNumber"];
            type: components["schemas"]["EvidenceType"];
            method: components["schemas"]["Method"];
            name: components["schemas"]["Name"];
            labels: components["schemas"]["Labels"];
            remark: components["schemas"]["Remark"];
            status: components["schemas"]["Status"];
            stage?: components["schemas"]["Stage"];
            outcome?: components["schemas"]["Outcome"];
            /** @example [] */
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
            page?: components["schemas"]["PageKind"];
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
            externalId?: components["schemas"]["ExternalId"];
            /** @description Those of its cases that the caller sees. */
            cases?: components["schemas"]["CaseMention"][];
            hit?: components["schemas"]["SearchHit"];
            /** @description When its status, notes, cases or thumbnail last changed, or it was deleted or restored. */
            updatedAt: components["schemas"]["Instant"];
        };
        AttestationList: {
            list: components["schemas"]["Attestation"][];
            total: components["schemas"]["Count"];
            /**
             * @description Set when counting stopped early, in a long list. At least `total` match, and there is a next page. Without it `total` is exact, as it always is for the rows of a batch.
             * @example false
             */
            totalIsLowerBound?: boolean;
        };
        AttestationId: {
            id: components["schemas"]["Id"];
        };
        /** @example 设计稿.pdf */
        FileName: string;
        /** @enum {string} */
        FileRole: "screenshot" | "dom" | "text" | "archive" | "report" | "download" | "video" | "print" | "original" | "audio" | "actions" | "derived" | "linked" | "copy" | "sockets" | "ownVisit";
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
        /** @enum {string} */
        FeedbackReason: "missingContent" | "wrongPage" | "wrongReading" | "unplayable" | "other";
        /**
         * Format: multiline
         * @example 评论区没有截到。
         */
        FeedbackText: string;
        NewFeedback: {
            id: components["schemas"]["Id"];
            reason: components["schemas"]["FeedbackReason"];
            message?: components["schemas"]["FeedbackText"];
        };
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
        RowCase: {
            /**
             * @description A case's name or number.
             * @example 示例商标侵权案
             */
            name?: string;
            /** @example 示例品牌有限公司 */
            client?: string;
        };
        ImportRow: components["schemas"]["Place"] & {
            /** @example https://example.com/item/1 */
            url: string;
            /** @example 涉嫌侵权的商品页 */
            name: string;
            /**
             * @deprecated
             * @description The first of `labels`.
             * @example 商标案
             */
            label: string;
            /** @description Those of every row with this link, so that none is lost with a duplicate. */
            labels: components["schemas"]["Labels"];
            /** @example 客户提供的链接 */
            remark: string;
            /** @description From the columns for a case and a client. */
            cases?: components["schemas"]["RowCase"][];
            /** @description What the link's site suggests. */
            type: components["schemas"]["CaptureType"];
            duplicateOf?: components["schemas"]["Place"];
            /** @description The link ends in words that may be a private comment, which `notes` quotes. It is left out by default. */
            hasUnclearEnd?: boolean;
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
        /** @description Where the rows that name it will be filed. */
        ImportCase: {
            /** @example 示例商标侵权案 */
            name: string;
            /**
             * @description The rows are sealed on its behalf.
             * @example 示例品牌有限公司
             */
            clientName?: string;
            isNew: boolean;
            rows: components["schemas"]["Count"];
            /** @description Why they cannot be. */
            problem?: components["schemas"]["Text"];
        };
        Import: {
            id: components["schemas"]["Id"];
            rows: components["schemas"]["ImportRow"][];
            problems: components["schemas"]["SkippedRow"][];
            /** @description What to check in the file as a whole, such as columns that were not imported, or a hidden sheet. */
            notes: components["schemas"]["Text"][];
            cases: components["schemas"]["ImportCase"][];
        };
        NewBatch: {
            importId: components["schemas"]["Id"];
            /** @description Positions in the import's `rows`, from 0, to leave out. Unless given, the duplicates and the links with an unclear end are. */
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
            open?: components["schemas"]["Open"];
            /** @description Every row is filed in it, as well as in its own. */
            caseId?: components["schemas"]["CaseId"];
            /**
             * @description Unless false, each row is filed in the cases that it names. A case or a client that is missing is made.
             * @example true
             */
            usesRowCases?: boolean;
        };
        /**
         * @description `paused` while the server has no network. It goes on by itself.
         * @enum {string}
         */
        BatchStatus: "running" | "paused" | "finished";
        /** @enum {string} */
        BatchAction: "submit" | "retry" | "cancel";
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
                gone: components["schemas"]["Count"];
                partial: components["schemas"]["Count"];
                failed: components["schemas"]["Count"];
                cancelled: components["schemas"]["Count"];
                deleted: components["schemas"]["Count"];
            };
            skipped: components["schemas"]["Count"];
            /** @description A large submission, retry or cancellation is carried out in steps, and this is set until the last of them. Meanwhile listBatchRows lacks the rows that are still to be submitted, and shows the others as they were. */
            pending?: {
                action: components["schemas"]["BatchAction"];
                /** @description How many rows are left. */
                rows: components["schemas"]["Count"];
            };
            /** @description Hosts of queued rows that are being asked less often, because they pushed back. */
            slowedHosts: string[];
            /** @example 示例律师事务所 */
            actorName: string;
            createdAt: components["schemas"]["Instant"];
            caseId?: components["schemas"]["CaseId"];
        };
        /**
         * @description Words of its content, notes, readings, case or client, or the start of a digest.
         * @example 商品
         */
        Search: string;
        BatchList: {
            list: components["schemas"]["Batch"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description Status and outcome in one word. `gone` is a page that the site has taken down. `flagged` stands for partial, failed and cancelled together.
         * @enum {string}
         */
        RowState: "queued" | "running" | "complete" | "gone" | "partial" | "failed" | "cancelled" | "deleted" | "flagged";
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
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
            changedSince?: components["schemas"]["ChangedSince"];
        };
        SkippedRowList: {
            list: components["schemas"]["SkippedRow"][];
            total: components["schemas"]["Count"];
        };
        /** @enum {string} */
        ClientKind: "organization" | "person";
        /** @example 示例品牌有限公司 */
        ClientName: string;
        ClientPaper: {
            /** @description From uploadMaterial. */
            fileId: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
        };
        CaseClient: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["ClientName"];
            kind: components["schemas"]["ClientKind"];
            /**
             * Format: identityNumber
             * @description Of a person.
             */
            idcard?: string;
            /**
             * Format: creditCode
             * @description Of an organization.
             * @example 91350100M000100Y43
             */
            creditCode?: string;
            /** @example 示例代表人 */
            representative?: string;
            papers: components["schemas"]["ClientPaper"][];
            remark: components["schemas"]["Remark"];
            createdAt: components["schemas"]["Instant"];
            updatedAt: components["schemas"]["Instant"];
        };
        CaseClientList: {
            list: components["schemas"]["CaseClient"][];
            total: components["schemas"]["Count"];
        };
        CaseClientInput: {
            name: components["schemas"]["ClientName"];
            kind: components["schemas"]["ClientKind"];
            /**
             * Format: identityNumber
             * @description Of a person.
             */
            idcard?: string;
            /**
             * Format: creditCode
             * @description Of an organization.
             * @example 91350100M000100Y43
             */
            creditCode?: string;
            /** @example 示例代表人 */
            representative?: string;
            /** @example [] */
            papers?: components["schemas"]["ClientPaper"][];
            remark?: components["schemas"]["Remark"];
        };
        FirmMember: {
            id: components["schemas"]["Id"];
            displayName: components["schemas"]["DisplayName"];
        };
        FirmMemberList: {
            list: components["schemas"]["FirmMember"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description A closed case takes no new evidence. An archived one is also left out of lists, unless they ask for it.
         * @enum {string}
         */
        CaseFileStatus: "open" | "closed" | "archived";
        CaseMember: {
            /** @description From listFirmMembers. */
            memberId: components["schemas"]["Id"];
            access: components["schemas"]["CaseAccess"];
            /** @description Given in replies, and ignored in requests. */
            name?: components["schemas"]["DisplayName"];
        };
        /** @description A firm's case. */
        CaseFile: {
            id: components["schemas"]["Id"];
            /** @example 示例商标侵权案 */
            name: string;
            status: components["schemas"]["CaseFileStatus"];
            clientId?: components["schemas"]["Id"];
            clientName?: components["schemas"]["ClientName"];
            opponents: string[];
            /** @example 侵害商标权纠纷 */
            cause?: string;
            /** @example 示例人民法院 */
            court?: string;
            /** @example （2026）示例民初1号 */
            caseNo?: string;
            members: components["schemas"]["CaseMember"][];
            /**
             * Format: multiline
             * @example 下月开庭。
             */
            notes: string;
            /** @description The caller's own. */
            access: components["schemas"]["CaseAccess"];
            /**
             * @description Whether the caller may change the members.
             * @example true
             */
            managesMembers: boolean;
            createdAt: components["schemas"]["Instant"];
            /** @description When these fields last changed. */
            updatedAt: components["schemas"]["Instant"];
            /** @description When something was last filed in it, to the minute. Lists are in this order. */
            activeAt: components["schemas"]["Instant"];
        };
        CaseFileList: {
            list: components["schemas"]["CaseFile"][];
            total: components["schemas"]["Count"];
        };
        CaseFileInput: {
            /** @example 示例商标侵权案 */
            name: string;
            clientId?: components["schemas"]["Id"];
            opponents?: string[];
            /** @example 侵害商标权纠纷 */
            cause?: string;
            /** @example 示例人民法院 */
            court?: string;
            /** @example （2026）示例民初1号 */
            caseNo?: string;
            /** @description Sub-accounts. If left out, they stay as they are. Only the main account and the case's maker change them. A sub-account that makes a case is always a member who writes. */
            members?: components["schemas"]["CaseMember"][];
            /**
             * Format: multiline
             * @example 下月开庭。
             */
            notes?: string;
        };
        LabelToCase: {
            label: components["schemas"]["Label"];
            clientId?: components["schemas"]["Id"];
        };
        /**
         * @description A service, or the `goods` of a notarized purchase, which have no list price.
         * @enum {string}
         */
        Expense: "web" | "shop" | "video" | "file" | "hash" | "process" | "mobile" | "photo" | "footage" | "sound" | "screen" | "recorder" | "notarization" | "appraisal" | "seal" | "purchase" | "postage" | "goods";
        CaseTotals: {
            evidence: components["schemas"]["Count"];
            batches: components["schemas"]["Count"];
            monitors: components["schemas"]["Count"];
            orders: components["schemas"]["Count"];
            bundles: components["schemas"]["Count"];
            /** @description For its evidence and orders. Evidence that is in several cases counts in each. */
            spending: {
                service: components["schemas"]["Expense"];
                count: components["schemas"]["Count"];
                paid: components["schemas"]["Fen"];
                /** @description For work that has not ended. */
                held: components["schemas"]["Fen"];
                /** @description How many of them prepaid packages covered. Those are not in the sums. */
                fromPackages: components["schemas"]["Count"];
            }[];
        };
        /** @description What waits for the caller. */
        Attention: {
            toConfirm: components["schemas"]["Count"];
            toPay: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            /** @description Without those that were captured again. */
            partial: components["schemas"]["Count"];
            /** @description Neither dismissed nor preserved. */
            findings: components["schemas"]["Count"];
            /** @description To sign, pay or supplement. */
            orders: components["schemas"]["Count"];
            /** @description Failed and partial captures, and findings, are counted from then. */
            since: components["schemas"]["Instant"];
        };
        /** @description What is left out stays as it is. */
        AttestationChanges: {
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            externalId?: components["schemas"]["ExternalId"];
        };
        UploadedFile: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            sm3: components["schemas"]["Digest"];
            expiresAt: components["schemas"]["Instant"];
        };
        /**
         * @description What the holder says that the files are. `file` unless given.
         * @enum {string}
         */
        UploadType: "file" | "photo" | "footage" | "sound" | "screen" | "mobile";
        NewFileAttestations: {
            fileIds: components["schemas"]["Id"][];
            type?: components["schemas"]["UploadType"];
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
            /** @description Makes one record of all the files, in their order. */
            asOne?: boolean;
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
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
        };
        /** @example Example BWC-1 */
        DeviceText: string;
        /** @description As the browser's Geolocation API gave it. */
        Position: {
            /** @example 30.25 */
            latitude: number;
            /** @example 120.15 */
            longitude: number;
            /**
             * @description In metres.
             * @example 12
             */
            accuracy: number;
            /** @description When the fix arrived, by the device's clock. */
            foundAt?: components["schemas"]["Instant"];
        };
        /** @description What the extension saw of its surroundings. */
        BrowserClaims: {
            /** @example Asia/Shanghai */
            timeZone?: string;
            /**
             * @description The address that the browser connected to.
             * @example 203.0.113.7
             */
            siteAddress?: string;
            pageLoadedAt: components["schemas"]["Instant"];
            /** @description Developer tools or another debugger had the tab open. */
            wasInspected: boolean;
            /** @description A program was driving the browser. */
            isAutomated: boolean;
            /** @description The whole page could be edited by typing. */
            isEditable: boolean;
            /** @description The browser had translated the page. */
            isTranslated: boolean;
        };
        /** @description What a device said of itself. It is sealed as a claim, and the platform cannot check it. */
        Claims: {
            deviceName?: components["schemas"]["DeviceText"];
            /** @description The camera, microphone or screen, as the browser names it. */
            sensors?: components["schemas"]["DeviceText"];
            deviceStartedAt?: components["schemas"]["Instant"];
            deviceFinishedAt?: components["schemas"]["Instant"];
            /**
             * @description How many seconds the device's clock was ahead of the server's when it reported.
             * @example 2
             */
            clockOffset?: number;
            position?: components["schemas"]["Position"];
            browser?: components["schemas"]["BrowserClaims"];
        };
        /**
         * @description `noted` is a fact that was compared with nothing.
         * @enum {string}
         */
        ObservationResult: "noted" | "agrees" | "differs" | "notChecked";
        Observation: {
            /** @example arrival */
            code: string;
            result: components["schemas"]["ObservationResult"];
            /** @example 平台于北京时间 2026-01-05 10:30:00 收到全部内容。 */
            zh: string;
            /** @example The platform had received all of it by 2026-01-05 10:30:00, Beijing time. */
            en: string;
        };
        /** @description What the platform itself saw or checked, about content that the holder's device supplied. It is sealed. */
        Observations: components["schemas"]["Observation"][];
        /**
         * Format: code
         * @description The log's name.
         * @example yinzheng/1a2b3c4d5e6f7a8b
         */
        Origin: string;
        /** @description Who vouches for records, apart from the platform itself. Empty when nobody does. */
        IndependentParties: string[];
        /** @enum {string} */
        PartyKind: "authority" | "witness" | "chain";
        /** @description The party vouches that the record existed by `time`, and for no earlier time. */
        OutsideProof: {
            kind: components["schemas"]["PartyKind"];
            /** @example Example Timestamp Authority */
            party: string;
            time: components["schemas"]["Instant"];
            /** @description Only of a chain. Its hash. */
            transaction?: string;
            /** @description Only of a chain. */
            blockNumber?: number;
            /** @description The transaction's page in a block explorer. */
            explorerUrl?: string;
        };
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
            /** @description They are added after sealing, so at first the list is empty. */
            outsideProofs: components["schemas"]["OutsideProof"][];
        };
        /** @enum {string} */
        CustodyAction: "created" | "sealed" | "confirmed" | "paid" | "cancelled" | "retried" | "edited" | "viewed" | "opened" | "submitted" | "withdrawn" | "shared" | "unshared" | "viewedByShare" | "downloadedByShare" | "downloaded" | "deleted" | "restored" | "purged";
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
            operatorAccess?: components["schemas"]["OperatorAccess"];
        };
        AttestationDetail: components["schemas"]["Attestation"] & {
            /** @example 示例律师事务所 */
            holderName: string;
            holderVerified: boolean;
            /** @description Set for the evidence of another account, such as what staff have opened. */
            readOnly?: boolean;
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            /** @example https://example.com/item/1 */
            finalUrl?: string;
            device?: components["schemas"]["Device"];
            /**
             * Format: multiline
             * @description The text that the link was taken from. It is a private note: not sealed, and not shared.
             * @example 看看这个 https://example.com/item/1
             */
            pasted?: string;
            /** @description The partial capture that this one retried. */
            earlierAttemptId?: components["schemas"]["Id"];
            feedback?: components["schemas"]["Feedback"];
            claims?: components["schemas"]["Claims"];
            observations?: components["schemas"]["Observations"];
            /** @description By the server's clock, like `obtainedUntil`. */
            obtainedFrom?: components["schemas"]["Instant"];
            obtainedUntil?: components["schemas"]["Instant"];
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
                kind: "package" | "certificate" | "statement" | "timestamp" | "file";
                name: components["schemas"]["FileName"];
                /** @description A package grows a little with each custody event. */
                bytes: components["schemas"]["Bytes"];
                /** @example /api/attestation/zip/YZ-7K3M9-QWDX2-BFH4T-C8N5R */
                path: string;
            }[];
            total: components["schemas"]["Count"];
        };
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
            claims?: components["schemas"]["Claims"];
            observations?: components["schemas"]["Observations"];
            /** @example https://example.com/item/1 */
            source?: string;
            /** @example https://example.com/item/1 */
            finalUrl?: string;
            /** @example 200 */
            httpStatus?: number;
            page?: components["schemas"]["PageKind"];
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
             * @description Rises when the content or the layout changes.
             * @example 1
             */
            edition: number;
            issuedAt: components["schemas"]["Instant"];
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
        /**
         * @description Counted from 0.
         * @example 0
         */
        PartNumber: number;
        Part: {
            index: components["schemas"]["PartNumber"];
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            receivedAt: components["schemas"]["Instant"];
        };
        PartList: {
            list: components["schemas"]["Part"][];
            total: components["schemas"]["Count"];
        };
        /** @example 1 */
        PartCount: number;
        /**
         * @description The SHA-256 of the parts' SHA-256 digests, in hex, joined in order with nothing between.
         * @example 2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824
         */
        PartsDigest: string;
        Joining: {
            name: components["schemas"]["FileName"];
            partCount: components["schemas"]["PartCount"];
            partsDigest: components["schemas"]["PartsDigest"];
        };
        ExtensionContext: {
            /** @example 印证 Yinzheng */
            platformName: string;
            userId: components["schemas"]["Id"];
            /** @example 示例律师事务所 */
            userName: string;
            /** @description Of the open cases that the user writes in, the 500 most recently active. */
            cases: {
                id: components["schemas"]["Id"];
                /** @example 示例品牌商标侵权案 */
                name: string;
            }[];
            /** @description In fen. */
            prices: {
                /** @example 500 */
                web: number;
                /** @example 800 */
                shop: number;
            };
        };
        WalledBatch: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            /** @description The first 200. */
            rows: {
                id: components["schemas"]["Id"];
                /** @example https://example.com/item/1 */
                url: string;
                type: components["schemas"]["EvidenceType"];
            }[];
        };
        WalledBatchList: {
            list: components["schemas"]["WalledBatch"][];
            total: components["schemas"]["Count"];
        };
        CaptureCode: {
            /** @example 4f1c9a7e0b3d5f28a6c1e9d7b2f40c83 */
            code: string;
            issuedAt: components["schemas"]["Instant"];
        };
        HolderCaptureEnd: {
            partCount: components["schemas"]["PartCount"];
            partsDigest: components["schemas"]["PartsDigest"];
            /**
             * @description The length of the JSON index with which the upload begins.
             * @example 4096
             */
            indexBytes: number;
            /** @description Now, by the device's clock. */
            deviceTime: components["schemas"]["Instant"];
            name?: components["schemas"]["Name"];
            caseId?: components["schemas"]["CaseId"];
            /** @description The walled row that it follows. It takes that row's place in its batch, and its cases and notes. */
            rowId?: components["schemas"]["Id"];
            /** @description The failed record that an earlier call gave. A new one is then made in its place. */
            failedId?: components["schemas"]["Id"];
        };
        HolderCapture: {
            id: components["schemas"]["Id"];
            no: components["schemas"]["PreservationNumber"];
            status: components["schemas"]["Status"];
        };
        /**
         * @description What is recorded. It decides the checklist.
         * @enum {string}
         */
        GuidedScene: "wechatChat" | "wechatMoments" | "wechatOfficial" | "shopApp" | "shortVideo" | "liveStream" | "other";
        /**
         * @description `waiting` takes codes and an upload. `expired` takes neither until it is reopened.
         * @enum {string}
         */
        GuidedStatus: "waiting" | "expired" | "checking" | "preserved";
        /**
         * @description What came of looking for the codes. Screenshots alone are `notChecked`.
         * @enum {string}
         */
        GuidedVerdict: "agrees" | "differs" | "notChecked";
        GuidedRecording: {
            id: components["schemas"]["Id"];
            name?: components["schemas"]["Name"];
            scene: components["schemas"]["GuidedScene"];
            status: components["schemas"]["GuidedStatus"];
            verdict?: components["schemas"]["GuidedVerdict"];
            attestationId?: components["schemas"]["Id"];
            createdAt: components["schemas"]["Instant"];
            expiresAt: components["schemas"]["Instant"];
        };
        GuidedRecordingList: {
            list: components["schemas"]["GuidedRecording"][];
            total: components["schemas"]["Count"];
        };
        NewGuidedRecording: {
            name?: components["schemas"]["Name"];
            scene: components["schemas"]["GuidedScene"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
        };
        GuidedRecordingDetail: components["schemas"]["GuidedRecording"] & {
            link: components["schemas"]["PageLink"];
            token: components["schemas"]["Ticket"];
        };
        /** @description The keys of the checklist's steps that the holder says were done. */
        TickedSteps: string[];
        /** @enum {string} */
        CodePhase: "opening" | "closing";
        /** @description What the phone's page shows. It names no account, case or evidence. */
        Guide: {
            scene: components["schemas"]["GuidedScene"];
            status: components["schemas"]["GuidedStatus"];
            ticked: components["schemas"]["TickedSteps"];
            /** @description Those of which a code was issued. */
            phases: components["schemas"]["CodePhase"][];
            verdict?: components["schemas"]["GuidedVerdict"];
            observations?: components["schemas"]["Observations"];
        };
        GuidedCode: {
            /**
             * @description The text of the QR code.
             * @example YZ7K3M9QWD4T8B2XHC
             */
            code: string;
            issuedAt: components["schemas"]["Instant"];
        };
        /** @description A file whose parts were sent to uploadGuidePart under this id. */
        GuidedFile: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
            partCount: components["schemas"]["PartCount"];
            partsDigest: components["schemas"]["PartsDigest"];
        };
        /** @description A video, screenshots in their order, or both. */
        GuidedUpload: {
            video?: components["schemas"]["GuidedFile"];
            screenshots?: components["schemas"]["GuidedFile"][];
        };
        /** @description Stored encrypted. One that no form takes is removed after `expiresAt`. */
        Attachment: {
            id: components["schemas"]["Id"];
            expiresAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        VerificationMethod: "card" | "face" | "licence";
        /**
         * @description `pending` waits for the operator, and `checking` for the user to finish the face check. A later approval makes an earlier one `superseded`.
         * @enum {string}
         */
        VerificationStatus: "pending" | "checking" | "approved" | "rejected" | "withdrawn" | "revoked" | "superseded";
        /** @example 示例姓名 */
        LegalName: string;
        /** @enum {string} */
        Gender: "female" | "male";
        Verification: {
            id: components["schemas"]["Id"];
            method: components["schemas"]["VerificationMethod"];
            status: components["schemas"]["VerificationStatus"];
            legalName: components["schemas"]["LegalName"];
            /**
             * @description Masked.
             * @example 11**************2X
             */
            idcard?: string;
            /** @example 1949-12-31 */
            birthday?: string;
            gender?: components["schemas"]["Gender"];
            /**
             * @description Masked.
             * @example 91**************1L
             */
            creditCode?: string;
            representative?: components["schemas"]["LegalName"];
            /** @description How many were submitted. Only revealVerification shows them. */
            pictures: components["schemas"]["Count"];
            /** @description Why it was rejected or revoked. */
            reason?: components["schemas"]["Explanation"];
            loginName: components["schemas"]["LoginName"];
            createdAt: components["schemas"]["Instant"];
            /** @description In getVerification: it is the reviewer's own. */
            isOwn?: boolean;
            /** @description Approved by its own applicant, as the only operator. It serves for judicial orders, and evidence is not marked as verified by it. */
            isSelfApproved?: boolean;
            decidedAt?: components["schemas"]["Instant"];
        };
        IdentityInfo: {
            /** @description The one that gives the account its verified name. */
            verified?: components["schemas"]["Verification"];
            /** @description A later one that is open or was not approved. */
            latest?: components["schemas"]["Verification"];
        };
        /** @enum {string} */
        CertifyStatus: "unverified" | "pending" | "checking" | "rejected" | "verified";
        IdentityState: {
            certifyStatus: components["schemas"]["CertifyStatus"];
        };
        /**
         * Format: identityNumber
         * @description A resident identity number. Spaces, full-width digits and a lower-case x do not matter.
         * @example 11010519491231002X
         */
        IdentityNumber: string;
        CardApplication: {
            legalName: components["schemas"]["LegalName"];
            idcard: components["schemas"]["IdentityNumber"];
            /** @description From uploadPicture. */
            frontId: components["schemas"]["Id"];
            backId: components["schemas"]["Id"];
        };
        CardUpload: {
            legalName: components["schemas"]["LegalName"];
            idcard: components["schemas"]["IdentityNumber"];
            front: components["schemas"]["Binary"];
            back: components["schemas"]["Binary"];
        };
        /**
         * Format: creditCode
         * @description A unified social credit code. Spaces, case and full-width characters do not matter.
         * @example 91110000600037341L
         */
        CreditCode: string;
        EnterpriseApplication: {
            legalName: components["schemas"]["LegalName"];
            creditCode: components["schemas"]["CreditCode"];
            representative: components["schemas"]["LegalName"];
            /** @description From uploadLicence. */
            licenceId: components["schemas"]["Id"];
        };
        Person: {
            legalName: components["schemas"]["LegalName"];
            idcard: components["schemas"]["IdentityNumber"];
        };
        VerificationList: {
            list: components["schemas"]["Verification"][];
            total: components["schemas"]["Count"];
        };
        RevealedVerification: {
            /** @example 11010519491231002X */
            number: string;
            /** @description As `data:` URLs. */
            pictures: string[];
        };
        Refusal: {
            reason: components["schemas"]["Explanation"];
        };
        /** @enum {string} */
        BuyerKind: "company" | "person";
        /** @enum {string} */
        InvoiceType: "ordinary" | "special";
        InvoiceHeader: {
            id: components["schemas"]["Id"];
            buyerKind: components["schemas"]["BuyerKind"];
            invoiceType: components["schemas"]["InvoiceType"];
            buyerName: components["schemas"]["LegalName"];
            taxNumber?: components["schemas"]["CreditCode"];
            /** @example 示例路 1 号 */
            registeredAddress?: string;
            registeredPhone?: components["schemas"]["ContactPhone"];
            /** @example 示例银行 */
            bankName?: string;
            /** @example 0000000000000000 */
            bankAccountNo?: string;
            createdAt: components["schemas"]["Instant"];
        };
        InvoiceHeaderList: {
            list: components["schemas"]["InvoiceHeader"][];
            total: components["schemas"]["Count"];
        };
        /** @description A company needs a tax number, and only a company can have a special invoice. */
        InvoiceHeaderInput: {
            buyerKind: components["schemas"]["BuyerKind"];
            invoiceType: components["schemas"]["InvoiceType"];
            buyerName: components["schemas"]["LegalName"];
            taxNumber?: components["schemas"]["CreditCode"];
            /** @example 示例路 1 号 */
            registeredAddress?: string;
            registeredPhone?: components["schemas"]["ContactPhone"];
            /** @example 示例银行 */
            bankName?: string;
            /** @example 0000000000000000 */
            bankAccountNo?: string;
        };
        InvoiceApplication: {
            headerId: components["schemas"]["Id"];
            orderIds: components["schemas"]["Id"][];
            /**
             * Format: multiline
             * @example 请备注案号
             */
            remark?: string;
        };
        /** @enum {string} */
        InvoiceStatus: "pending" | "issued" | "rejected" | "reversed";
        /**
         * Format: invoiceNumber
         * @description 20 digits, or the 8 of an older invoice.
         * @example 26000000000000000001
         */
        InvoiceNumber: string;
        /** @description Its header is a copy, made when it was applied for. */
        Invoice: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["InvoiceStatus"];
            amount: components["schemas"]["Fen"];
            buyerKind: components["schemas"]["BuyerKind"];
            invoiceType: components["schemas"]["InvoiceType"];
            buyerName: components["schemas"]["LegalName"];
            taxNumber?: components["schemas"]["CreditCode"];
            /** @example 示例路 1 号 */
            registeredAddress?: string;
            registeredPhone?: components["schemas"]["ContactPhone"];
            /** @example 示例银行 */
            bankName?: string;
            /** @example 0000000000000000 */
            bankAccountNo?: string;
            orderNos: string[];
            /**
             * Format: multiline
             * @example 请备注案号
             */
            remark?: string;
            invoiceNo?: components["schemas"]["InvoiceNumber"];
            /**
             * @description Of downloadInvoice's file.
             * @example 26000000000000000001.pdf
             */
            fileName?: string;
            reversalNo?: components["schemas"]["InvoiceNumber"];
            reason?: components["schemas"]["Explanation"];
            holderName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
            decidedAt?: components["schemas"]["Instant"];
        };
        InvoiceQuery: {
            /** @description Part of the buyer's name or of the invoice's number. */
            q?: components["schemas"]["Keywords"];
            status?: components["schemas"]["InvoiceStatus"];
            sortType?: components["schemas"]["SortType"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        InvoiceList: {
            list: components["schemas"]["Invoice"][];
            total: components["schemas"]["Count"];
        };
        Reapplication: {
            headerId: components["schemas"]["Id"];
        };
        InvoiceIssue: {
            invoiceNo: components["schemas"]["InvoiceNumber"];
            /** @description From uploadInvoiceFile. */
            fileId: components["schemas"]["Id"];
        };
        InvoiceReversal: {
            /** @description Of the red-letter invoice. */
            reversalNo: components["schemas"]["InvoiceNumber"];
            reason: components["schemas"]["Explanation"];
        };
        /** @enum {string} */
        JudicialService: "notarization" | "appraisal" | "seal" | "purchase";
        /** @enum {string} */
        OfficeKind: "notary" | "appraisal";
        /** @example 示例 */
        ShortText: string;
        /** @example 50 */
        Percent: number;
        /** @description A notary office serves notarization, the seal and purchases. An appraisal institute serves appraisal. */
        Office: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["OfficeKind"];
            officeName: components["schemas"]["DisplayName"];
            officeAddress: components["schemas"]["Street"];
            phone: components["schemas"]["ContactPhone"];
            licenceNo: components["schemas"]["ShortText"];
            registerMark: components["schemas"]["ShortText"];
            keptPercent: components["schemas"]["Percent"];
            /** @example true */
            isOpen: boolean;
            /** @description SHA-256 of the certificate that it seals with. Without one it takes no orders. */
            fingerprint?: components["schemas"]["Digest"];
            isSelfIssued?: boolean;
            expiresAt?: components["schemas"]["Instant"];
            /** @description Its active staff. For the operator. */
            staffCount?: components["schemas"]["Count"];
            /** @description With fewer, it takes no order that they could not finish. For the operator. */
            staffNeeded?: components["schemas"]["Count"];
        };
        /**
         * Format: date
         * @description In Beijing.
         * @example 2026-03-02
         */
        Day: string;
        ServiceTerms: {
            service: components["schemas"]["JudicialService"];
            /**
             * @description False while the dictionary turns it off.
             * @example true
             */
            isOffered: boolean;
            /**
             * @description Whether it takes orders now.
             * @example true
             */
            isOpen: boolean;
            office?: components["schemas"]["Office"];
            fee: components["schemas"]["Fen"];
            postage: components["schemas"]["Fen"];
            workingDays: components["schemas"]["Count"];
            /** @description If an order were accepted today. */
            dueOn: components["schemas"]["Day"];
            /**
             * @description False when the due date lies in a year whose holidays are not entered yet.
             * @example true
             */
            isCalendarKnown: boolean;
        };
        ServiceTermsList: {
            list: components["schemas"]["ServiceTerms"][];
            total: components["schemas"]["Count"];
        };
        Questions: components["schemas"]["Name"][];
        /**
         * Format: multiline
         * @example 兹证明……
         */
        LongProse: string;
        MatterTemplate: {
            id: components["schemas"]["Id"];
            service: components["schemas"]["JudicialService"];
            name: components["schemas"]["Name"];
            questions: components["schemas"]["Questions"];
            notice: components["schemas"]["LongProse"];
            wording: components["schemas"]["LongProse"];
            /** @example true */
            isActive: boolean;
        };
        MatterTemplateList: {
            list: components["schemas"]["MatterTemplate"][];
            total: components["schemas"]["Count"];
        };
        OrderEvidence: components["schemas"]["Id"][];
        Material: {
            /** @description From uploadMaterial. */
            fileId: components["schemas"]["Id"];
            name: components["schemas"]["FileName"];
        };
        Materials: components["schemas"]["Material"][];
        Answer: {
            question: components["schemas"]["Name"];
            answer: components["schemas"]["Explanation"];
        };
        /** @enum {string} */
        DeliveryWay: "electronic" | "paper";
        /**
         * Format: fen
         * @description In fen.
         * @example 10000
         */
        Amount: number;
        Application: {
            /** @description Notarization unless given. A change cannot alter it. */
            service?: components["schemas"]["JudicialService"];
            /** @description Needed, except for a purchase. */
            attestationIds?: components["schemas"]["OrderEvidence"];
            templateId: components["schemas"]["Id"];
            purpose: components["schemas"]["Explanation"];
            phone: components["schemas"]["ContactPhone"];
            /** @description With agentIdcard and attorneyId, when an agent applies. */
            agentName?: components["schemas"]["LegalName"];
            agentIdcard?: components["schemas"]["IdentityNumber"];
            /** @description The power of attorney, from uploadMaterial. */
            attorneyId?: components["schemas"]["Id"];
            materials?: components["schemas"]["Materials"];
            /** @description One for each of the template's questions, in order. */
            answers?: components["schemas"]["Answer"][];
            delivery: components["schemas"]["DeliveryWay"];
            /** @description From the address book, for paper. */
            addressId?: components["schemas"]["Id"];
            /** @description These three are for a purchase. */
            goods?: components["schemas"]["Explanation"];
            shop?: components["schemas"]["Explanation"];
            budget?: components["schemas"]["Amount"];
            /** @description Unless given, a case that holds all its evidence. A change keeps the earlier one. */
            caseId?: components["schemas"]["CaseId"];
            /** @description Makes this client the applicant, in place of the account. It must be the client of the order's case, and have its number and at least one paper, which are copied. `agentName`, `agentIdcard` and `attorneyId` are then needed. */
            clientId?: components["schemas"]["Id"];
        };
        /**
         * Format: code
         * @example J20260302A1B2C3D4
         */
        OrderNumber: string;
        /** @enum {string} */
        JudicialStatus: "unsigned" | "unpaid" | "checking" | "submitted" | "incomplete" | "accepted" | "supplementing" | "ordered" | "goodsPaid" | "received" | "unboxed" | "goodsSealed" | "cosigning" | "reviewing" | "sealing" | "posting" | "issued" | "abandoned" | "refused" | "failedCheck";
        /** @example （2026）示例证字第1号 */
        RegisterNumber: string;
        JudicialOrder: {
            id: components["schemas"]["Id"];
            no: components["schemas"]["OrderNumber"];
            service: components["schemas"]["JudicialService"];
            status: components["schemas"]["JudicialStatus"];
            name: components["schemas"]["Name"];
            /** @example 用于商标侵权诉讼。 */
            purpose: components["schemas"]["Explanation"];
            applicantName: components["schemas"]["DisplayName"];
            /** @description Only on an application in a client's name: the name of the account that made it. The platform has not verified such an applicant. */
            firmName?: components["schemas"]["DisplayName"];
            actorName: components["schemas"]["DisplayName"];
            /** @description Fee, postage and budget, less what has been returned. */
            cost: components["schemas"]["Fen"];
            handlers: components["schemas"]["DisplayName"][];
            /** @description For the office's next duty, which is to answer, and then to issue. */
            deadline?: components["schemas"]["Day"];
            isOverdue: boolean;
            registerNo?: components["schemas"]["RegisterNumber"];
            createdAt: components["schemas"]["Instant"];
            /** @description Never given to an office's staff. */
            caseId?: components["schemas"]["CaseId"];
            /** @description Of its last move, message or document. */
            updatedAt?: components["schemas"]["Instant"];
        };
        /**
         * @description Of the order as it was read. If it has changed since, the call is refused.
         * @example 1
         */
        Version: number;
        /** @enum {string} */
        JudicialMove: "apply" | "edit" | "sign" | "pay" | "pass" | "failCheck" | "accept" | "assign" | "askForMore" | "supplement" | "extend" | "order" | "payGoods" | "receive" | "unbox" | "sealGoods" | "draft" | "cosign" | "sendBack" | "approve" | "deliver" | "print" | "post" | "abandon" | "refuse" | "message";
        /**
         * Format: multiline
         * @example 用于商标侵权诉讼。
         */
        Prose: string;
        /**
         * @description What an applicant signs.
         * @enum {string}
         */
        FormKind: "apply" | "acceptance" | "inform" | "inquiry" | "commission";
        /** @enum {string} */
        DocumentKind: "apply" | "acceptance" | "inform" | "inquiry" | "commission" | "material" | "accepted" | "refusal" | "issued" | "countersigned";
        OrderDocument: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["DocumentKind"];
            name: components["schemas"]["FileName"];
            sha256: components["schemas"]["Digest"];
            createdAt: components["schemas"]["Instant"];
        };
        OrderEvent: {
            move: components["schemas"]["JudicialMove"];
            at: components["schemas"]["Instant"];
            actorName?: components["schemas"]["DisplayName"];
            isByOffice: boolean;
            /** @description With this acceptance, the office confirmed the agent's authority. */
            confirmsAuthority?: boolean;
            note?: components["schemas"]["Prose"];
        };
        JudicialFacts: {
            version: components["schemas"]["Version"];
            /**
             * @description What this caller may do now.
             * @example [
             *       "edit",
             *       "sign",
             *       "accept",
             *       "assign",
             *       "askForMore",
             *       "draft",
             *       "approve",
             *       "abandon",
             *       "refuse",
             *       "message"
             *     ]
             */
            moves: components["schemas"]["JudicialMove"][];
            /** @description Evidence is being verified, or a document sealed. */
            isBusy: boolean;
            officeName: components["schemas"]["DisplayName"];
            phone: components["schemas"]["ContactPhone"];
            agentName?: components["schemas"]["LegalName"];
            /** @description Made by an operator of the platform, who settles its costs with the office directly. */
            isByOperator?: boolean;
            answers: components["schemas"]["Answer"][];
            /** @example 示例牌运动鞋一双 */
            goods?: components["schemas"]["Explanation"];
            /** @example 示例旗舰店 */
            shop?: components["schemas"]["Explanation"];
            itemCount: components["schemas"]["Count"];
            fee: components["schemas"]["Fen"];
            postage?: components["schemas"]["Fen"];
            budget?: components["schemas"]["Fen"];
            spent?: components["schemas"]["Fen"];
            /** @description To the balance. */
            returned?: components["schemas"]["Fen"];
            keptPercent: components["schemas"]["Percent"];
            workingDays: components["schemas"]["Count"];
            /** @description Until the order is accepted, as if that were today. */
            dueOn?: components["schemas"]["Day"];
            isCalendarKnown: boolean;
            delivery: components["schemas"]["DeliveryWay"];
            /** @example 北京市 朝阳区 示例路 1 号 */
            address?: components["schemas"]["Prose"];
            carrier?: components["schemas"]["ShortText"];
            trackingNo?: components["schemas"]["ShortText"];
            forms: components["schemas"]["FormKind"][];
            /** @description For staff. Before the first draft, it is the template's wording. */
            statement?: components["schemas"]["LongProse"];
            conclusion?: components["schemas"]["LongProse"];
            documents: components["schemas"]["OrderDocument"][];
            events: components["schemas"]["OrderEvent"][];
        };
        JudicialOrderDetail: components["schemas"]["JudicialOrder"] & components["schemas"]["JudicialFacts"];
        JudicialOrderList: {
            list: components["schemas"]["JudicialOrder"][];
            total: components["schemas"]["Count"];
        };
        /** @enum {string} */
        PurchaseStep: "order" | "payGoods" | "receive" | "unbox" | "sealGoods";
        /** @enum {string} */
        CheckVerdict: "verified" | "unknownSigner" | "altered" | "unreadable";
        CheckLine: {
            title: components["schemas"]["Text"];
            /**
             * @description passed, untrusted, failed or skipped.
             * @example passed
             */
            status: string;
            findings: components["schemas"]["Text"][];
        };
        OrderItem: {
            id: components["schemas"]["Id"];
            orderId: components["schemas"]["Id"];
            attestationId: components["schemas"]["Id"];
            no: components["schemas"]["PreservationNumber"];
            /** @description As it was when the order took it. */
            name: components["schemas"]["Name"];
            type: components["schemas"]["EvidenceType"];
            outcome: components["schemas"]["Outcome"];
            manifestSha256: components["schemas"]["Digest"];
            step?: components["schemas"]["PurchaseStep"];
            /** @description Missing until the verifier has run. */
            verdict?: components["schemas"]["CheckVerdict"];
            checkedAt?: components["schemas"]["Instant"];
            checks: components["schemas"]["CheckLine"][];
        };
        OrderItemList: {
            list: components["schemas"]["OrderItem"][];
            total: components["schemas"]["Count"];
        };
        OrderChoice: {
            id: components["schemas"]["Id"];
        };
        OrderOffice: {
            office: components["schemas"]["Office"];
            handlers: components["schemas"]["DisplayName"][];
        };
        /** @example /api/judicial/form/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f?kind=apply */
        Path: string;
        /** @description Where each document that the applicant signs is downloaded. */
        FormLinks: {
            apply?: components["schemas"]["Path"];
            acceptance?: components["schemas"]["Path"];
            inform?: components["schemas"]["Path"];
            inquiry?: components["schemas"]["Path"];
            commission?: components["schemas"]["Path"];
        };
        /** @example data:image/png;base64,iVBORw0KGgo= */
        PngData: string;
        SealImage: {
            imgUrl: components["schemas"]["PngData"];
        };
        OrderSignature: {
            id: components["schemas"]["Id"];
            version: components["schemas"]["Version"];
            /** @description Without it, the generated seal is used. */
            drawing?: components["schemas"]["PngData"];
            smsCode: components["schemas"]["Digits"];
            codeTicket: components["schemas"]["Ticket"];
        };
        /** @enum {string} */
        OnlineMethod: "notaryAlipay" | "notaryWechat";
        /** @enum {string} */
        PayMethod: "wechat" | "alipay" | "bank" | "balance";
        /**
         * @description `reviewing` is a bank transfer that waits for the operator. A late payment still takes `closed` to `paid`.
         * @enum {string}
         */
        OrderStatus: "pending" | "reviewing" | "paid" | "closed" | "rejected";
        Order: {
            id: components["schemas"]["Id"];
            /**
             * Format: code
             * @example R20260302A1B2C3D4E5F6
             */
            no: string;
            method: components["schemas"]["PayMethod"];
            status: components["schemas"]["OrderStatus"];
            amount: components["schemas"]["Fen"];
            /** @description Set for a package, which is paid from the balance. Any other order is a recharge. */
            packageName?: components["schemas"]["Name"];
            /** @description With refunds that are under way. */
            refunded: components["schemas"]["Fen"];
            /** @description What is left of it, as far as recharged money is still unspent. */
            refundable: components["schemas"]["Fen"];
            /** @description Nothing while a refund is undecided. */
            invoiceable: components["schemas"]["Fen"];
            invoiceId?: components["schemas"]["Id"];
            payerName?: components["schemas"]["DisplayName"];
            /**
             * Format: code
             * @description The provider's or the bank's reference.
             * @example 4200000000000001
             */
            tradeNo?: string;
            /** @description A provider said that another amount was paid, so nothing was credited. */
            reportedAmount?: components["schemas"]["Fen"];
            /** @description Its payment by WeChat was begun on a phone, so an earlier QR code no longer works. */
            isOnPhone?: boolean;
            reason?: components["schemas"]["Explanation"];
            holderName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
            expiresAt?: components["schemas"]["Instant"];
            paidAt?: components["schemas"]["Instant"];
        };
        OrderVersion: {
            version: components["schemas"]["Version"];
        };
        Supplement: {
            note: components["schemas"]["Prose"];
            materials?: components["schemas"]["Materials"];
            attestationIds?: components["schemas"]["OrderEvidence"];
        };
        OrderNote: {
            note: components["schemas"]["Prose"];
        };
        Colleague: {
            id: components["schemas"]["Id"];
            displayName: components["schemas"]["DisplayName"];
            openOrders: components["schemas"]["Count"];
        };
        ColleagueList: {
            list: components["schemas"]["Colleague"][];
            total: components["schemas"]["Count"];
        };
        Acceptance: {
            version: components["schemas"]["Version"];
            /** @description One notary, or two appraisers. */
            handlerIds: components["schemas"]["Id"][];
            /** @description Must be true for an application in a client's name. It says that the office has checked the applicant's papers, the agent's identity and the power of attorney. */
            confirmsAuthority?: boolean;
        };
        Assignment: {
            version: components["schemas"]["Version"];
            /** @description One notary, or two appraisers. */
            handlerIds: components["schemas"]["Id"][];
        };
        OrderReason: {
            version: components["schemas"]["Version"];
            reason: components["schemas"]["Prose"];
        };
        /**
         * Format: fen
         * @description In fen. 0 is free.
         * @example 500
         */
        ListPrice: number;
        OrderRefusal: {
            version: components["schemas"]["Version"];
            reason: components["schemas"]["Prose"];
            /** @description Only after acceptance. Nothing unless given. */
            keptFee?: components["schemas"]["ListPrice"];
            /** @description What the goods have cost, if that is not what was recorded. */
            spent?: components["schemas"]["ListPrice"];
        };
        StepRecord: {
            version: components["schemas"]["Version"];
            step: components["schemas"]["PurchaseStep"];
            note: components["schemas"]["Prose"];
            /** @description The notary's own evidence of this step. */
            attestationIds: components["schemas"]["OrderEvidence"];
            /** @description Needed for payGoods. */
            spent?: components["schemas"]["Amount"];
        };
        Draft: {
            version: components["schemas"]["Version"];
            statement: components["schemas"]["LongProse"];
            /** @description Needed for an appraisal. */
            conclusion?: components["schemas"]["LongProse"];
            /** @description The appraiser's own. Needed for an appraisal. */
            practiceNo?: components["schemas"]["ShortText"];
        };
        Cosignature: {
            version: components["schemas"]["Version"];
            practiceNo: components["schemas"]["ShortText"];
        };
        Dispatch: {
            version: components["schemas"]["Version"];
            carrier: components["schemas"]["ShortText"];
            trackingNo: components["schemas"]["ShortText"];
        };
        MatterTemplateInput: {
            service: components["schemas"]["JudicialService"];
            name: components["schemas"]["Name"];
            questions?: components["schemas"]["Questions"];
            notice: components["schemas"]["LongProse"];
            /** @description Starts the office's text. Like the notice, it may hold {applicant}, {holder}, {date}, {count} and {purpose}. Any other placeholder must be written out in the draft. */
            wording: components["schemas"]["LongProse"];
            isActive: boolean;
        };
        OfficeList: {
            list: components["schemas"]["Office"][];
            total: components["schemas"]["Count"];
        };
        OfficeInput: {
            kind: components["schemas"]["OfficeKind"];
            officeName: components["schemas"]["DisplayName"];
            officeAddress: components["schemas"]["Street"];
            phone: components["schemas"]["ContactPhone"];
            licenceNo: components["schemas"]["ShortText"];
            /** @description Stands between the year and the serial number. */
            registerMark: components["schemas"]["ShortText"];
            /** @description Of the fee, when an order is abandoned after its acceptance. */
            keptPercent: components["schemas"]["Percent"];
            isOpen: boolean;
            /** @description Must be true to rename an office that has a key, which is then removed. */
            removesKey?: boolean;
        };
        /**
         * Format: multiline
         * @example -----BEGIN …
         */
        Pem: string;
        /** @description Both, or neither. With neither, the platform makes a key and a self-issued certificate. */
        OfficeKey: {
            certificatePem?: components["schemas"]["Pem"];
            privateKeyPem?: components["schemas"]["Pem"];
        };
        CalendarDay: {
            day: components["schemas"]["Day"];
            isWorking: boolean;
            name: components["schemas"]["ShortText"];
            /** @description Set by the operator, and not built in. */
            isEdited: boolean;
        };
        CalendarDayList: {
            list: components["schemas"]["CalendarDay"][];
            total: components["schemas"]["Count"];
        };
        CalendarChange: {
            firstDay: components["schemas"]["Day"];
            lastDay?: components["schemas"]["Day"];
            name: components["schemas"]["ShortText"];
            isWorking?: boolean;
        };
        CourtFacts: {
            no: components["schemas"]["PreservationNumber"];
            name: components["schemas"]["Name"];
            holderName: components["schemas"]["DisplayName"];
            platform: components["schemas"]["DisplayName"];
            sealedAt: components["schemas"]["Instant"];
            files: components["schemas"]["StoredFile"][];
            proof: components["schemas"]["Proof"];
            trustFingerprint: components["schemas"]["Digest"];
            /** @example https://evidence.example.com/website-show/query?no=YZ-7K3M9-QWDX2-BFH4T-C8N5R */
            queryUrl?: string;
        };
        /** @enum {string} */
        KeyPurpose: "root" | "timestamp" | "certificate" | "log" | "package" | "link";
        SigningKeyInfo: {
            id: components["schemas"]["Id"];
            purpose: components["schemas"]["KeyPurpose"];
            /**
             * @description The SHA-256 of its SubjectPublicKeyInfo, in hex.
             * @example 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
             */
            fingerprint: string;
            /**
             * @description Its certificate's subject, or its log's origin.
             * @example yinzheng/5f0c1e7a9b3d2c48
             */
            name?: string;
            expiresAt?: components["schemas"]["Instant"];
            createdAt: components["schemas"]["Instant"];
            retiredAt?: components["schemas"]["Instant"];
        };
        SigningKeyList: {
            list: components["schemas"]["SigningKeyInfo"][];
            total: components["schemas"]["Count"];
        };
        KeyRotation: {
            purpose: components["schemas"]["KeyPurpose"];
        };
        KeyImport: {
            certificatePem: components["schemas"]["Pem"];
            privateKeyPem: components["schemas"]["Pem"];
        };
        NewProcess: {
            /**
             * Format: link
             * @description Opened after the cleanliness check. A share text will do.
             * @example https://example.com/login
             */
            url?: string;
            device?: components["schemas"]["Device"];
            /** @description A batch whose flagged rows may be run in this browser's sign-in. */
            batchId?: components["schemas"]["Id"];
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
        };
        /**
         * Format: seconds
         * @example 90
         */
        Seconds: number;
        ProcessTime: {
            status: components["schemas"]["Status"];
            elapsed: components["schemas"]["Seconds"];
            remaining: components["schemas"]["Seconds"];
            /** @description How many wait before it, while it is queued. */
            ahead: components["schemas"]["Count"];
            isEnding: boolean;
            batchId?: components["schemas"]["Id"];
        };
        Operator: {
            no: components["schemas"]["PreservationNumber"];
            /** @example 示例律师事务所 */
            holderName: string;
            /** @example 示例助理 */
            actorName: string;
        };
        /** @enum {string} */
        SceneType: "photo" | "footage" | "sound" | "screen";
        RecordingStart: {
            type: components["schemas"]["SceneType"];
            /** @enum {string} */
            mediaType: "video/webm" | "video/mp4" | "audio/webm" | "audio/mp4" | "audio/ogg" | "image/jpeg";
            /** @description The device's clock now. */
            deviceTime: components["schemas"]["Instant"];
            deviceStartedAt: components["schemas"]["Instant"];
            deviceName?: components["schemas"]["DeviceText"];
            sensors?: components["schemas"]["DeviceText"];
            position?: components["schemas"]["Position"];
        };
        /**
         * @description `sharingEnded` stands for the browser's Stop sharing button and for a closed window alike, since browsers
         *     report both in the same way. `partsLost` means that parts were recorded which the server never received.
         * @enum {string}
         */
        RecordingInterruption: "sharingEnded" | "sourceLost" | "sourceMuted" | "recorderFailed" | "pageClosed" | "partsLost";
        RecordingEnd: {
            id: components["schemas"]["Id"];
            partCount: components["schemas"]["PartCount"];
            partsDigest: components["schemas"]["PartsDigest"];
            deviceFinishedAt: components["schemas"]["Instant"];
            /** @description Each is sealed as a warning, and makes the recording partial. */
            interruptions?: components["schemas"]["RecordingInterruption"][];
            /** @description Makes the recording partial, without naming a cause. */
            wasInterrupted?: boolean;
            position?: components["schemas"]["Position"];
            name?: components["schemas"]["Name"];
            labels?: components["schemas"]["Labels"];
            remark?: components["schemas"]["Remark"];
            onBehalfOf?: components["schemas"]["OnBehalfOf"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
        };
        /**
         * @description Case, spaces and hyphens do not matter.
         * @example 7K3M-9QWD
         */
        BindingCode: string;
        Recorder: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["DeviceText"];
            /**
             * Format: code
             * @description The start of its key's SHA-256.
             * @example 1a2b3c4d5e6f7a8b
             */
            fingerprint: string;
            boundAt?: components["schemas"]["Instant"];
            lastUsedAt?: components["schemas"]["Instant"];
        };
        RecorderList: {
            list: components["schemas"]["Recorder"][];
            total: components["schemas"]["Count"];
        };
        DeviceBinding: {
            bindingCode: components["schemas"]["BindingCode"];
        };
        /**
         * @description A raw Ed25519 public key, in base64url.
         * @example 11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo
         */
        DeviceKey: string;
        /**
         * @description Seconds since 1970, within five minutes of the server's clock.
         * @example 1772439330
         */
        DeviceTime: number;
        /** @example an-example-nonce-0001 */
        Nonce: string;
        /**
         * @description Ed25519, in base64url, over the statement that docs/devices.md describes.
         * @example AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
         */
        DeviceSignature: string;
        DeviceRegistration: {
            /** @description Absent if the device is bound already. */
            bindingCode?: components["schemas"]["BindingCode"];
            expiresAt?: components["schemas"]["Instant"];
            /**
             * Format: code
             * @example 1a2b3c4d5e6f7a8b
             */
            fingerprint: string;
        };
        /**
         * @description When the file was last written, in seconds since 1970.
         * @example 1772439000
         */
        DeviceModified: number;
        DeviceReceipt: {
            no: components["schemas"]["PreservationNumber"];
            /** @description False if the platform had this file from this device already. */
            isNew: boolean;
        };
        /**
         * @description A signed Merkle log, which is not a blockchain. With `evm`, its checkpoints are anchored on one.
         * @enum {string}
         */
        ChainMode: "log" | "evm";
        /** @example /website-show/explorer */
        ExplorerUrl: string;
        ChainInfo: {
            chainMode: components["schemas"]["ChainMode"];
            chainCount: components["schemas"]["Count"];
            chainTime?: components["schemas"]["Instant"];
            explorerUrl: components["schemas"]["ExplorerUrl"];
            logOrigin: components["schemas"]["Origin"];
            logKey: components["schemas"]["LogKey"];
            lastAnchor?: components["schemas"]["OutsideProof"];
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
        OutsideParty: {
            kind: components["schemas"]["PartyKind"];
            /** @example Example Timestamp Authority */
            name: string;
            /** @enum {string} */
            state: "working" | "failing" | "untried";
            /** @description Records that await an authority, or log entries that a witness or chain does not cover yet. */
            backlog: components["schemas"]["Count"];
            lastSuccessAt?: components["schemas"]["Instant"];
            /** @example The authority answered HTTP 503 */
            lastProblem?: string;
            lastProblemAt?: components["schemas"]["Instant"];
        };
        /**
         * @description Another root at the same size, a consistency proof that fails, or a smaller size.
         * @enum {string}
         */
        ConflictKind: "fork" | "inconsistent" | "rollback";
        /** @description A checkpoint that a witness refused, because it does not continue the one that it holds. */
        LogConflict: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["ConflictKind"];
            origin: components["schemas"]["Origin"];
            /**
             * @description The witness that refused our log. Absent if we refused another's.
             * @example witness.example.com
             */
            refusedBy?: string;
            heldSize: components["schemas"]["Count"];
            /**
             * @example yinzheng/1a2b3c4d5e6f7a8b
             *     1
             *     …
             */
            heldNote?: string;
            offeredSize: components["schemas"]["Count"];
            /**
             * @example yinzheng/1a2b3c4d5e6f7a8b
             *     1
             *     …
             */
            offeredNote: string;
            firstSeenAt: components["schemas"]["Instant"];
            lastSeenAt: components["schemas"]["Instant"];
        };
        /** @description This installation as a witness of other logs. */
        Witnessing: {
            /**
             * @description Its public C2SP cosigning key.
             * @example witness.example.com+0a1b2c3d+BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
             */
            key: string;
            /**
             * @description The submission prefix. Only a path if there is no public address.
             * @example https://evidence.example.com/api/witness
             */
            address: string;
            logs: {
                origin: components["schemas"]["Origin"];
                size: components["schemas"]["Count"];
                cosignedAt?: components["schemas"]["Instant"];
            }[];
        };
        Independence: {
            parties: components["schemas"]["OutsideParty"][];
            /** @description At most 50, forks first. */
            conflicts: components["schemas"]["LogConflict"][];
            /** @description What a witness of this installation must list. */
            logKeys: components["schemas"]["LogKey"][];
            witnessing: components["schemas"]["Witnessing"];
        };
        AwaitedTimestamps: {
            waiting: components["schemas"]["Count"];
        };
        /** @enum {string} */
        Service: "web" | "shop" | "video" | "file" | "hash" | "process" | "mobile" | "photo" | "footage" | "sound" | "screen" | "recorder" | "notarization" | "appraisal" | "seal" | "purchase" | "postage";
        ServiceChoice: {
            service: components["schemas"]["Service"];
        };
        Price: {
            service: components["schemas"]["Service"];
            price: components["schemas"]["ListPrice"];
        };
        /** @example 10 */
        Quantity: number;
        /** @example 365 */
        ValidDays: number;
        /** @description A package on the operator's list. */
        Offer: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            service: components["schemas"]["Service"];
            quantity: components["schemas"]["Quantity"];
            price: components["schemas"]["Amount"];
            validDays: components["schemas"]["ValidDays"];
            /** @example true */
            isOnSale: boolean;
        };
        PriceRules: {
            prices: components["schemas"]["Price"][];
            offers: components["schemas"]["Offer"][];
            invitationReward: components["schemas"]["Fen"];
            rules: components["schemas"]["Text"][];
        };
        PriceList: {
            list: components["schemas"]["Price"][];
            total: components["schemas"]["Count"];
        };
        QuoteItem: {
            service: components["schemas"]["Service"];
            quantity: components["schemas"]["Quantity"];
        };
        QuoteRequest: {
            items: components["schemas"]["QuoteItem"][];
        };
        Quote: {
            /** @description At the prices in force, before packages. */
            total: components["schemas"]["Fen"];
        };
        /** @description A sub-account gets only `total`. */
        Trade: {
            /** @description At the prices in force, before packages. */
            total: components["schemas"]["Fen"];
            /** @description How many of the actions packages would cover. */
            fromPackages?: components["schemas"]["Count"];
            /** @description What the balance would pay. */
            due?: components["schemas"]["Fen"];
            shortfall?: components["schemas"]["Fen"];
        };
        /** @description A sub-account gets only its own limit and spending. */
        Balance: {
            available?: components["schemas"]["Fen"];
            /** @description For work that has not ended. */
            held?: components["schemas"]["Fen"];
            /** @description The part of `available` that came from invitations. It is spent first, and never refunded or invoiced. */
            rewards?: components["schemas"]["Fen"];
            /** @description For a sub-account that has one. */
            monthlyLimit?: components["schemas"]["Fen"];
            /** @description By this user, at list prices. */
            spentThisMonth: components["schemas"]["Fen"];
        };
        OwnedPackage: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            service: components["schemas"]["Service"];
            quantity: components["schemas"]["Quantity"];
            remaining: components["schemas"]["Count"];
            isExpired: boolean;
            createdAt: components["schemas"]["Instant"];
            expiresAt: components["schemas"]["Instant"];
        };
        OwnedPackageList: {
            list: components["schemas"]["OwnedPackage"][];
            total: components["schemas"]["Count"];
        };
        PackagePurchase: {
            /** @description The offer. */
            id: components["schemas"]["Id"];
            /** @description As it was shown. If it has changed since, the purchase is refused. */
            price: components["schemas"]["Amount"];
        };
        /** @enum {string} */
        Movement: "recharge" | "reward" | "hold" | "settlement" | "release" | "purchase" | "refund" | "refundPaid" | "refundReturned";
        StatementLine: {
            /** @example 1042 */
            id: string;
            movement: components["schemas"]["Movement"];
            service?: components["schemas"]["Expense"];
            /**
             * @description An evidence or order number.
             * @example YZ-7K3M9-QWDX2-BFH4T-C8N5R
             */
            subject: string;
            amount: components["schemas"]["Fen"];
            /** @description Of the available balance. A settlement takes what was held already. */
            change: components["schemas"]["Fen"];
            /** @description Afterwards. */
            available: components["schemas"]["Fen"];
            actorName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
        };
        StatementLineList: {
            list: components["schemas"]["StatementLine"][];
            total: components["schemas"]["Count"];
        };
        /** @enum {string} */
        ChargeStatus: "held" | "settled" | "released";
        Charge: {
            id: components["schemas"]["Id"];
            /** @example YZ-7K3M9-QWDX2-BFH4T-C8N5R */
            subject: string;
            service: components["schemas"]["Expense"];
            status: components["schemas"]["ChargeStatus"];
            /** @description When the action was accepted. */
            price: components["schemas"]["Fen"];
            fromPackage: boolean;
            actorName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
        };
        ChargeList: {
            list: components["schemas"]["Charge"][];
            total: components["schemas"]["Count"];
        };
        MonthlySpending: {
            /**
             * @description In Beijing time.
             * @example 2026-03
             */
            month: string;
            actions: components["schemas"]["Fen"];
            packages: components["schemas"]["Fen"];
        };
        MonthlySpendingList: {
            list: components["schemas"]["MonthlySpending"][];
            total: components["schemas"]["Count"];
        };
        SpendingLimit: {
            /** @description The sub-account. */
            id: components["schemas"]["Id"];
            displayName: components["schemas"]["DisplayName"];
            monthlyLimit?: components["schemas"]["Fen"];
            spentThisMonth: components["schemas"]["Fen"];
        };
        SpendingLimitList: {
            list: components["schemas"]["SpendingLimit"][];
            total: components["schemas"]["Count"];
        };
        LimitChange: {
            /** @description Without it there is no limit. */
            monthlyLimit?: components["schemas"]["ListPrice"];
        };
        /** @enum {string} */
        RechargeMethod: "wechat" | "alipay" | "bank";
        RechargeWays: {
            methods: components["schemas"]["RechargeMethod"][];
            /**
             * @description WeChat Pay works in a phone's browser.
             * @example true
             */
            hasWechatH5?: boolean;
            /**
             * @description WeChat Pay works inside WeChat.
             * @example true
             */
            hasWechatJsapi?: boolean;
            /** @example 示例公司 */
            bankAccountName?: string;
            /** @example 示例银行 */
            bankName?: string;
            /**
             * Format: code
             * @example 0000000000000000
             */
            bankAccountNo?: string;
        };
        OrderList: {
            list: components["schemas"]["Order"][];
            total: components["schemas"]["Count"];
        };
        Recharge: {
            amount: components["schemas"]["Amount"];
            method: components["schemas"]["RechargeMethod"];
            /** @description Needed for a bank transfer. */
            payerName?: components["schemas"]["DisplayName"];
            /** @description From uploadPicture. Needed for a bank transfer. */
            voucherId?: components["schemas"]["Id"];
        };
        /** @description The query that WeChat sent the browser back with, or nothing before that. */
        WechatAnswer: {
            state?: components["schemas"]["Ticket"];
            code?: string;
        };
        /** @description The argument of `WeixinJSBridge.invoke('getBrandWCPayRequest', …)`. */
        WechatPayRequest: {
            /** @example wx0000000000000000 */
            appId: string;
            /** @example 1772416800 */
            timeStamp: string;
            /** @example an-example-nonce */
            nonceStr: string;
            /** @example prepay_id=an-example */
            package: string;
            /** @example RSA */
            signType: string;
            /** @example an-example-signature */
            paySign: string;
        };
        /** @description One of the two. */
        PhonePayment: {
            /**
             * @description Where to send the browser, with the platform's origin as its Referer.
             * @example https://pay.example.com/checkmweb?prepay_id=an-example
             */
            url?: string;
            request?: components["schemas"]["WechatPayRequest"];
        };
        RefundRequest: {
            amount: components["schemas"]["Amount"];
            reason: components["schemas"]["Explanation"];
        };
        /** @enum {string} */
        RefundStatus: "requested" | "processing" | "succeeded" | "rejected";
        Refund: {
            id: components["schemas"]["Id"];
            orderId: components["schemas"]["Id"];
            /**
             * Format: code
             * @description The order's number.
             * @example R20260302A1B2C3D4E5F6
             */
            no: string;
            method: components["schemas"]["PayMethod"];
            status: components["schemas"]["RefundStatus"];
            amount: components["schemas"]["Fen"];
            reason: components["schemas"]["Explanation"];
            /** @description Why it was rejected, or what the provider last said. */
            problem?: components["schemas"]["Text"];
            holderName: components["schemas"]["DisplayName"];
            createdAt: components["schemas"]["Instant"];
        };
        RefundList: {
            list: components["schemas"]["Refund"][];
            total: components["schemas"]["Count"];
        };
        /**
         * Format: platformId
         * @description The platform's `notaryId`. Lower-case letters, digits and hyphens.
         * @example default
         */
        PlatformId: string;
        PriceChange: {
            service: components["schemas"]["Service"];
            price: components["schemas"]["ListPrice"];
        };
        OfferList: {
            list: components["schemas"]["Offer"][];
            total: components["schemas"]["Count"];
        };
        OfferInput: {
            name: components["schemas"]["Name"];
            service: components["schemas"]["Service"];
            quantity: components["schemas"]["Quantity"];
            price: components["schemas"]["Amount"];
            validDays: components["schemas"]["ValidDays"];
            isOnSale: boolean;
        };
        /** @description What a package holds never changes, so that nobody buys other terms than they saw. */
        OfferChanges: {
            name: components["schemas"]["Name"];
            price: components["schemas"]["Amount"];
            isOnSale: boolean;
        };
        TransferConfirmation: {
            /** @description As the bank's statement shows it. It must be the order's. */
            receivedAmount: components["schemas"]["Amount"];
            /**
             * @description The bank's reference. Each can confirm one order.
             * @example 20260302000001
             */
            tradeNo: string;
        };
        /** @enum {string} */
        Book: "bank" | "alipay" | "wechat" | "promotion" | "cash" | "rewards" | "held" | "refunding" | "revenue";
        BookCheck: {
            book: components["schemas"]["Book"];
            /** @description The sum of its entries. */
            ledger: components["schemas"]["Fen"];
            /** @description What the orders, charges, refunds and wallets say that it should be. */
            records: components["schemas"]["Fen"];
        };
        Reconciliation: {
            books: components["schemas"]["BookCheck"][];
            /** @description Accounts whose balance differs from their entries. */
            wrongWallets: components["schemas"]["Count"];
            /** @description Orders with a `reportedAmount`. */
            disputed: components["schemas"]["Order"][];
            /** @example true */
            isBalanced: boolean;
        };
        /**
         * @description The most pages that one run asks for beyond its sources.
         * @example 200
         */
        PageBudget: number;
        MonitoringOptions: {
            /**
             * @description Whether the operator has set up a search engine.
             * @example true
             */
            hasSearch: boolean;
            maxPages: components["schemas"]["PageBudget"];
        };
        /** @enum {string} */
        MonitorType: "website" | "article" | "picture";
        /** @enum {string} */
        MonitorStatus: "monitoring" | "ended";
        MonitorQuery: {
            /** @example 示例 */
            q?: string;
            type?: components["schemas"]["MonitorType"];
            status?: components["schemas"]["MonitorStatus"];
            sortType?: components["schemas"]["SortType"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
            caseId?: components["schemas"]["CaseId"];
            changedSince?: components["schemas"]["ChangedSince"];
        };
        /** @enum {string} */
        CheckInterval: "hourly" | "sixHourly" | "daily" | "weekly";
        /**
         * Format: link
         * @example https://example.com/news
         */
        PageAddress: string;
        /** @example #price */
        Selector: string;
        Rules: string[];
        /** @description Sites, sitemaps and feeds. */
        Sources: components["schemas"]["PageAddress"][];
        /**
         * @description For the search engine. A picture needs them.
         * @example 示例
         */
        SearchKeywords: string;
        Monitor: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["Name"];
            type: components["schemas"]["MonitorType"];
            status: components["schemas"]["MonitorStatus"];
            months: components["schemas"]["Count"];
            interval: components["schemas"]["CheckInterval"];
            autoPreserve: boolean;
            /** @description A run is under way or due. */
            isRunning: boolean;
            /** @description Without those that are dismissed. */
            findingCount: components["schemas"]["Count"];
            /**
             * @description Checks that have failed in a row.
             * @example 0
             */
            failures: components["schemas"]["Count"];
            /** @description The evidence of what it watches for. */
            attestationId?: components["schemas"]["Id"];
            attestationNo?: components["schemas"]["PreservationNumber"];
            url?: components["schemas"]["PageAddress"];
            selector?: components["schemas"]["Selector"];
            ignoreSelectors: components["schemas"]["Rules"];
            ignoreTexts: components["schemas"]["Rules"];
            sources: components["schemas"]["Sources"];
            pageBudget: components["schemas"]["PageBudget"];
            usesSearch: boolean;
            keywords?: components["schemas"]["SearchKeywords"];
            ownSites: components["schemas"]["Sources"];
            actorName: components["schemas"]["DisplayName"];
            nextRunAt?: components["schemas"]["Instant"];
            endsAt: components["schemas"]["Instant"];
            createdAt: components["schemas"]["Instant"];
            caseId?: components["schemas"]["CaseId"];
            updatedAt?: components["schemas"]["Instant"];
        };
        MonitorList: {
            list: components["schemas"]["Monitor"][];
            total: components["schemas"]["Count"];
        };
        WatchableQuery: {
            type: components["schemas"]["MonitorType"];
            /** @example 示例 */
            q?: string;
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        /** @example 6 */
        Months: number;
        /** @description It needs url or attestationId. */
        NewWebsiteMonitor: {
            name?: components["schemas"]["Name"];
            url?: components["schemas"]["PageAddress"];
            attestationId?: components["schemas"]["Id"];
            /** @description CSS for the part to watch. The whole page unless given. */
            selector?: components["schemas"]["Selector"];
            ignoreSelectors?: components["schemas"]["Rules"];
            /** @description A line that holds one of these is left out. */
            ignoreTexts?: components["schemas"]["Rules"];
            months: components["schemas"]["Months"];
            interval: components["schemas"]["CheckInterval"];
            /** @description Captures the page now, and each finding, at the day's price. */
            autoPreserve?: boolean;
            /** @description Its captures are filed in it. Unless given, a case of the watched evidence. */
            caseId?: components["schemas"]["CaseId"];
        };
        /**
         * Format: multiline
         * @example 文章正文……
         */
        ArticleText: string;
        /** @description It needs one of text, url and attestationId, and somewhere to look. */
        NewArticleMonitor: {
            name: components["schemas"]["Name"];
            text?: components["schemas"]["ArticleText"];
            url?: components["schemas"]["PageAddress"];
            attestationId?: components["schemas"]["Id"];
            sources?: components["schemas"]["Sources"];
            pageBudget?: components["schemas"]["PageBudget"];
            usesSearch?: boolean;
            keywords?: components["schemas"]["SearchKeywords"];
            /** @description Nothing at or under these addresses is a finding. */
            ownSites?: components["schemas"]["Sources"];
            months: components["schemas"]["Months"];
            interval: components["schemas"]["CheckInterval"];
            autoPreserve?: boolean;
            /** @description Its captures are filed in it. Unless given, a case of the watched evidence. */
            caseId?: components["schemas"]["CaseId"];
        };
        /** @description It needs pictureId or attestationId, and somewhere to look. */
        NewPictureMonitor: {
            name: components["schemas"]["Name"];
            /** @description From uploadPicture. */
            pictureId?: components["schemas"]["Id"];
            attestationId?: components["schemas"]["Id"];
            sources?: components["schemas"]["Sources"];
            pageBudget?: components["schemas"]["PageBudget"];
            usesSearch?: boolean;
            keywords?: components["schemas"]["SearchKeywords"];
            ownSites?: components["schemas"]["Sources"];
            months: components["schemas"]["Months"];
            interval: components["schemas"]["CheckInterval"];
            autoPreserve?: boolean;
            /** @description Its captures are filed in it. Unless given, a case of the watched evidence. */
            caseId?: components["schemas"]["CaseId"];
        };
        /** @description What is left out stays. Changing a website's part or rules starts its comparison afresh. */
        MonitorChanges: {
            name?: components["schemas"]["Name"];
            interval?: components["schemas"]["CheckInterval"];
            autoPreserve?: boolean;
            selector?: components["schemas"]["Selector"];
            ignoreSelectors?: components["schemas"]["Rules"];
            ignoreTexts?: components["schemas"]["Rules"];
            sources?: components["schemas"]["Sources"];
            pageBudget?: components["schemas"]["PageBudget"];
            usesSearch?: boolean;
            keywords?: components["schemas"]["SearchKeywords"];
            ownSites?: components["schemas"]["Sources"];
        };
        /** @example 原文的一段。 */
        Excerpt: string;
        MonitorContent: {
            /** @description The article, or the page's text as it is compared. */
            text?: components["schemas"]["Excerpt"];
            /** @description getMonitorPicture has it. */
            hasPicture: boolean;
            /** @description The monitor's own evidence is sealed and has not been deleted. */
            isPreserved: boolean;
            /** @description Samples of the parts that are left out because they change at every load. */
            restless: components["schemas"]["Excerpt"][];
        };
        MonitorExtension: {
            months: components["schemas"]["Months"];
        };
        /** @enum {string} */
        RunResult: "running" | "nothingNew" | "found" | "failed";
        /** @description What a run read, and what it did not. */
        Coverage: {
            /** @description Read, or confirmed unchanged. */
            pages: components["schemas"]["Count"];
            pictures: components["schemas"]["Count"];
            unchanged: components["schemas"]["Count"];
            /** @description By robots.txt. */
            forbidden: components["schemas"]["Count"];
            unreadable: components["schemas"]["Count"];
            /** @description Pages of which only the beginning was read. */
            cut: components["schemas"]["Count"];
            /** @description Pages that show nothing, as one does that needs its scripts. */
            empty: components["schemas"]["Count"];
            /** @description Known, but beyond this run's budget or time. */
            waiting: components["schemas"]["Count"];
            searchResults?: components["schemas"]["Count"];
            /** @description What went wrong with a source or the search. */
            notes: components["schemas"]["Text"][];
        };
        MonitorRun: {
            id: components["schemas"]["Id"];
            startedAt: components["schemas"]["Instant"];
            result: components["schemas"]["RunResult"];
            findingCount: components["schemas"]["Count"];
            problem?: components["schemas"]["Text"];
            coverage?: components["schemas"]["Coverage"];
        };
        MonitorRunList: {
            list: components["schemas"]["MonitorRun"][];
            total: components["schemas"]["Count"];
        };
        FindingQuery: {
            /** @description The monitor. */
            id: components["schemas"]["Id"];
            isDismissed?: boolean;
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        /** @enum {string} */
        FindingKind: "change" | "takeDown" | "comeback" | "copy";
        /** @description The original and its copy, or a page's old and new text. One side is empty for what was added or removed. */
        Passage: {
            before: components["schemas"]["Excerpt"];
            after: components["schemas"]["Excerpt"];
            /** @description The line that names whose text it is, if that text also stands elsewhere on the page, as a swapped price does. */
            item?: components["schemas"]["Excerpt"];
        };
        /** @example 82 */
        Percentage: number;
        Finding: {
            id: components["schemas"]["Id"];
            monitorId: components["schemas"]["Id"];
            kind: components["schemas"]["FindingKind"];
            url: components["schemas"]["PageAddress"];
            title: components["schemas"]["Excerpt"];
            foundAt: components["schemas"]["Instant"];
            isDismissed: boolean;
            /** @description At most 100. */
            passages: components["schemas"]["Passage"][];
            passageCount: components["schemas"]["Count"];
            /** @description Of the article, counting what is the same word for word. */
            copiedPercent?: components["schemas"]["Percentage"];
            /** @description How well the pictures' detail agrees. */
            similarity?: components["schemas"]["Percentage"];
            isMirrored?: boolean;
            pictureUrl?: components["schemas"]["PageAddress"];
            /** @description When the page was seen as it was before. */
            beforeAt?: components["schemas"]["Instant"];
            /** @description The page has changed again, so a capture would not show this. */
            isOutdated: boolean;
            hasBefore: boolean;
            hasAfter: boolean;
            evidence?: components["schemas"]["Attestation"];
            /** @description A sealed capture that shows the page as it was before this finding. */
            earlierEvidenceId?: components["schemas"]["Id"];
            /** @description Why it was not preserved. */
            problem?: components["schemas"]["Text"];
        };
        FindingList: {
            list: components["schemas"]["Finding"][];
            total: components["schemas"]["Count"];
        };
        /** @enum {string} */
        FindingSide: "before" | "after";
        FindingChoice: {
            findingIds: components["schemas"]["Id"][];
        };
        /** @enum {string} */
        MessageKind: "capture" | "review" | "custody" | "money" | "judicial" | "monitoring";
        MessageQuery: {
            q?: components["schemas"]["Keywords"];
            kind?: components["schemas"]["MessageKind"];
            unread?: boolean;
            sortType?: components["schemas"]["SortType"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        Message: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["MessageKind"];
            text: components["schemas"]["Text"];
            /**
             * @description The page that it is about.
             * @example /attestation/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f
             */
            path?: string;
            isRead: boolean;
            createdAt: components["schemas"]["Instant"];
        };
        MessageList: {
            list: components["schemas"]["Message"][];
            total: components["schemas"]["Count"];
        };
        MessageChoice: {
            /** @description Every message unless given. */
            id?: components["schemas"]["Id"];
        };
        UnreadCount: {
            count: components["schemas"]["Count"];
        };
        /**
         * Format: emailAddress
         * @example name@example.com
         */
        Email: string;
        Mailbox: {
            email?: components["schemas"]["Email"];
        };
        EmailBinding: {
            email: components["schemas"]["Email"];
            emailCode: components["schemas"]["Digits"];
            codeTicket: components["schemas"]["Ticket"];
        };
        EmailAddress: {
            email: components["schemas"]["Email"];
        };
        /**
         * Format: webAddress
         * @example https://example.com/hooks/yinzheng
         */
        WebhookUrl: string;
        /** @enum {string} */
        WebhookEvent: "evidence.sealed" | "evidence.failed" | "batch.finished" | "identity.reviewed" | "judicial.moved" | "monitor.found" | "monitor.failing" | "ping";
        /** @enum {string} */
        DeliveryStatus: "delivered" | "waiting" | "retrying" | "failed";
        Webhook: {
            id: components["schemas"]["Id"];
            url: components["schemas"]["WebhookUrl"];
            events: components["schemas"]["WebhookEvent"][];
            actorName: components["schemas"]["DisplayName"];
            lastDelivery?: components["schemas"]["DeliveryStatus"];
            createdAt: components["schemas"]["Instant"];
        };
        WebhookList: {
            list: components["schemas"]["Webhook"][];
            total: components["schemas"]["Count"];
        };
        WebhookSettings: {
            url: components["schemas"]["WebhookUrl"];
            events: components["schemas"]["WebhookEvent"][];
        };
        WebhookSecret: {
            id: components["schemas"]["Id"];
            /**
             * Format: password
             * @description A Standard Webhooks secret.
             * @example whsec_YW4tZXhhbXBsZQ==
             */
            secret: string;
        };
        Delivery: {
            /** @description Sent as `webhook-id`, the same at every attempt. */
            id: components["schemas"]["Id"];
            event: components["schemas"]["WebhookEvent"];
            status: components["schemas"]["DeliveryStatus"];
            attempts: components["schemas"]["Count"];
            problem?: components["schemas"]["Text"];
            createdAt: components["schemas"]["Instant"];
            nextAttemptAt?: components["schemas"]["Instant"];
        };
        DeliveryList: {
            list: components["schemas"]["Delivery"][];
            total: components["schemas"]["Count"];
        };
        BasicInfo: {
            /** @example default */
            notaryId: string;
            /** @example 印证 Yinzheng */
            platformServerName: string;
            /** @example 10737418240 */
            maxUploadBytes: components["schemas"]["Bytes"];
            /** @example 10485760 */
            maxPictureBytes: components["schemas"]["Bytes"];
            /** @description Shown at the top of every page. */
            notice?: string;
            /**
             * @description How long a deletion can be undone.
             * @example 30
             */
            undoDays: number;
        };
        /** @example /api/front/file/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f */
        PicturePath: string;
        /** @description Paths of pictures on this platform. */
        BrandingFiles: {
            ico?: components["schemas"]["PicturePath"];
            logo?: components["schemas"]["PicturePath"];
            logoWhite?: components["schemas"]["PicturePath"];
            helpHome?: components["schemas"]["PicturePath"];
            helpLogin?: components["schemas"]["PicturePath"];
            helpRegistry?: components["schemas"]["PicturePath"];
            qrCode?: components["schemas"]["PicturePath"];
        };
        NamedPicture: {
            /** @example logo */
            name: string;
            url: components["schemas"]["PicturePath"];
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
            /** @description The site's ICP filing number. */
            icpNumber?: string;
        };
        Dictionary: {
            frontPlatformInfo: {
                chain: {
                    chainMode: components["schemas"]["ChainMode"];
                    explorerUrl: components["schemas"]["ExplorerUrl"];
                    independentParties: components["schemas"]["IndependentParties"];
                };
                basicInfo: components["schemas"]["BasicInfo"];
                /** @example {} */
                files: components["schemas"]["BrandingFiles"];
                /**
                 * @description The pictures of `files`, as a list.
                 * @example []
                 */
                imgList: components["schemas"]["NamedPicture"][];
                /** @description The list prices of evidence. */
                price: components["schemas"]["Price"][];
                /** @description The list prices of the judicial services and of postage. */
                valueAdded: components["schemas"]["Price"][];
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
                /** @example true */
                NotarizationService: boolean;
                /**
                 * @description The judicial services that an office takes orders for now.
                 * @example [
                 *       "notarization",
                 *       "appraisal",
                 *       "seal",
                 *       "purchase"
                 *     ]
                 */
                openServices: components["schemas"]["JudicialService"][];
                /**
                 * @description False when the server found no browser.
                 * @example true
                 */
                capture: boolean;
                /** @description Whether only verified holders may preserve evidence. */
                verificationRequired: boolean;
                /**
                 * @description Whether Alipay's face check is set up.
                 * @example true
                 */
                faceCheck: boolean;
                /**
                 * @description Whether messages can be sent by e-mail.
                 * @example true
                 */
                email: boolean;
            };
        };
        /** @example 示例存证平台 */
        PlatformTitle: string;
        PlatformName: {
            notaryId: components["schemas"]["PlatformId"];
            notaryName: components["schemas"]["PlatformTitle"];
        };
        /**
         * @description listDictionary gives the keys.
         * @example telephone
         */
        EntryKey: string;
        /** @enum {string} */
        DictionaryGroup: "branding" | "contact" | "access" | "agreements" | "payment" | "bank" | "alipay" | "wechatPay" | "sms" | "wechat" | "oidc" | "bridge" | "mail" | "search";
        /** @enum {string} */
        EntryKind: "text" | "multiline" | "boolean" | "url" | "picture";
        DictionaryEntry: {
            key: components["schemas"]["EntryKey"];
            group: components["schemas"]["DictionaryGroup"];
            kind: components["schemas"]["EntryKind"];
            label: components["schemas"]["Text"];
            help?: components["schemas"]["Text"];
            isSecret: boolean;
            /** @description Its group's provider stays off until this is set. */
            isNeeded: boolean;
            /** @example true */
            isSet: boolean;
            /**
             * @description Never given for a secret. A flag is `true` or `false`.
             * @example 010-00000000
             */
            value?: string;
        };
        EntryChange: {
            key: components["schemas"]["EntryKey"];
            /**
             * @description Empty restores the default.
             * @example 010-00000000
             */
            value: string;
        };
        EntryChanges: {
            entries: components["schemas"]["EntryChange"][];
        };
        DictionaryQuery: {
            group?: components["schemas"]["DictionaryGroup"];
        };
        DictionaryEntryList: {
            list: components["schemas"]["DictionaryEntry"][];
            total: components["schemas"]["Count"];
        };
        /**
         * @description Visitors who come by this name belong to the platform.
         * @example evidence.example.com
         */
        Hostname: string;
        /**
         * @description For links and QR codes.
         * @example https://evidence.example.com
         */
        PublicUrl: string;
        Platform: {
            id: components["schemas"]["PlatformId"];
            name: components["schemas"]["PlatformTitle"];
            hostname?: components["schemas"]["Hostname"];
            publicUrl?: components["schemas"]["PublicUrl"];
            isCurrent: boolean;
            createdAt: components["schemas"]["Instant"];
        };
        PlatformList: {
            list: components["schemas"]["Platform"][];
            total: components["schemas"]["Count"];
        };
        NewPlatform: {
            id: components["schemas"]["PlatformId"];
            name: components["schemas"]["PlatformTitle"];
            hostname?: components["schemas"]["Hostname"];
            publicUrl?: components["schemas"]["PublicUrl"];
        };
        /** @description A host name or address that is left out is removed. */
        PlatformChanges: {
            name: components["schemas"]["PlatformTitle"];
            hostname?: components["schemas"]["Hostname"];
            publicUrl?: components["schemas"]["PublicUrl"];
        };
        /** @enum {string} */
        SignInStep: "done" | "secondFactor" | "registration";
        /** @description At `done` it holds the login. At another step it holds the ticket for completeSecondFactor or registerThirdParty. */
        SignInResult: {
            step: components["schemas"]["SignInStep"];
            /** @example yzl_an-example-token */
            token?: string;
            expiresAt?: components["schemas"]["Instant"];
            account?: components["schemas"]["Account"];
            stepTicket?: components["schemas"]["Ticket"];
            /**
             * @description The provider's name for the user.
             * @example 示例用户
             */
            suggestedName?: string;
            /** @description Some WeChat bindings are known only by QR code so far, and this user's may be among them. */
            mayHaveAccount?: boolean;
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
            page?: components["schemas"]["PageKind"];
            /**
             * @description Whether the platform holds the files today.
             * @example true
             */
            filesKept: boolean;
            proof: components["schemas"]["Proof"];
        };
        PublicRecordList: {
            list: components["schemas"]["PublicRecord"][];
            total: components["schemas"]["Count"];
        };
        CertificateSigners: {
            /** @description The SHA-256 of each signer's X.509 certificate. */
            fingerprints: components["schemas"]["Digest"][];
        };
        FileDigests: {
            bytes: components["schemas"]["Bytes"];
            sha256: components["schemas"]["Digest"];
            sm3: components["schemas"]["Digest"];
        };
        /**
         * @description `none` has a `problem` that says why.
         * @enum {string}
         */
        CopyStatus: "ready" | "waiting" | "none";
        /** @enum {string} */
        BlockKind: "paragraph" | "heading" | "table" | "picture" | "page" | "still" | "attachment" | "webPage" | "view";
        /** @description A `page` of a PDF or a scan may lack its picture or its text. An `attachment` of an e-mail is named by `text`, and is followed by its own blocks, or has a `problem`. A `webPage` of a WACZ or MHTML file has its claimed title, address and time as the lines of `text`. It is followed by `view` pictures of its page copy, and by its text. */
        CopyBlock: {
            kind: components["schemas"]["BlockKind"];
            /**
             * Format: multiline
             * @example 甲方授权乙方使用该商标。
             */
            text?: string;
            rows?: string[][];
            picture?: {
                /** @description For getFile or getSharedFile. */
                id: components["schemas"]["Id"];
                width: components["schemas"]["Count"];
                height: components["schemas"]["Count"];
            };
            /** @description Of a `webPage`, for getFile or getSharedFile. HTML that runs no script and makes no request. */
            pageCopyId?: components["schemas"]["Id"];
            /** @description Of a page. */
            number?: number;
            /** @description Where a still is in its video. */
            seconds?: number;
            bytes?: components["schemas"]["Bytes"];
            problem?: components["schemas"]["Text"];
        };
        /** @description What a photo, an e-mail or a web archive says of itself. Anyone can write these, and the platform cannot check them. */
        FileClaims: {
            /**
             * @description As the file has it.
             * @example 2026-03-02 16:15:30
             */
            time?: string;
            /** @example Example X1 */
            device?: string;
            /** @description Latitude and longitude. */
            position?: string;
            author?: string;
            subject?: string;
            from?: string;
            to?: string;
            cc?: string;
            messageId?: string;
            /** @description Of a web archive's first page. */
            title?: string;
            address?: string;
            /** @description What saved a web archive. */
            software?: string;
        };
        /** @description Derived from one sealed file, so that it can be read and searched. It is never the evidence itself. */
        ReadingCopy: {
            status: components["schemas"]["CopyStatus"];
            problem?: components["schemas"]["Text"];
            blocks: components["schemas"]["CopyBlock"][];
            claims: components["schemas"]["FileClaims"];
            /** @description The length of a video or a sound. */
            seconds?: number;
            /**
             * @description What the copy leaves out, or shows differently.
             * @example []
             */
            notes: components["schemas"]["Text"][];
            /** @description Set if a user gave the copy. Nobody has compared it with the original. */
            attached?: {
                fileName: components["schemas"]["FileName"];
                actorName: components["schemas"]["DisplayName"];
                at: components["schemas"]["Instant"];
            };
        };
        OwnCopy: {
            /** @description From uploadFile. */
            uploadId: components["schemas"]["Id"];
        };
        /** @description As for listAttestations. Deleted evidence is never selected. */
        SelectionFilter: {
            q?: components["schemas"]["Search"];
            types?: components["schemas"]["EvidenceType"][];
            type?: components["schemas"]["EvidenceType"];
            status?: components["schemas"]["Status"];
            outcome?: components["schemas"]["Outcome"];
            label?: components["schemas"]["Label"];
            caseId?: components["schemas"]["CaseId"];
            externalId?: components["schemas"]["ExternalId"];
            createdFrom?: components["schemas"]["Instant"];
            createdBefore?: components["schemas"]["Instant"];
            changedSince?: components["schemas"]["ChangedSince"];
        };
        /** @description It needs `attestationIds` or `filter`, and holds at most 50,000 records. */
        NewSelection: {
            attestationIds?: components["schemas"]["Id"][];
            filter?: components["schemas"]["SelectionFilter"];
        };
        /** @description Records, oldest first, as they were when it was made. It is its maker's own, and lasts a day. */
        Selection: {
            id: components["schemas"]["Id"];
            total: components["schemas"]["Count"];
        };
        /** @description What a share, a bundle or an order can take of a selection. */
        SelectionContents: {
            /** @description Preserved, confirmed and paid for. A digest is among them, though an order cannot take it. */
            ready: components["schemas"]["Attestation"][];
            /** @example [] */
            leftOut: components["schemas"]["Attestation"][];
        };
        /** @enum {string} */
        BulkVerb: "label" | "unlabel" | "file" | "unfile" | "delete";
        BulkAction: {
            id: components["schemas"]["Id"];
            verb: components["schemas"]["BulkVerb"];
            total: components["schemas"]["Count"];
            /** @description With those that were left out. It has finished when this is `total`. */
            done: components["schemas"]["Count"];
            /** @example 0 */
            leftOutCount: components["schemas"]["Count"];
            /**
             * @description The first 200 of them.
             * @example []
             */
            leftOut: {
                id: components["schemas"]["Id"];
                no?: components["schemas"]["PreservationNumber"];
                reason: components["schemas"]["Text"];
            }[];
            createdAt: components["schemas"]["Instant"];
        };
        BulkActionList: {
            list: components["schemas"]["BulkAction"][];
            total: components["schemas"]["Count"];
        };
        /** @description `file` and `unfile` need `caseId`; `label` and `unlabel` need `label`. */
        NewBulkAction: {
            selectionId: components["schemas"]["Id"];
            verb: components["schemas"]["BulkVerb"];
            caseId?: components["schemas"]["CaseId"];
            label?: components["schemas"]["Label"];
        };
        NewShare: {
            /** @description The attestation. */
            id: components["schemas"]["Id"];
            /** @example 7 */
            validDays: number;
            /** @description Whether the platform makes an extraction code that a visitor must also enter. */
            needsCode?: boolean;
            /**
             * @description Whom it is for. It is a private note, and no visitor or package learns it.
             * @example 示例法院
             */
            recipient?: string;
        };
        NewCollectionShare: {
            attestationIds: components["schemas"]["Id"][];
            /**
             * @description The recipient sees it.
             * @example 示例证据
             */
            title?: string;
            /** @description The case on whose page it is listed. */
            caseId?: components["schemas"]["CaseId"];
            /** @example 7 */
            validDays: number;
            /** @description Whether the platform makes an extraction code that a visitor must also enter. */
            needsCode?: boolean;
            /**
             * @description Whom it is for. It is a private note, and no visitor or package learns it.
             * @example 示例法院
             */
            recipient?: string;
        };
        /** @description What the share page, the certificate and the package say of the holder, beyond the evidence's content. */
        Disclosure: {
            name: components["schemas"]["Name"];
            /** @example 示例律师事务所 */
            holderName: string;
            /** @example 示例律师事务所 */
            actorName: string;
            /** @example 示例品牌有限公司 */
            onBehalfOf?: string;
            /** @description The link that was asked for, where it led, and each page that a remote browser opened. */
            links: string[];
            /** @description Of files that the holder gave or downloaded. */
            fileNames: string[];
            /** @description What a remote browser's log quotes, such as screenshots' notes, choices from lists, and dialogs. */
            notes: string[];
            /**
             * @description The text that held the link. Only release 0.1.0 sealed it.
             * @example 看看这个 https://example.com/item/1
             */
            pasted?: string;
            /**
             * @description The holder's, when the capture was asked for. Only release 0.1.0 sealed it.
             * @example 203.0.113.7
             */
            networkAddress?: string;
            /** @description The capturing machine's system, time zone, resolvers, proxy and hosts entries. */
            server: string[];
            /** @description Whether the pages may show an account that the holder signed in to. */
            signedIn: boolean;
            /** @description The recording that lent its sign-in. */
            recordingNo?: components["schemas"]["PreservationNumber"];
            claims?: components["schemas"]["Claims"];
            /** @description What the EXIF data of the holder's picture says. */
            photo?: {
                /**
                 * @description Latitude and longitude.
                 * @example 30.250000, 120.150000
                 */
                position?: string;
                /** @example Example X1 */
                camera?: string;
                /** @example 示例律师事务所 */
                author?: string;
            };
            custody: {
                events: components["schemas"]["Count"];
                /** @description Whoever has acted on it. */
                people: string[];
                /** @description Why staff opened it. */
                reasons: string[];
                /** @description Of the judicial orders that it was in, and of later attempts. */
                numbers: string[];
                /** @description Earlier shares, which stay nameless. */
                shares: components["schemas"]["Count"];
                /** @description Events that go out as an extract, because the chain names a recipient from there on. */
                extracted: components["schemas"]["Count"];
            };
        };
        ShareRequest: {
            token: components["schemas"]["Ticket"];
            pass?: components["schemas"]["Pass"];
            /** @description One record of a share of several. */
            no?: components["schemas"]["PreservationNumber"];
        };
        SharedEvidence: {
            no: components["schemas"]["PreservationNumber"];
            name: components["schemas"]["Name"];
            type: components["schemas"]["EvidenceType"];
            method: components["schemas"]["Method"];
            device?: components["schemas"]["Device"];
            /** @example 示例律师事务所 */
            holderName: string;
            holderVerified: boolean;
            /** @example https://example.com/item/1 */
            source?: string;
            obtainedFrom: components["schemas"]["Instant"];
            obtainedUntil: components["schemas"]["Instant"];
            outcome: components["schemas"]["Outcome"];
            page?: components["schemas"]["PageKind"];
            warnings: components["schemas"]["Warning"][];
            claims?: components["schemas"]["Claims"];
            observations?: components["schemas"]["Observations"];
            sha256?: components["schemas"]["Digest"];
            sm3?: components["schemas"]["Digest"];
            files: components["schemas"]["StoredFile"][];
            proof: components["schemas"]["Proof"];
            /** @description Of the share. */
            expiresAt: components["schemas"]["Instant"];
            pass: components["schemas"]["Pass"];
        };
        SharedCollection: {
            /**
             * @description The recipient sees it.
             * @example 示例证据
             */
            title?: string;
            records: {
                no: components["schemas"]["PreservationNumber"];
                name: components["schemas"]["Name"];
                type: components["schemas"]["EvidenceType"];
                outcome: components["schemas"]["Outcome"];
                page?: components["schemas"]["PageKind"];
                /** @description For getSharedFile. */
                thumbnailId?: components["schemas"]["Id"];
                sealedAt: components["schemas"]["Instant"];
            }[];
            expiresAt: components["schemas"]["Instant"];
            pass: components["schemas"]["Pass"];
        };
        ShareView: {
            /** @description Absent until the extraction code has been given. */
            evidence?: components["schemas"]["SharedEvidence"];
            /** @description In place of `evidence`, for a share of several records when no `no` is given. */
            collection?: components["schemas"]["SharedCollection"];
            /** @description In place of `evidence`, for a share of a court bundle. Its pass is for getSharedBundle. */
            bundle?: {
                expiresAt: components["schemas"]["Instant"];
                pass: components["schemas"]["Pass"];
            };
        };
        SharePass: {
            pass: components["schemas"]["Pass"];
        };
        /**
         * @description With `console` no SMS is sent, and codes are printed on the server's console.
         * @enum {string}
         */
        SmsChannel: "console" | "aliyun";
        SignInWays: {
            ways: components["schemas"]["SignInWay"][];
            /**
             * @description What to call the OpenID Connect provider.
             * @example 示例统一登录
             */
            oidcName?: string;
            /**
             * @description WeChat's sign-in needs no QR code inside WeChat.
             * @example true
             */
            worksInWechat?: boolean;
            /** @example true */
            registrationOpen: boolean;
            smsChannel: components["schemas"]["SmsChannel"];
        };
        /** @description Needs `loginName` and `password`, or else `phone`, `smsCode` and `codeTicket`. */
        SignIn: {
            /** @description Or the account's phone. */
            loginName?: components["schemas"]["LoginName"];
            password?: components["schemas"]["Password"];
            phone?: components["schemas"]["Phone"];
            smsCode?: components["schemas"]["Digits"];
            codeTicket?: components["schemas"]["Ticket"];
        };
        SecondFactor: {
            stepTicket: components["schemas"]["Ticket"];
            totp: components["schemas"]["Digits"];
        };
        HeaderToken: {
            /** @example yzl_an-example-token */
            token: string;
        };
        /** @enum {string} */
        CodePurpose: "signIn" | "registration" | "reset";
        /**
         * Format: newPassword
         * @description At least 8 characters, and not only digits or a few repeated characters.
         * @example an-example-password
         */
        NewPassword: string;
        PasswordChange: {
            newPassword: components["schemas"]["NewPassword"];
            currentPassword?: components["schemas"]["Password"];
            confirmCode?: components["schemas"]["Digits"];
            confirmTicket?: components["schemas"]["Ticket"];
        };
        PasswordReset: {
            phone: components["schemas"]["Phone"];
            smsCode: components["schemas"]["Digits"];
            codeTicket: components["schemas"]["Ticket"];
            newPassword: components["schemas"]["NewPassword"];
        };
        /** @example 7K3M9QWD */
        InvitationCode: string;
        /**
         * @description Must be true. It accepts the service agreement and the privacy policy.
         * @example true
         */
        Agreed: boolean;
        Registration: {
            phone: components["schemas"]["Phone"];
            smsCode: components["schemas"]["Digits"];
            codeTicket: components["schemas"]["Ticket"];
            displayName: components["schemas"]["DisplayName"];
            newPassword: components["schemas"]["NewPassword"];
            invitation?: components["schemas"]["InvitationCode"];
            agreed: components["schemas"]["Agreed"];
        };
        Registered: {
            id: components["schemas"]["Id"];
            /** @description Generated. The phone signs in too. */
            loginName: components["schemas"]["LoginName"];
        };
        ThirdPartyRegistration: {
            stepTicket: components["schemas"]["Ticket"];
            displayName: components["schemas"]["DisplayName"];
            invitation?: components["schemas"]["InvitationCode"];
            agreed: components["schemas"]["Agreed"];
        };
        BridgeTicket: {
            /**
             * @description A JWT that the host site signed with the bridge secret.
             * @example an.example.ticket
             */
            ticket: string;
        };
        QrSignIn: {
            appId: components["schemas"]["Ticket"];
            link: components["schemas"]["PageLink"];
            expiresAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        QrState: "waiting" | "scanned" | "approved" | "refused" | "expired";
        QrProgress: {
            state: components["schemas"]["QrState"];
            /** @description Given once, with `approved`. */
            login?: components["schemas"]["SignInResult"];
        };
        QrAnswer: {
            approve: boolean;
        };
        /** @description The browser that asks to be signed in. */
        QrRequester: {
            /** @example Chrome 140 · Windows */
            client?: string;
            /** @example 192.0.2.1 */
            networkAddress: string;
            createdAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        SitePlace: "home" | "services" | "lawyers" | "workbench";
        /**
         * @description Counted within its kind, and never used again.
         * @example 1
         */
        ContentNumber: number;
        Wording: {
            /** @example 如何保全网页 */
            zh: string;
            /** @example How to preserve a web page */
            en: string;
        };
        /** @description Sanitised, so a page can insert it as it is. */
        SafeHtml: {
            /** @example <p>示例正文。</p> */
            zh: string;
            /** @example <p>An example.</p> */
            en: string;
        };
        /**
         * Format: siteLink
         * @description A path of this site, or a web address.
         * @example /website-show/service
         */
        SiteLink: string;
        /**
         * @description From uploadSitePicture.
         * @example /api/website/picture/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f
         */
        SitePicturePath: string;
        /** @enum {string} */
        HelpTopic: "start" | "evidence" | "verification" | "judicial" | "monitoring" | "account";
        /** @enum {string} */
        Emblem: "page" | "shop" | "video" | "file" | "browser" | "camera" | "monitor" | "notary";
        /** @description A piece of the website, as a visitor gets it. */
        Article: {
            id: components["schemas"]["ContentNumber"];
            title: components["schemas"]["Wording"];
            summary: components["schemas"]["Wording"];
            /** @description Left out of the lists of news and help. */
            html?: components["schemas"]["SafeHtml"];
            link?: components["schemas"]["SiteLink"];
            picture?: components["schemas"]["SitePicturePath"];
            topic?: components["schemas"]["HelpTopic"];
            emblem?: components["schemas"]["Emblem"];
            /** @description Starter content has none. */
            publishedAt?: components["schemas"]["Instant"];
        };
        ArticleList: {
            list: components["schemas"]["Article"][];
            total: components["schemas"]["Count"];
        };
        ArticleQuery: {
            /**
             * @description Words that must all occur, in either language.
             * @example 示例
             */
            q?: string;
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        SiteFigures: {
            /** @description Sealed on this platform, deleted ones included. */
            records: components["schemas"]["Count"];
            /** @description Those of them that are captured pages. */
            captures: components["schemas"]["Count"];
            /** @description Of the evidence that is still kept. */
            bytes: components["schemas"]["Bytes"];
            /** @description Entries in the installation's log. */
            logSize: components["schemas"]["Count"];
        };
        DuePopUp: {
            popUp?: components["schemas"]["Article"];
        };
        /** @example 杭州 */
        CityName: string;
        LawyerQuery: {
            fid?: components["schemas"]["ContentNumber"];
            city?: components["schemas"]["CityName"];
            q?: components["schemas"]["Keywords"];
            page?: components["schemas"]["Page"];
            pageSize?: components["schemas"]["PageSize"];
        };
        /** @example 示例姓名 */
        PersonName: string;
        /** @example 示例律师事务所 */
        FirmName: string;
        /** @example 00000000000000000 */
        LawyerLicence: string;
        PracticeField: {
            fid: components["schemas"]["ContentNumber"];
            /**
             * @example {
             *       "zh": "著作权",
             *       "en": "Copyright"
             *     }
             */
            name: components["schemas"]["Wording"];
        };
        Lawyer: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["PersonName"];
            firm: components["schemas"]["FirmName"];
            city: components["schemas"]["CityName"];
            practiceNo?: components["schemas"]["LawyerLicence"];
            fields: components["schemas"]["PracticeField"][];
            picture?: components["schemas"]["SitePicturePath"];
        };
        LawyerList: {
            list: components["schemas"]["Lawyer"][];
            total: components["schemas"]["Count"];
        };
        PracticeFieldList: {
            list: components["schemas"]["PracticeField"][];
            total: components["schemas"]["Count"];
        };
        City: {
            name: components["schemas"]["CityName"];
        };
        CityList: {
            list: components["schemas"]["City"][];
            total: components["schemas"]["Count"];
        };
        LawyerDetail: {
            lawyer: components["schemas"]["Lawyer"];
            html: components["schemas"]["SafeHtml"];
            /** @description A few others in the field that was asked for. */
            colleagues: components["schemas"]["Lawyer"][];
        };
        /**
         * Format: emailAddress
         * @example someone@example.com
         */
        CaseEmail: string;
        /**
         * Format: multiline
         * @example 有店铺未经许可使用我们的商标。
         */
        CaseText: string;
        NewCase: {
            name: components["schemas"]["PersonName"];
            phone: components["schemas"]["ContactPhone"];
            /** @description It gets the answer, if the platform sends e-mail. */
            email?: components["schemas"]["CaseEmail"];
            fid?: components["schemas"]["ContentNumber"];
            city?: components["schemas"]["CityName"];
            lawyerId?: components["schemas"]["Id"];
            description: components["schemas"]["CaseText"];
            /** @description Open shares of this platform. An extraction code follows its link. */
            shareLinks?: string[];
            /**
             * @description That staff may read the case, and pass it to a lawyer.
             * @constant
             */
            agreed: true;
        };
        CaseReceipt: {
            /** @description It alone opens the case. */
            token: components["schemas"]["Ticket"];
            link: components["schemas"]["PageLink"];
        };
        CaseKey: {
            token: components["schemas"]["Ticket"];
        };
        /** @enum {string} */
        CaseStatus: "waiting" | "answered";
        SentCase: {
            status: components["schemas"]["CaseStatus"];
            /**
             * @example {
             *       "zh": "商标",
             *       "en": "Trade marks"
             *     }
             */
            field?: components["schemas"]["Wording"];
            lawyerName?: components["schemas"]["PersonName"];
            description: components["schemas"]["CaseText"];
            shareCount: components["schemas"]["Count"];
            /** @example 已收到，律师会与您联系。 */
            answer?: components["schemas"]["CaseText"];
            answeredAt?: components["schemas"]["Instant"];
            createdAt: components["schemas"]["Instant"];
            /** @example 2026-08-29T08:15:30.000Z */
            eraseAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        ContentKind: "news" | "banner" | "product" | "help" | "announcement" | "popUp" | "field";
        /** @enum {string} */
        ContentState: "live" | "draft" | "scheduled" | "ended";
        /** @example 示例标题 */
        Headline: string;
        /**
         * Format: multiline
         * @example 一两句话的摘要。
         */
        Teaser: string;
        /**
         * Format: multiline
         * @description Markdown, which may hold HTML.
         * @example **示例**正文。
         */
        RichText: string;
        /** @description A piece of the website, as the operator edits it. */
        Content: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["ContentKind"];
            number: components["schemas"]["ContentNumber"];
            state: components["schemas"]["ContentState"];
            titleZh?: components["schemas"]["Headline"];
            /** @example An example */
            titleEn?: components["schemas"]["Headline"];
            summaryZh?: components["schemas"]["Teaser"];
            summaryEn?: components["schemas"]["Teaser"];
            bodyZh?: components["schemas"]["RichText"];
            bodyEn?: components["schemas"]["RichText"];
            link?: components["schemas"]["SiteLink"];
            picture?: components["schemas"]["SitePicturePath"];
            place?: components["schemas"]["SitePlace"];
            topic?: components["schemas"]["HelpTopic"];
            emblem?: components["schemas"]["Emblem"];
            /** @example true */
            isPublished?: boolean;
            publishFrom?: components["schemas"]["Instant"];
            publishUntil?: components["schemas"]["Instant"];
            updatedAt: components["schemas"]["Instant"];
        };
        ContentList: {
            list: components["schemas"]["Content"][];
            total: components["schemas"]["Count"];
        };
        NewContent: {
            kind: components["schemas"]["ContentKind"];
            /** @description It needs a title in one language. A language that is left out shows the other. */
            titleZh?: components["schemas"]["Headline"];
            /** @example An example */
            titleEn?: components["schemas"]["Headline"];
            summaryZh?: components["schemas"]["Teaser"];
            summaryEn?: components["schemas"]["Teaser"];
            bodyZh?: components["schemas"]["RichText"];
            bodyEn?: components["schemas"]["RichText"];
            link?: components["schemas"]["SiteLink"];
            picture?: components["schemas"]["SitePicturePath"];
            /** @description A banner or a pop-up needs it. */
            place?: components["schemas"]["SitePlace"];
            /** @description A help article needs it. */
            topic?: components["schemas"]["HelpTopic"];
            emblem?: components["schemas"]["Emblem"];
            /** @example true */
            isPublished?: boolean;
            publishFrom?: components["schemas"]["Instant"];
            publishUntil?: components["schemas"]["Instant"];
        };
        /** @description What is left out is cleared. */
        ContentChanges: {
            /** @description It needs a title in one language. A language that is left out shows the other. */
            titleZh?: components["schemas"]["Headline"];
            /** @example An example */
            titleEn?: components["schemas"]["Headline"];
            summaryZh?: components["schemas"]["Teaser"];
            summaryEn?: components["schemas"]["Teaser"];
            bodyZh?: components["schemas"]["RichText"];
            bodyEn?: components["schemas"]["RichText"];
            link?: components["schemas"]["SiteLink"];
            picture?: components["schemas"]["SitePicturePath"];
            /** @description A banner or a pop-up needs it. */
            place?: components["schemas"]["SitePlace"];
            /** @description A help article needs it. */
            topic?: components["schemas"]["HelpTopic"];
            emblem?: components["schemas"]["Emblem"];
            /** @example true */
            isPublished?: boolean;
            publishFrom?: components["schemas"]["Instant"];
            publishUntil?: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        Direction: "up" | "down" | "first";
        ContentMove: {
            direction: components["schemas"]["Direction"];
        };
        SitePicture: {
            picture: components["schemas"]["SitePicturePath"];
        };
        /** @description A lawyer, as the operator edits it. */
        LawyerEntry: {
            id: components["schemas"]["Id"];
            state: components["schemas"]["ContentState"];
            name: components["schemas"]["PersonName"];
            firm: components["schemas"]["FirmName"];
            city: components["schemas"]["CityName"];
            practiceNo?: components["schemas"]["LawyerLicence"];
            fids: components["schemas"]["ContentNumber"][];
            picture?: components["schemas"]["SitePicturePath"];
            bodyZh?: components["schemas"]["RichText"];
            bodyEn?: components["schemas"]["RichText"];
            /** @example true */
            isPublished?: boolean;
            publishFrom?: components["schemas"]["Instant"];
            publishUntil?: components["schemas"]["Instant"];
            updatedAt: components["schemas"]["Instant"];
        };
        LawyerEntryList: {
            list: components["schemas"]["LawyerEntry"][];
            total: components["schemas"]["Count"];
        };
        /** @description In an edit, what is left out is cleared. */
        LawyerInput: {
            name: components["schemas"]["PersonName"];
            firm: components["schemas"]["FirmName"];
            city: components["schemas"]["CityName"];
            practiceNo?: components["schemas"]["LawyerLicence"];
            fids: components["schemas"]["ContentNumber"][];
            picture?: components["schemas"]["SitePicturePath"];
            bodyZh?: components["schemas"]["RichText"];
            bodyEn?: components["schemas"]["RichText"];
            /** @example true */
            isPublished?: boolean;
            publishFrom?: components["schemas"]["Instant"];
            publishUntil?: components["schemas"]["Instant"];
        };
        /** @description A case in the staff's queue. */
        LawCase: {
            id: components["schemas"]["Id"];
            status: components["schemas"]["CaseStatus"];
            name: components["schemas"]["PersonName"];
            phone: components["schemas"]["ContactPhone"];
            email?: components["schemas"]["CaseEmail"];
            /**
             * @example {
             *       "zh": "商标",
             *       "en": "Trade marks"
             *     }
             */
            field?: components["schemas"]["Wording"];
            city?: components["schemas"]["CityName"];
            lawyerName?: components["schemas"]["PersonName"];
            description: components["schemas"]["CaseText"];
            shareCount: components["schemas"]["Count"];
            /** @description Left out of the list. */
            shares?: components["schemas"]["Share"][];
            /** @example 已收到，律师会与您联系。 */
            answer?: components["schemas"]["CaseText"];
            answeredAt?: components["schemas"]["Instant"];
            createdAt: components["schemas"]["Instant"];
            /** @example 2026-08-29T08:15:30.000Z */
            eraseAt: components["schemas"]["Instant"];
        };
        LawCaseList: {
            list: components["schemas"]["LawCase"][];
            total: components["schemas"]["Count"];
        };
        CaseAnswer: {
            /** @example 已收到，律师会与您联系。 */
            answer: components["schemas"]["CaseText"];
        };
        EvidenceSealedEvent: {
            /** @constant */
            type: "evidence.sealed";
            timestamp: components["schemas"]["Instant"];
            data: components["schemas"]["Attestation"];
        };
        EvidenceFailedEvent: {
            /** @constant */
            type: "evidence.failed";
            timestamp: components["schemas"]["Instant"];
            data: components["schemas"]["Attestation"];
        };
        BatchFinishedEvent: {
            /** @constant */
            type: "batch.finished";
            timestamp: components["schemas"]["Instant"];
            data: components["schemas"]["Batch"];
        };
        IdentityReviewedEvent: {
            /** @constant */
            type: "identity.reviewed";
            timestamp: components["schemas"]["Instant"];
            data: {
                id: components["schemas"]["Id"];
                status: components["schemas"]["VerificationStatus"];
                /** @example 示例律师事务所 */
                legalName: string;
                reason?: components["schemas"]["Explanation"];
            };
        };
        JudicialMovedEvent: {
            /** @constant */
            type: "judicial.moved";
            timestamp: components["schemas"]["Instant"];
            data: components["schemas"]["JudicialOrder"];
        };
        MonitorFoundEvent: {
            /** @constant */
            type: "monitor.found";
            timestamp: components["schemas"]["Instant"];
            data: components["schemas"]["Finding"];
        };
        MonitorFailingEvent: {
            /** @constant */
            type: "monitor.failing";
            timestamp: components["schemas"]["Instant"];
            data: {
                monitor: components["schemas"]["Monitor"];
                problem: components["schemas"]["Text"];
            };
        };
        PingEvent: {
            /** @constant */
            type: "ping";
            timestamp: components["schemas"]["Instant"];
            data: {
                /** @description Of the webhook. */
                id: components["schemas"]["Id"];
            };
        };
        /** @description Its `type` says which. */
        WebhookMessage: components["schemas"]["EvidenceSealedEvent"] | components["schemas"]["EvidenceFailedEvent"] | components["schemas"]["BatchFinishedEvent"] | components["schemas"]["IdentityReviewedEvent"] | components["schemas"]["JudicialMovedEvent"] | components["schemas"]["MonitorFoundEvent"] | components["schemas"]["MonitorFailingEvent"] | components["schemas"]["PingEvent"];
    };
    responses: {
        /**
         * @description 400 invalid input, 401 not signed in, 402 cannot pay, 403 not allowed, 404 no such thing, 409 not in this state,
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
        /** @description 500 a fault of the server, 502 and 504 of an outside provider, 503 its database or store is away, 507 its disk is full. */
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
        page: components["schemas"]["Page"];
        pageSize: components["schemas"]["PageSize"];
        id: components["schemas"]["Id"];
        /** @description Repeating a request with the same key within a day returns the first reply and creates nothing more. */
        idempotencyKey: string;
        caseId: components["schemas"]["CaseId"];
        changedSince: components["schemas"]["ChangedSince"];
        idInQuery: components["schemas"]["Id"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Success = components['schemas']['Success'];
export type Id = components['schemas']['Id'];
export type LoginName = components['schemas']['LoginName'];
export type DisplayName = components['schemas']['DisplayName'];
export type Role = components['schemas']['Role'];
export type OperatorWay = components['schemas']['OperatorWay'];
export type Instant = components['schemas']['Instant'];
export type OperatorAccess = components['schemas']['OperatorAccess'];
export type Account = components['schemas']['Account'];
export type Fen = components['schemas']['Fen'];
export type FieldError = components['schemas']['FieldError'];
export type Failure = components['schemas']['Failure'];
export type MaskedPhone = components['schemas']['MaskedPhone'];
export type BindingProvider = components['schemas']['BindingProvider'];
export type Binding = components['schemas']['Binding'];
export type Profile = components['schemas']['Profile'];
export type Renaming = components['schemas']['Renaming'];
export type Ticket = components['schemas']['Ticket'];
export type SentCode = components['schemas']['SentCode'];
export type Phone = components['schemas']['Phone'];
export type PhoneNumber = components['schemas']['PhoneNumber'];
export type Digits = components['schemas']['Digits'];
export type Password = components['schemas']['Password'];
export type PhoneBinding = components['schemas']['PhoneBinding'];
export type ThirdParty = components['schemas']['ThirdParty'];
export type BindingStart = components['schemas']['BindingStart'];
export type OutsideLink = components['schemas']['OutsideLink'];
export type ProviderAnswer = components['schemas']['ProviderAnswer'];
export type ProviderChoice = components['schemas']['ProviderChoice'];
export type AuthenticatorCode = components['schemas']['AuthenticatorCode'];
export type Confirmation = components['schemas']['Confirmation'];
export type SecondFactorSecret = components['schemas']['SecondFactorSecret'];
export type SortType = components['schemas']['SortType'];
export type Page = components['schemas']['Page'];
export type PageSize = components['schemas']['PageSize'];
export type SignInWay = components['schemas']['SignInWay'];
export type ActiveLogin = components['schemas']['ActiveLogin'];
export type Count = components['schemas']['Count'];
export type ActiveLoginList = components['schemas']['ActiveLoginList'];
export type NewSubAccount = components['schemas']['NewSubAccount'];
export type IssuedPassword = components['schemas']['IssuedPassword'];
export type Keywords = components['schemas']['Keywords'];
export type AccountStatus = components['schemas']['AccountStatus'];
export type Member = components['schemas']['Member'];
export type MemberList = components['schemas']['MemberList'];
export type SubAccountReset = components['schemas']['SubAccountReset'];
export type SwitchTarget = components['schemas']['SwitchTarget'];
export type SwitchTargetList = components['schemas']['SwitchTargetList'];
export type Scope = components['schemas']['Scope'];
export type Name = components['schemas']['Name'];
export type ApiKey = components['schemas']['ApiKey'];
export type ApiKeyList = components['schemas']['ApiKeyList'];
export type NewApiKey = components['schemas']['NewApiKey'];
export type IssuedKey = components['schemas']['IssuedKey'];
export type PageLink = components['schemas']['PageLink'];
export type Invitation = components['schemas']['Invitation'];
export type Friend = components['schemas']['Friend'];
export type FriendList = components['schemas']['FriendList'];
export type AgreementKind = components['schemas']['AgreementKind'];
export type Digest = components['schemas']['Digest'];
export type Text = components['schemas']['Text'];
export type Agreement = components['schemas']['Agreement'];
export type AgreementList = components['schemas']['AgreementList'];
export type Binary = components['schemas']['Binary'];
export type ShortLink = components['schemas']['ShortLink'];
export type Closure = components['schemas']['Closure'];
export type Recipient = components['schemas']['Recipient'];
export type ContactPhone = components['schemas']['ContactPhone'];
export type RegionId = components['schemas']['RegionId'];
export type Street = components['schemas']['Street'];
export type Address = components['schemas']['Address'];
export type AddressList = components['schemas']['AddressList'];
export type AddressInput = components['schemas']['AddressInput'];
export type Region = components['schemas']['Region'];
export type RegionList = components['schemas']['RegionList'];
export type Overview = components['schemas']['Overview'];
export type AssignableRole = components['schemas']['AssignableRole'];
export type NewAccount = components['schemas']['NewAccount'];
export type AccountChanges = components['schemas']['AccountChanges'];
export type AccountReset = components['schemas']['AccountReset'];
export type NamedAccount = components['schemas']['NamedAccount'];
export type PreservationNumber = components['schemas']['PreservationNumber'];
export type Explanation = components['schemas']['Explanation'];
export type EvidenceOpening = components['schemas']['EvidenceOpening'];
export type OpenedEvidence = components['schemas']['OpenedEvidence'];
export type AuditEvent = components['schemas']['AuditEvent'];
export type AuditEventList = components['schemas']['AuditEventList'];
export type FailedJob = components['schemas']['FailedJob'];
export type FailedJobList = components['schemas']['FailedJobList'];
export type IntegrityCursor = components['schemas']['IntegrityCursor'];
export type IntegrityRequest = components['schemas']['IntegrityRequest'];
export type IntegrityCounts = components['schemas']['IntegrityCounts'];
export type IntegrityFault = components['schemas']['IntegrityFault'];
export type IntegritySlice = components['schemas']['IntegritySlice'];
export type Damage = components['schemas']['Damage'];
export type DamageList = components['schemas']['DamageList'];
export type Scrub = components['schemas']['Scrub'];
export type CheckupFinding = components['schemas']['CheckupFinding'];
export type Checkup = components['schemas']['Checkup'];
export type CaseId = components['schemas']['CaseId'];
export type ChangedSince = components['schemas']['ChangedSince'];
export type PartSize = components['schemas']['PartSize'];
export type ExhibitForm = components['schemas']['ExhibitForm'];
export type PageKey = components['schemas']['PageKey'];
export type MarkKind = components['schemas']['MarkKind'];
export type Fraction = components['schemas']['Fraction'];
export type Area = components['schemas']['Area'];
export type Mark = components['schemas']['Mark'];
export type Exhibit = components['schemas']['Exhibit'];
export type Compared = components['schemas']['Compared'];
export type Comparison = components['schemas']['Comparison'];
export type Bytes = components['schemas']['Bytes'];
export type Bundle = components['schemas']['Bundle'];
export type BundleList = components['schemas']['BundleList'];
export type BundleInput = components['schemas']['BundleInput'];
export type ExhibitIds = components['schemas']['ExhibitIds'];
export type ExhibitState = components['schemas']['ExhibitState'];
export type EvidenceType = components['schemas']['EvidenceType'];
export type ExhibitVideo = components['schemas']['ExhibitVideo'];
export type ExhibitCheck = components['schemas']['ExhibitCheck'];
export type ExhibitCheckList = components['schemas']['ExhibitCheckList'];
export type StillNote = components['schemas']['StillNote'];
export type ExhibitPage = components['schemas']['ExhibitPage'];
export type ExhibitPageList = components['schemas']['ExhibitPageList'];
export type StillKey = components['schemas']['StillKey'];
export type NotedStill = components['schemas']['NotedStill'];
export type NotedStillList = components['schemas']['NotedStillList'];
export type NotedStillInput = components['schemas']['NotedStillInput'];
export type IssuedDocument = components['schemas']['IssuedDocument'];
export type IssuedDocumentList = components['schemas']['IssuedDocumentList'];
export type BundleNumber = components['schemas']['BundleNumber'];
export type BuildStatus = components['schemas']['BuildStatus'];
export type PageNumber = components['schemas']['PageNumber'];
export type BundlePath = components['schemas']['BundlePath'];
export type BuiltExhibit = components['schemas']['BuiltExhibit'];
export type BundleFileRole = components['schemas']['BundleFileRole'];
export type BundleFile = components['schemas']['BundleFile'];
export type BundleContents = components['schemas']['BundleContents'];
export type BundleEdition = components['schemas']['BundleEdition'];
export type BundleEditionList = components['schemas']['BundleEditionList'];
export type NewBundleEdition = components['schemas']['NewBundleEdition'];
export type ShareStatus = components['schemas']['ShareStatus'];
export type ExtractionCode = components['schemas']['ExtractionCode'];
export type Share = components['schemas']['Share'];
export type ShareList = components['schemas']['ShareList'];
export type NewBundleShare = components['schemas']['NewBundleShare'];
export type Pass = components['schemas']['Pass'];
export type PublicBundle = components['schemas']['PublicBundle'];
export type SharedBundle = components['schemas']['SharedBundle'];
export type TypedBundleReference = components['schemas']['TypedBundleReference'];
export type PublicBundleList = components['schemas']['PublicBundleList'];
export type CaptureType = components['schemas']['CaptureType'];
export type Label = components['schemas']['Label'];
export type Labels = components['schemas']['Labels'];
export type Remark = components['schemas']['Remark'];
export type OnBehalfOf = components['schemas']['OnBehalfOf'];
export type Device = components['schemas']['Device'];
export type Open = components['schemas']['Open'];
export type ExternalId = components['schemas']['ExternalId'];
export type NewCaptures = components['schemas']['NewCaptures'];
export type Method = components['schemas']['Method'];
export type Status = components['schemas']['Status'];
export type Stage = components['schemas']['Stage'];
export type Outcome = components['schemas']['Outcome'];
export type Warning = components['schemas']['Warning'];
export type PageKind = components['schemas']['PageKind'];
export type Following = components['schemas']['Following'];
export type Extracted = components['schemas']['Extracted'];
export type Place = components['schemas']['Place'];
export type CaseAccess = components['schemas']['CaseAccess'];
export type CaseMention = components['schemas']['CaseMention'];
export type SearchHit = components['schemas']['SearchHit'];
export type Attestation = components['schemas']['Attestation'];
export type AttestationList = components['schemas']['AttestationList'];
export type AttestationId = components['schemas']['AttestationId'];
export type FileName = components['schemas']['FileName'];
export type FileRole = components['schemas']['FileRole'];
export type StoredFile = components['schemas']['StoredFile'];
export type Screenshot = components['schemas']['Screenshot'];
export type ScreenshotList = components['schemas']['ScreenshotList'];
export type ScreenshotQuery = components['schemas']['ScreenshotQuery'];
export type FeedbackReason = components['schemas']['FeedbackReason'];
export type FeedbackText = components['schemas']['FeedbackText'];
export type NewFeedback = components['schemas']['NewFeedback'];
export type Feedback = components['schemas']['Feedback'];
export type FeedbackList = components['schemas']['FeedbackList'];
export type FeedbackAnswer = components['schemas']['FeedbackAnswer'];
export type ActivityQuery = components['schemas']['ActivityQuery'];
export type Activity = components['schemas']['Activity'];
export type RowCase = components['schemas']['RowCase'];
export type ImportRow = components['schemas']['ImportRow'];
export type SkippedRow = components['schemas']['SkippedRow'];
export type ImportCase = components['schemas']['ImportCase'];
export type Import = components['schemas']['Import'];
export type NewBatch = components['schemas']['NewBatch'];
export type BatchStatus = components['schemas']['BatchStatus'];
export type BatchAction = components['schemas']['BatchAction'];
export type Batch = components['schemas']['Batch'];
export type Search = components['schemas']['Search'];
export type BatchList = components['schemas']['BatchList'];
export type RowState = components['schemas']['RowState'];
export type AttestationQuery = components['schemas']['AttestationQuery'];
export type SkippedRowList = components['schemas']['SkippedRowList'];
export type ClientKind = components['schemas']['ClientKind'];
export type ClientName = components['schemas']['ClientName'];
export type ClientPaper = components['schemas']['ClientPaper'];
export type CaseClient = components['schemas']['CaseClient'];
export type CaseClientList = components['schemas']['CaseClientList'];
export type CaseClientInput = components['schemas']['CaseClientInput'];
export type FirmMember = components['schemas']['FirmMember'];
export type FirmMemberList = components['schemas']['FirmMemberList'];
export type CaseFileStatus = components['schemas']['CaseFileStatus'];
export type CaseMember = components['schemas']['CaseMember'];
export type CaseFile = components['schemas']['CaseFile'];
export type CaseFileList = components['schemas']['CaseFileList'];
export type CaseFileInput = components['schemas']['CaseFileInput'];
export type LabelToCase = components['schemas']['LabelToCase'];
export type Expense = components['schemas']['Expense'];
export type CaseTotals = components['schemas']['CaseTotals'];
export type Attention = components['schemas']['Attention'];
export type AttestationChanges = components['schemas']['AttestationChanges'];
export type UploadedFile = components['schemas']['UploadedFile'];
export type UploadType = components['schemas']['UploadType'];
export type NewFileAttestations = components['schemas']['NewFileAttestations'];
export type TypedDigest = components['schemas']['TypedDigest'];
export type NewDigestAttestation = components['schemas']['NewDigestAttestation'];
export type DeviceText = components['schemas']['DeviceText'];
export type Position = components['schemas']['Position'];
export type BrowserClaims = components['schemas']['BrowserClaims'];
export type Claims = components['schemas']['Claims'];
export type ObservationResult = components['schemas']['ObservationResult'];
export type Observation = components['schemas']['Observation'];
export type Observations = components['schemas']['Observations'];
export type Origin = components['schemas']['Origin'];
export type IndependentParties = components['schemas']['IndependentParties'];
export type PartyKind = components['schemas']['PartyKind'];
export type OutsideProof = components['schemas']['OutsideProof'];
export type Proof = components['schemas']['Proof'];
export type CustodyAction = components['schemas']['CustodyAction'];
export type CustodyEvent = components['schemas']['CustodyEvent'];
export type AttestationDetail = components['schemas']['AttestationDetail'];
export type LabelChange = components['schemas']['LabelChange'];
export type LabelList = components['schemas']['LabelList'];
export type DownloadList = components['schemas']['DownloadList'];
export type CertificateContent = components['schemas']['CertificateContent'];
export type Certificate = components['schemas']['Certificate'];
export type SigningCertificate = components['schemas']['SigningCertificate'];
export type LogKey = components['schemas']['LogKey'];
export type Signatures = components['schemas']['Signatures'];
export type PartNumber = components['schemas']['PartNumber'];
export type Part = components['schemas']['Part'];
export type PartList = components['schemas']['PartList'];
export type PartCount = components['schemas']['PartCount'];
export type PartsDigest = components['schemas']['PartsDigest'];
export type Joining = components['schemas']['Joining'];
export type ExtensionContext = components['schemas']['ExtensionContext'];
export type WalledBatch = components['schemas']['WalledBatch'];
export type WalledBatchList = components['schemas']['WalledBatchList'];
export type CaptureCode = components['schemas']['CaptureCode'];
export type HolderCaptureEnd = components['schemas']['HolderCaptureEnd'];
export type HolderCapture = components['schemas']['HolderCapture'];
export type GuidedScene = components['schemas']['GuidedScene'];
export type GuidedStatus = components['schemas']['GuidedStatus'];
export type GuidedVerdict = components['schemas']['GuidedVerdict'];
export type GuidedRecording = components['schemas']['GuidedRecording'];
export type GuidedRecordingList = components['schemas']['GuidedRecordingList'];
export type NewGuidedRecording = components['schemas']['NewGuidedRecording'];
export type GuidedRecordingDetail = components['schemas']['GuidedRecordingDetail'];
export type TickedSteps = components['schemas']['TickedSteps'];
export type CodePhase = components['schemas']['CodePhase'];
export type Guide = components['schemas']['Guide'];
export type GuidedCode = components['schemas']['GuidedCode'];
export type GuidedFile = components['schemas']['GuidedFile'];
export type GuidedUpload = components['schemas']['GuidedUpload'];
export type Attachment = components['schemas']['Attachment'];
export type VerificationMethod = components['schemas']['VerificationMethod'];
export type VerificationStatus = components['schemas']['VerificationStatus'];
export type LegalName = components['schemas']['LegalName'];
export type Gender = components['schemas']['Gender'];
export type Verification = components['schemas']['Verification'];
export type IdentityInfo = components['schemas']['IdentityInfo'];
export type CertifyStatus = components['schemas']['CertifyStatus'];
export type IdentityState = components['schemas']['IdentityState'];
export type IdentityNumber = components['schemas']['IdentityNumber'];
export type CardApplication = components['schemas']['CardApplication'];
export type CardUpload = components['schemas']['CardUpload'];
export type CreditCode = components['schemas']['CreditCode'];
export type EnterpriseApplication = components['schemas']['EnterpriseApplication'];
export type Person = components['schemas']['Person'];
export type VerificationList = components['schemas']['VerificationList'];
export type RevealedVerification = components['schemas']['RevealedVerification'];
export type Refusal = components['schemas']['Refusal'];
export type BuyerKind = components['schemas']['BuyerKind'];
export type InvoiceType = components['schemas']['InvoiceType'];
export type InvoiceHeader = components['schemas']['InvoiceHeader'];
export type InvoiceHeaderList = components['schemas']['InvoiceHeaderList'];
export type InvoiceHeaderInput = components['schemas']['InvoiceHeaderInput'];
export type InvoiceApplication = components['schemas']['InvoiceApplication'];
export type InvoiceStatus = components['schemas']['InvoiceStatus'];
export type InvoiceNumber = components['schemas']['InvoiceNumber'];
export type Invoice = components['schemas']['Invoice'];
export type InvoiceQuery = components['schemas']['InvoiceQuery'];
export type InvoiceList = components['schemas']['InvoiceList'];
export type Reapplication = components['schemas']['Reapplication'];
export type InvoiceIssue = components['schemas']['InvoiceIssue'];
export type InvoiceReversal = components['schemas']['InvoiceReversal'];
export type JudicialService = components['schemas']['JudicialService'];
export type OfficeKind = components['schemas']['OfficeKind'];
export type ShortText = components['schemas']['ShortText'];
export type Percent = components['schemas']['Percent'];
export type Office = components['schemas']['Office'];
export type Day = components['schemas']['Day'];
export type ServiceTerms = components['schemas']['ServiceTerms'];
export type ServiceTermsList = components['schemas']['ServiceTermsList'];
export type Questions = components['schemas']['Questions'];
export type LongProse = components['schemas']['LongProse'];
export type MatterTemplate = components['schemas']['MatterTemplate'];
export type MatterTemplateList = components['schemas']['MatterTemplateList'];
export type OrderEvidence = components['schemas']['OrderEvidence'];
export type Material = components['schemas']['Material'];
export type Materials = components['schemas']['Materials'];
export type Answer = components['schemas']['Answer'];
export type DeliveryWay = components['schemas']['DeliveryWay'];
export type Amount = components['schemas']['Amount'];
export type Application = components['schemas']['Application'];
export type OrderNumber = components['schemas']['OrderNumber'];
export type JudicialStatus = components['schemas']['JudicialStatus'];
export type RegisterNumber = components['schemas']['RegisterNumber'];
export type JudicialOrder = components['schemas']['JudicialOrder'];
export type Version = components['schemas']['Version'];
export type JudicialMove = components['schemas']['JudicialMove'];
export type Prose = components['schemas']['Prose'];
export type FormKind = components['schemas']['FormKind'];
export type DocumentKind = components['schemas']['DocumentKind'];
export type OrderDocument = components['schemas']['OrderDocument'];
export type OrderEvent = components['schemas']['OrderEvent'];
export type JudicialFacts = components['schemas']['JudicialFacts'];
export type JudicialOrderDetail = components['schemas']['JudicialOrderDetail'];
export type JudicialOrderList = components['schemas']['JudicialOrderList'];
export type PurchaseStep = components['schemas']['PurchaseStep'];
export type CheckVerdict = components['schemas']['CheckVerdict'];
export type CheckLine = components['schemas']['CheckLine'];
export type OrderItem = components['schemas']['OrderItem'];
export type OrderItemList = components['schemas']['OrderItemList'];
export type OrderChoice = components['schemas']['OrderChoice'];
export type OrderOffice = components['schemas']['OrderOffice'];
export type Path = components['schemas']['Path'];
export type FormLinks = components['schemas']['FormLinks'];
export type PngData = components['schemas']['PngData'];
export type SealImage = components['schemas']['SealImage'];
export type OrderSignature = components['schemas']['OrderSignature'];
export type OnlineMethod = components['schemas']['OnlineMethod'];
export type PayMethod = components['schemas']['PayMethod'];
export type OrderStatus = components['schemas']['OrderStatus'];
export type Order = components['schemas']['Order'];
export type OrderVersion = components['schemas']['OrderVersion'];
export type Supplement = components['schemas']['Supplement'];
export type OrderNote = components['schemas']['OrderNote'];
export type Colleague = components['schemas']['Colleague'];
export type ColleagueList = components['schemas']['ColleagueList'];
export type Acceptance = components['schemas']['Acceptance'];
export type Assignment = components['schemas']['Assignment'];
export type OrderReason = components['schemas']['OrderReason'];
export type ListPrice = components['schemas']['ListPrice'];
export type OrderRefusal = components['schemas']['OrderRefusal'];
export type StepRecord = components['schemas']['StepRecord'];
export type Draft = components['schemas']['Draft'];
export type Cosignature = components['schemas']['Cosignature'];
export type Dispatch = components['schemas']['Dispatch'];
export type MatterTemplateInput = components['schemas']['MatterTemplateInput'];
export type OfficeList = components['schemas']['OfficeList'];
export type OfficeInput = components['schemas']['OfficeInput'];
export type Pem = components['schemas']['Pem'];
export type OfficeKey = components['schemas']['OfficeKey'];
export type CalendarDay = components['schemas']['CalendarDay'];
export type CalendarDayList = components['schemas']['CalendarDayList'];
export type CalendarChange = components['schemas']['CalendarChange'];
export type CourtFacts = components['schemas']['CourtFacts'];
export type KeyPurpose = components['schemas']['KeyPurpose'];
export type SigningKeyInfo = components['schemas']['SigningKeyInfo'];
export type SigningKeyList = components['schemas']['SigningKeyList'];
export type KeyRotation = components['schemas']['KeyRotation'];
export type KeyImport = components['schemas']['KeyImport'];
export type NewProcess = components['schemas']['NewProcess'];
export type Seconds = components['schemas']['Seconds'];
export type ProcessTime = components['schemas']['ProcessTime'];
export type Operator = components['schemas']['Operator'];
export type SceneType = components['schemas']['SceneType'];
export type RecordingStart = components['schemas']['RecordingStart'];
export type RecordingInterruption = components['schemas']['RecordingInterruption'];
export type RecordingEnd = components['schemas']['RecordingEnd'];
export type BindingCode = components['schemas']['BindingCode'];
export type Recorder = components['schemas']['Recorder'];
export type RecorderList = components['schemas']['RecorderList'];
export type DeviceBinding = components['schemas']['DeviceBinding'];
export type DeviceKey = components['schemas']['DeviceKey'];
export type DeviceTime = components['schemas']['DeviceTime'];
export type Nonce = components['schemas']['Nonce'];
export type DeviceSignature = components['schemas']['DeviceSignature'];
export type DeviceRegistration = components['schemas']['DeviceRegistration'];
export type DeviceModified = components['schemas']['DeviceModified'];
export type DeviceReceipt = components['schemas']['DeviceReceipt'];
export type ChainMode = components['schemas']['ChainMode'];
export type ExplorerUrl = components['schemas']['ExplorerUrl'];
export type ChainInfo = components['schemas']['ChainInfo'];
export type TrustFile = components['schemas']['TrustFile'];
export type LogEntry = components['schemas']['LogEntry'];
export type LogEntryList = components['schemas']['LogEntryList'];
export type Checkpoint = components['schemas']['Checkpoint'];
export type CheckpointList = components['schemas']['CheckpointList'];
export type InclusionProof = components['schemas']['InclusionProof'];
export type ConsistencyProof = components['schemas']['ConsistencyProof'];
export type OutsideParty = components['schemas']['OutsideParty'];
export type ConflictKind = components['schemas']['ConflictKind'];
export type LogConflict = components['schemas']['LogConflict'];
export type Witnessing = components['schemas']['Witnessing'];
export type Independence = components['schemas']['Independence'];
export type AwaitedTimestamps = components['schemas']['AwaitedTimestamps'];
export type Service = components['schemas']['Service'];
export type ServiceChoice = components['schemas']['ServiceChoice'];
export type Price = components['schemas']['Price'];
export type Quantity = components['schemas']['Quantity'];
export type ValidDays = components['schemas']['ValidDays'];
export type Offer = components['schemas']['Offer'];
export type PriceRules = components['schemas']['PriceRules'];
export type PriceList = components['schemas']['PriceList'];
export type QuoteItem = components['schemas']['QuoteItem'];
export type QuoteRequest = components['schemas']['QuoteRequest'];
export type Quote = components['schemas']['Quote'];
export type Trade = components['schemas']['Trade'];
export type Balance = components['schemas']['Balance'];
export type OwnedPackage = components['schemas']['OwnedPackage'];
export type OwnedPackageList = components['schemas']['OwnedPackageList'];
export type PackagePurchase = components['schemas']['PackagePurchase'];
export type Movement = components['schemas']['Movement'];
export type StatementLine = components['schemas']['StatementLine'];
export type StatementLineList = components['schemas']['StatementLineList'];
export type ChargeStatus = components['schemas']['ChargeStatus'];
export type Charge = components['schemas']['Charge'];
export type ChargeList = components['schemas']['ChargeList'];
export type MonthlySpending = components['schemas']['MonthlySpending'];
export type MonthlySpendingList = components['schemas']['MonthlySpendingList'];
export type SpendingLimit = components['schemas']['SpendingLimit'];
export type SpendingLimitList = components['schemas']['SpendingLimitList'];
export type LimitChange = components['schemas']['LimitChange'];
export type RechargeMethod = components['schemas']['RechargeMethod'];
export type RechargeWays = components['schemas']['RechargeWays'];
export type OrderList = components['schemas']['OrderList'];
export type Recharge = components['schemas']['Recharge'];
export type WechatAnswer = components['schemas']['WechatAnswer'];
export type WechatPayRequest = components['schemas']['WechatPayRequest'];
export type PhonePayment = components['schemas']['PhonePayment'];
export type RefundRequest = components['schemas']['RefundRequest'];
export type RefundStatus = components['schemas']['RefundStatus'];
export type Refund = components['schemas']['Refund'];
export type RefundList = components['schemas']['RefundList'];
export type PlatformId = components['schemas']['PlatformId'];
export type PriceChange = components['schemas']['PriceChange'];
export type OfferList = components['schemas']['OfferList'];
export type OfferInput = components['schemas']['OfferInput'];
export type OfferChanges = components['schemas']['OfferChanges'];
export type TransferConfirmation = components['schemas']['TransferConfirmation'];
export type Book = components['schemas']['Book'];
export type BookCheck = components['schemas']['BookCheck'];
export type Reconciliation = components['schemas']['Reconciliation'];
export type PageBudget = components['schemas']['PageBudget'];
export type MonitoringOptions = components['schemas']['MonitoringOptions'];
export type MonitorType = components['schemas']['MonitorType'];
export type MonitorStatus = components['schemas']['MonitorStatus'];
export type MonitorQuery = components['schemas']['MonitorQuery'];
export type CheckInterval = components['schemas']['CheckInterval'];
export type PageAddress = components['schemas']['PageAddress'];
export type Selector = components['schemas']['Selector'];
export type Rules = components['schemas']['Rules'];
export type Sources = components['schemas']['Sources'];
export type SearchKeywords = components['schemas']['SearchKeywords'];
export type Monitor = components['schemas']['Monitor'];
export type MonitorList = components['schemas']['MonitorList'];
export type WatchableQuery = components['schemas']['WatchableQuery'];
export type Months = components['schemas']['Months'];
export type NewWebsiteMonitor = components['schemas']['NewWebsiteMonitor'];
export type ArticleText = components['schemas']['ArticleText'];
export type NewArticleMonitor = components['schemas']['NewArticleMonitor'];
export type NewPictureMonitor = components['schemas']['NewPictureMonitor'];
export type MonitorChanges = components['schemas']['MonitorChanges'];
export type Excerpt = components['schemas']['Excerpt'];
export type MonitorContent = components['schemas']['MonitorContent'];
export type MonitorExtension = components['schemas']['MonitorExtension'];
export type RunResult = components['schemas']['RunResult'];
export type Coverage = components['schemas']['Coverage'];
export type MonitorRun = components['schemas']['MonitorRun'];
export type MonitorRunList = components['schemas']['MonitorRunList'];
export type FindingQuery = components['schemas']['FindingQuery'];
export type FindingKind = components['schemas']['FindingKind'];
export type Passage = components['schemas']['Passage'];
export type Percentage = components['schemas']['Percentage'];
export type Finding = components['schemas']['Finding'];
export type FindingList = components['schemas']['FindingList'];
export type FindingSide = components['schemas']['FindingSide'];
export type FindingChoice = components['schemas']['FindingChoice'];
export type MessageKind = components['schemas']['MessageKind'];
export type MessageQuery = components['schemas']['MessageQuery'];
export type Message = components['schemas']['Message'];
export type MessageList = components['schemas']['MessageList'];
export type MessageChoice = components['schemas']['MessageChoice'];
export type UnreadCount = components['schemas']['UnreadCount'];
export type Email = components['schemas']['Email'];
export type Mailbox = components['schemas']['Mailbox'];
export type EmailBinding = components['schemas']['EmailBinding'];
export type EmailAddress = components['schemas']['EmailAddress'];
export type WebhookUrl = components['schemas']['WebhookUrl'];
export type WebhookEvent = components['schemas']['WebhookEvent'];
export type DeliveryStatus = components['schemas']['DeliveryStatus'];
export type Webhook = components['schemas']['Webhook'];
export type WebhookList = components['schemas']['WebhookList'];
export type WebhookSettings = components['schemas']['WebhookSettings'];
export type WebhookSecret = components['schemas']['WebhookSecret'];
export type Delivery = components['schemas']['Delivery'];
export type DeliveryList = components['schemas']['DeliveryList'];
export type BasicInfo = components['schemas']['BasicInfo'];
export type PicturePath = components['schemas']['PicturePath'];
export type BrandingFiles = components['schemas']['BrandingFiles'];
export type NamedPicture = components['schemas']['NamedPicture'];
export type Contact = components['schemas']['Contact'];
export type Dictionary = components['schemas']['Dictionary'];
export type PlatformTitle = components['schemas']['PlatformTitle'];
export type PlatformName = components['schemas']['PlatformName'];
export type EntryKey = components['schemas']['EntryKey'];
export type DictionaryGroup = components['schemas']['DictionaryGroup'];
export type EntryKind = components['schemas']['EntryKind'];
export type DictionaryEntry = components['schemas']['DictionaryEntry'];
export type EntryChange = components['schemas']['EntryChange'];
export type EntryChanges = components['schemas']['EntryChanges'];
export type DictionaryQuery = components['schemas']['DictionaryQuery'];
export type DictionaryEntryList = components['schemas']['DictionaryEntryList'];
export type Hostname = components['schemas']['Hostname'];
export type PublicUrl = components['schemas']['PublicUrl'];
export type Platform = components['schemas']['Platform'];
export type PlatformList = components['schemas']['PlatformList'];
export type NewPlatform = components['schemas']['NewPlatform'];
export type PlatformChanges = components['schemas']['PlatformChanges'];
export type SignInStep = components['schemas']['SignInStep'];
export type SignInResult = components['schemas']['SignInResult'];
export type PublicRecord = components['schemas']['PublicRecord'];
export type PublicRecordList = components['schemas']['PublicRecordList'];
export type CertificateSigners = components['schemas']['CertificateSigners'];
export type FileDigests = components['schemas']['FileDigests'];
export type CopyStatus = components['schemas']['CopyStatus'];
export type BlockKind = components['schemas']['BlockKind'];
export type CopyBlock = components['schemas']['CopyBlock'];
export type FileClaims = components['schemas']['FileClaims'];
export type ReadingCopy = components['schemas']['ReadingCopy'];
export type OwnCopy = components['schemas']['OwnCopy'];
export type SelectionFilter = components['schemas']['SelectionFilter'];
export type NewSelection = components['schemas']['NewSelection'];
export type Selection = components['schemas']['Selection'];
export type SelectionContents = components['schemas']['SelectionContents'];
export type BulkVerb = components['schemas']['BulkVerb'];
export type BulkAction = components['schemas']['BulkAction'];
export type BulkActionList = components['schemas']['BulkActionList'];
export type NewBulkAction = components['schemas']['NewBulkAction'];
export type NewShare = components['schemas']['NewShare'];
export type NewCollectionShare = components['schemas']['NewCollectionShare'];
export type Disclosure = components['schemas']['Disclosure'];
export type ShareRequest = components['schemas']['ShareRequest'];
export type SharedEvidence = components['schemas']['SharedEvidence'];
export type SharedCollection = components['schemas']['SharedCollection'];
export type ShareView = components['schemas']['ShareView'];
export type SharePass = components['schemas']['SharePass'];
export type SmsChannel = components['schemas']['SmsChannel'];
export type SignInWays = components['schemas']['SignInWays'];
export type SignIn = components['schemas']['SignIn'];
export type SecondFactor = components['schemas']['SecondFactor'];
export type HeaderToken = components['schemas']['HeaderToken'];
export type CodePurpose = components['schemas']['CodePurpose'];
export type NewPassword = components['schemas']['NewPassword'];
export type PasswordChange = components['schemas']['PasswordChange'];
export type PasswordReset = components['schemas']['PasswordReset'];
export type InvitationCode = components['schemas']['InvitationCode'];
export type Agreed = components['schemas']['Agreed'];
export type Registration = components['schemas']['Registration'];
export type Registered = components['schemas']['Registered'];
export type ThirdPartyRegistration = components['schemas']['ThirdPartyRegistration'];
export type BridgeTicket = components['schemas']['BridgeTicket'];
export type QrSignIn = components['schemas']['QrSignIn'];
export type QrState = components['schemas']['QrState'];
export type QrProgress = components['schemas']['QrProgress'];
export type QrAnswer = components['schemas']['QrAnswer'];
export type QrRequester = components['schemas']['QrRequester'];
export type SitePlace = components['schemas']['SitePlace'];
export type ContentNumber = components['schemas']['ContentNumber'];
export type Wording = components['schemas']['Wording'];
export type SafeHtml = components['schemas']['SafeHtml'];
export type SiteLink = components['schemas']['SiteLink'];
export type SitePicturePath = components['schemas']['SitePicturePath'];
export type HelpTopic = components['schemas']['HelpTopic'];
export type Emblem = components['schemas']['Emblem'];
export type Article = components['schemas']['Article'];
export type ArticleList = components['schemas']['ArticleList'];
export type ArticleQuery = components['schemas']['ArticleQuery'];
export type SiteFigures = components['schemas']['SiteFigures'];
export type DuePopUp = components['schemas']['DuePopUp'];
export type CityName = components['schemas']['CityName'];
export type LawyerQuery = components['schemas']['LawyerQuery'];
export type PersonName = components['schemas']['PersonName'];
export type FirmName = components['schemas']['FirmName'];
export type LawyerLicence = components['schemas']['LawyerLicence'];
export type PracticeField = components['schemas']['PracticeField'];
export type Lawyer = components['schemas']['Lawyer'];
export type LawyerList = components['schemas']['LawyerList'];
export type PracticeFieldList = components['schemas']['PracticeFieldList'];
export type City = components['schemas']['City'];
export type CityList = components['schemas']['CityList'];
export type LawyerDetail = components['schemas']['LawyerDetail'];
export type CaseEmail = components['schemas']['CaseEmail'];
export type CaseText = components['schemas']['CaseText'];
export type NewCase = components['schemas']['NewCase'];
export type CaseReceipt = components['schemas']['CaseReceipt'];
export type CaseKey = components['schemas']['CaseKey'];
export type CaseStatus = components['schemas']['CaseStatus'];
export type SentCase = components['schemas']['SentCase'];
export type ContentKind = components['schemas']['ContentKind'];
export type ContentState = components['schemas']['ContentState'];
export type Headline = components['schemas']['Headline'];
export type Teaser = components['schemas']['Teaser'];
export type RichText = components['schemas']['RichText'];
export type Content = components['schemas']['Content'];
export type ContentList = components['schemas']['ContentList'];
export type NewContent = components['schemas']['NewContent'];
export type ContentChanges = components['schemas']['ContentChanges'];
export type Direction = components['schemas']['Direction'];
export type ContentMove = components['schemas']['ContentMove'];
export type SitePicture = components['schemas']['SitePicture'];
export type LawyerEntry = components['schemas']['LawyerEntry'];
export type LawyerEntryList = components['schemas']['LawyerEntryList'];
export type LawyerInput = components['schemas']['LawyerInput'];
export type LawCase = components['schemas']['LawCase'];
export type LawCaseList = components['schemas']['LawCaseList'];
export type CaseAnswer = components['schemas']['CaseAnswer'];
export type EvidenceSealedEvent = components['schemas']['EvidenceSealedEvent'];
export type EvidenceFailedEvent = components['schemas']['EvidenceFailedEvent'];
export type BatchFinishedEvent = components['schemas']['BatchFinishedEvent'];
export type IdentityReviewedEvent = components['schemas']['IdentityReviewedEvent'];
export type JudicialMovedEvent = components['schemas']['JudicialMovedEvent'];
export type MonitorFoundEvent = components['schemas']['MonitorFoundEvent'];
export type MonitorFailingEvent = components['schemas']['MonitorFailingEvent'];
export type PingEvent = components['schemas']['PingEvent'];
export type WebhookMessage = components['schemas']['WebhookMessage'];
export type ResponseRefused = components['responses']['Refused'];
export type ResponseFailed = components['responses']['Failed'];
export type ResponseDone = components['responses']['Done'];
export type ParameterNotaryId = components['parameters']['notaryId'];
export type ParameterPage = components['parameters']['page'];
export type ParameterPageSize = components['parameters']['pageSize'];
export type ParameterId = components['parameters']['id'];
export type ParameterIdempotencyKey = components['parameters']['idempotencyKey'];
export type ParameterCaseId = components['parameters']['caseId'];
export type ParameterChangedSince = components['parameters']['changedSince'];
export type ParameterIdInQuery = components['parameters']['idInQuery'];
export type $defs = Record<string, never>;
export interface operations {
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
    getProfile: {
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
            /** @description The profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Profile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    renameAccount: {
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
                "application/json": components["schemas"]["Renaming"];
                "application/x-www-form-urlencoded": components["schemas"]["Renaming"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendConfirmationCode: {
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
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendPhoneCode: {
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
                "application/json": components["schemas"]["PhoneNumber"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneNumber"];
            };
        };
        responses: {
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    bindPhone: {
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
                "application/json": components["schemas"]["PhoneBinding"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneBinding"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    startBinding: {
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
                "application/json": components["schemas"]["BindingStart"];
                "application/x-www-form-urlencoded": components["schemas"]["BindingStart"];
            };
        };
        responses: {
            /** @description Where to send the browser. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OutsideLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    bindThirdParty: {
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
                "application/json": components["schemas"]["ProviderAnswer"];
                "application/x-www-form-urlencoded": components["schemas"]["ProviderAnswer"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rebindThirdParty: {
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
                "application/json": components["schemas"]["ProviderAnswer"];
                "application/x-www-form-urlencoded": components["schemas"]["ProviderAnswer"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    unbindThirdParty: {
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
                "application/json": components["schemas"]["ProviderChoice"];
                "application/x-www-form-urlencoded": components["schemas"]["ProviderChoice"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    enableSecondFactor: {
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
                "application/json": components["schemas"]["AuthenticatorCode"];
                "application/x-www-form-urlencoded": components["schemas"]["AuthenticatorCode"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    startSecondFactor: {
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
                "application/json": components["schemas"]["Confirmation"];
                "application/x-www-form-urlencoded": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description The secret, shown once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SecondFactorSecret"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    disableSecondFactor: {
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
                "application/json": components["schemas"]["AuthenticatorCode"];
                "application/x-www-form-urlencoded": components["schemas"]["AuthenticatorCode"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLogins: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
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
                        data: components["schemas"]["ActiveLoginList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    endOtherLogins: {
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
    endLogin: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createSubAccount: {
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
                "application/json": components["schemas"]["NewSubAccount"];
                "application/x-www-form-urlencoded": components["schemas"]["NewSubAccount"];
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
    listSubAccounts: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["AccountStatus"];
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
                        data: components["schemas"]["MemberList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSubAccount: {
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
            /** @description The sub-account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateSubAccount: {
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
                "application/json": components["schemas"]["Renaming"];
                "application/x-www-form-urlencoded": components["schemas"]["Renaming"];
            };
        };
        responses: {
            /** @description The sub-account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    disableSubAccount: {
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
            /** @description The sub-account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    enableSubAccount: {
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
            /** @description The sub-account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    resetSubAccountPassword: {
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
                "application/json": components["schemas"]["SubAccountReset"];
                "application/x-www-form-urlencoded": components["schemas"]["SubAccountReset"];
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
    findMemberByPhone: {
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
                "application/json": components["schemas"]["PhoneNumber"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneNumber"];
            };
        };
        responses: {
            /** @description The account, with its phone masked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listSwitchTargets: {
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
            /** @description The login's own account, then its active sub-accounts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SwitchTargetList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    switchAccount: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                userId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account that the login now acts as. */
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
    listApiKeys: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                scope?: components["schemas"]["Scope"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["ApiKeyList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createApiKey: {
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
                "application/json": components["schemas"]["NewApiKey"];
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
    revokeApiKey: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getInvitation: {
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
            /** @description The invitation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invitation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listInvited: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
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
                        data: components["schemas"]["FriendList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAgreement: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                kind: components["schemas"]["AgreementKind"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The current text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Agreement"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAgreements: {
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
            /** @description The current ones first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AgreementList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    acceptAgreements: {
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
    downloadExport: {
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
            /** @description The export. */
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
    requestExport: {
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
                "application/json": components["schemas"]["Confirmation"];
                "application/x-www-form-urlencoded": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description A link to downloadExport, which lasts five minutes. */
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
    closeAccount: {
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
                "application/json": components["schemas"]["Confirmation"];
                "application/x-www-form-urlencoded": components["schemas"]["Confirmation"];
            };
        };
        responses: {
            /** @description It is closed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Closure"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAddresses: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AddressList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createAddress: {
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
                "application/json": components["schemas"]["AddressInput"];
                "application/x-www-form-urlencoded": components["schemas"]["AddressInput"];
            };
        };
        responses: {
            /** @description The new address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAddress: {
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
            /** @description The address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateAddress: {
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
                "application/json": components["schemas"]["AddressInput"];
                "application/x-www-form-urlencoded": components["schemas"]["AddressInput"];
            };
        };
        responses: {
            /** @description The address as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteAddress: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listProvinces: {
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
            /** @description The provinces. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "list": [
                         *         {
                         *           "id": "110000",
                         *           "name": "北京市",
                         *           "fullName": "北京市"
                         *         }
                         *       ],
                         *       "total": 1
                         *     }
                         */
                        data: components["schemas"]["RegionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listRegions: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["RegionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The divisions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "total": 2,
                         *       "list": [
                         *         {
                         *           "id": "110100",
                         *           "name": "北京市",
                         *           "fullName": "北京市"
                         *         },
                         *         {
                         *           "id": "110105",
                         *           "name": "朝阳区",
                         *           "fullName": "北京市 朝阳区"
                         *         }
                         *       ]
                         *     }
                         */
                        data: components["schemas"]["RegionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    findRegions: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                name: components["schemas"]["Keywords"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 50. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["RegionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getOverview: {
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
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Overview"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAccounts: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                role?: components["schemas"]["Role"];
                status?: components["schemas"]["AccountStatus"];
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
                        data: components["schemas"]["MemberList"];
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
    getManagedAccount: {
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
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateAccount: {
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
                "application/json": components["schemas"]["AccountChanges"];
                "application/x-www-form-urlencoded": components["schemas"]["AccountChanges"];
            };
        };
        responses: {
            /** @description The account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    disableAccount: {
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
            /** @description The account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    enableAccount: {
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
            /** @description The account as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Member"];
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
                "application/json": components["schemas"]["AccountReset"];
                "application/x-www-form-urlencoded": components["schemas"]["AccountReset"];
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
    openEvidence: {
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
                "application/json": components["schemas"]["EvidenceOpening"];
            };
        };
        responses: {
            /** @description Its id, for getAttestation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OpenedEvidence"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAuditEvents: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                createdFrom?: components["schemas"]["Instant"];
                createdBefore?: components["schemas"]["Instant"];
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
            /** @description One page of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AuditEventList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listFailedJobs: {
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
                        data: components["schemas"]["FailedJobList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    retryJob: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    discardJob: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    checkIntegrity: {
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
                "application/json": components["schemas"]["IntegrityRequest"];
            };
        };
        responses: {
            /** @description What the slice held. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IntegritySlice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDamage: {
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
                        data: components["schemas"]["DamageList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    recheckDamage: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getScrub: {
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
            /** @description Its passes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Scrub"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCheckup: {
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
            /** @description One finding for each check. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Checkup"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listBundles: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                caseId?: components["parameters"]["caseId"];
                changedSince?: components["parameters"]["changedSince"];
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
            /** @description A page of bundles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BundleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createBundle: {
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
                "application/json": components["schemas"]["BundleInput"];
            };
        };
        responses: {
            /** @description The bundle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Bundle"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBundle: {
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
            /** @description The bundle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Bundle"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateBundle: {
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
                "application/json": components["schemas"]["BundleInput"];
            };
        };
        responses: {
            /** @description The bundle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Bundle"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteBundle: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadBundle: {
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
            /** @description The bundle. */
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
    checkExhibits: {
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
                "application/json": components["schemas"]["ExhibitIds"];
            };
        };
        responses: {
            /** @description One for each id. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ExhibitCheckList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listExhibitPages: {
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
            /** @description The pages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ExhibitPageList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getExhibitPage: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["PageKey"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture, which marks are measured on. */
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
    listNotedStills: {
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
            /** @description The earliest moment first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["NotedStillList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    saveNotedStill: {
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
                "application/json": components["schemas"]["NotedStillInput"];
            };
        };
        responses: {
            /** @description The still. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["NotedStill"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteNotedStill: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["StillKey"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listIssuedDocuments: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                caseId?: components["parameters"]["caseId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The newest 200. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IssuedDocumentList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listBundleEditions: {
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
            /** @description The newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BundleEditionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    buildBundleEdition: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBundleEdition"];
            };
        };
        responses: {
            /** @description The edition. Read it again until it is no longer being built. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BundleEdition"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBundleEdition: {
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
            /** @description The edition. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BundleEdition"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteBundleEdition: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadBundleEdition: {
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
            /** @description The bundle. */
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
    getBundleFile: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                path: components["schemas"]["BundlePath"];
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
    getBundlePage: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                number: components["schemas"]["PageNumber"];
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
    listBundleShares: {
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
            /** @description The shares. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShareList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createBundleShare: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBundleShare"];
            };
        };
        responses: {
            /** @description The share. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Share"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSharedBundle: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bundle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SharedBundle"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSharedBundlePage: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
                number: components["schemas"]["PageNumber"];
            };
            header?: never;
            path?: never;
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
    getSharedBundleFile: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
                path: components["schemas"]["BundlePath"];
            };
            header?: {
                Range?: string;
            };
            path?: never;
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
    downloadSharedBundle: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bundle. */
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
    lookUpBundle: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q: components["schemas"]["TypedBundleReference"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The edition, or none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PublicBundleList"];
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
                        /**
                         * @example {
                         *       "url": "/api/file/preview/0b8e7c52-91d4-4f3a-8a66-2c5d9e1f7a30?ticket=an-example",
                         *       "expiresAt": "2026-03-02T08:15:30.000Z"
                         *     }
                         */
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
                caseId?: components["parameters"]["caseId"];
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
    listCaseClients: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                kind?: components["schemas"]["ClientKind"];
                changedSince?: components["parameters"]["changedSince"];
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
                        data: components["schemas"]["CaseClientList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createCaseClient: {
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
                "application/json": components["schemas"]["CaseClientInput"];
            };
        };
        responses: {
            /** @description The client. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseClient"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCaseClient: {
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
            /** @description The client. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseClient"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateCaseClient: {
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
                "application/json": components["schemas"]["CaseClientInput"];
            };
        };
        responses: {
            /** @description The client. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseClient"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCaseClient: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadClientPaper: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
                fileId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A PDF or a JPEG file. */
            200: {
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
    listFirmMembers: {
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
            /** @description All that are active. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FirmMemberList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCaseFiles: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["CaseFileStatus"];
                clientId?: components["schemas"]["Id"];
                access?: components["schemas"]["CaseAccess"];
                changedSince?: components["parameters"]["changedSince"];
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
                        data: components["schemas"]["CaseFileList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createCaseFile: {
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
                "application/json": components["schemas"]["CaseFileInput"];
            };
        };
        responses: {
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createCaseFromLabel: {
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
                "application/json": components["schemas"]["LabelToCase"];
            };
        };
        responses: {
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCaseFile: {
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
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateCaseFile: {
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
                "application/json": components["schemas"]["CaseFileInput"];
            };
        };
        responses: {
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCaseFile: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    closeCaseFile: {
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
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    archiveCaseFile: {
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
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    reopenCaseFile: {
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
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCaseTotals: {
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
            /** @description The totals. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseTotals"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCaseShares: {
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
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShareList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAttention: {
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
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attention"];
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
            /** @description One attestation for each file, in the same order, or one for them all. */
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
                caseId?: components["parameters"]["caseId"];
                externalId?: components["schemas"]["ExternalId"];
                changedSince?: components["parameters"]["changedSince"];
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
    downloadCleanlinessStatement: {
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
            /** @description The statement. */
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
    listParts: {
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
            /** @description Those that are stored, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PartList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadPart: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                index: components["schemas"]["PartNumber"];
                sha256: components["schemas"]["Digest"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Part"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    joinParts: {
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
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            /** @description The whole file, for attestFiles. */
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
    payForAttestation: {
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
    downloadExtension: {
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
            /** @description A ZIP file, to unpack and load in Chrome or Edge. */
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
    getExtensionContext: {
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
            /** @description It holds names, and no evidence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ExtensionContext"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listWalledRows: {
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
            /** @description The ten latest batches, without those that have no such row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["WalledBatchList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    issueCaptureCode: {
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
            /** @description It is remembered for 90 days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaptureCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sealHolderCapture: {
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
                "application/json": components["schemas"]["HolderCaptureEnd"];
            };
        };
        responses: {
            /** @description Its record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["HolderCapture"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listGuidedRecordings: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                scene?: components["schemas"]["GuidedScene"];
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
                        data: components["schemas"]["GuidedRecordingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createGuidedRecording: {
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
                "application/json": components["schemas"]["NewGuidedRecording"];
            };
        };
        responses: {
            /** @description getGuidedRecording gives the phone's link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["GuidedRecording"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getGuidedRecording: {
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
            /** @description The recording. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["GuidedRecordingDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteGuidedRecording: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    reopenGuidedRecording: {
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
            /** @description It waits for an upload. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["GuidedRecording"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    viewGuide: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its scene and how far it has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Guide"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    tickGuideSteps: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ticked: components["schemas"]["TickedSteps"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    issueGuideCode: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phase: components["schemas"]["CodePhase"];
                };
            };
        };
        responses: {
            /** @description The code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["GuidedCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listGuideParts: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The parts that have arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PartList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadGuidePart: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                index: components["schemas"]["PartNumber"];
                sha256: components["schemas"]["Digest"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Part"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    finishGuide: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                token: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GuidedUpload"];
            };
        };
        responses: {
            /** @description It is being checked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Guide"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadPicture: {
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
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attachment"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getIdentity: {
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
            /** @description The details. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IdentityInfo"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getIdentityState: {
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
            /** @description The state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["IdentityState"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    applyWithCard: {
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
                "application/json": components["schemas"]["CardApplication"];
                "application/x-www-form-urlencoded": components["schemas"]["CardApplication"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    applyWithCardPictures: {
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
                "multipart/form-data": components["schemas"]["CardUpload"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadLicence: {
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
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attachment"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    removeLicence: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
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
    applyAsEnterprise: {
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
                "application/json": components["schemas"]["EnterpriseApplication"];
                "application/x-www-form-urlencoded": components["schemas"]["EnterpriseApplication"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    withdrawVerification: {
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
    startFaceCheck: {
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
                "application/json": components["schemas"]["Person"];
                "application/x-www-form-urlencoded": components["schemas"]["Person"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getFaceCheckLink: {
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
            /** @description For a link or a QR code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OutsideLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    queryFaceCheck: {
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
            /** @description The application as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listVerifications: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["VerificationStatus"];
                method?: components["schemas"]["VerificationMethod"];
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
            /** @description One page of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["VerificationList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getVerification: {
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
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    revealVerification: {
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
            /** @description What was submitted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["RevealedVerification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    approveVerification: {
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
            /** @description The application as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rejectVerification: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The application as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    revokeVerification: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The application as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Verification"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listInvoiceHeaders: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["InvoiceHeaderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createInvoiceHeader: {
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
                "application/json": components["schemas"]["InvoiceHeaderInput"];
            };
        };
        responses: {
            /** @description The new header. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["InvoiceHeader"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getInvoiceHeader: {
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
            /** @description The header. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["InvoiceHeader"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateInvoiceHeader: {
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
                "application/json": components["schemas"]["InvoiceHeaderInput"];
            };
        };
        responses: {
            /** @description The header as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["InvoiceHeader"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteInvoiceHeader: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    applyForInvoice: {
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
                "application/json": components["schemas"]["InvoiceApplication"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listInvoices: {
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
                "application/json": components["schemas"]["InvoiceQuery"];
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
                        data: components["schemas"]["InvoiceList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getInvoice: {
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
            /** @description The invoice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    reapplyForInvoice: {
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
                "application/json": components["schemas"]["Reapplication"];
            };
        };
        responses: {
            /** @description The application as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadInvoice: {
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
            /** @description The file. */
            200: {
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
    listAllInvoices: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["InvoiceStatus"];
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
                        data: components["schemas"]["InvoiceList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAnyInvoice: {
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
            /** @description The invoice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadInvoiceFile: {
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
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attachment"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    issueInvoice: {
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
                "application/json": components["schemas"]["InvoiceIssue"];
            };
        };
        responses: {
            /** @description The invoice as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rejectInvoice: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The invoice as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    reverseInvoice: {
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
                "application/json": components["schemas"]["InvoiceReversal"];
            };
        };
        responses: {
            /** @description The invoice as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Invoice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listJudicialServices: {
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
            /** @description The four services. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ServiceTermsList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOpenTemplates: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                service?: components["schemas"]["JudicialService"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The templates in use. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MatterTemplateList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listEligibleEvidence: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Search"];
                label?: components["schemas"]["Label"];
                batchId?: components["schemas"]["Id"];
                /** @description Also lists attested digests, which a bundle can take and an order cannot. */
                withDigests?: boolean;
                caseId?: components["parameters"]["caseId"];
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
            /** @description A page of evidence. */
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
    uploadMaterial: {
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
            /** @description The stored file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Attachment"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createJudicialOrder: {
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
                "application/json": components["schemas"]["Application"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createNotarization: {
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
                "application/json": components["schemas"]["Application"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createNotarizationAlias: {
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
                "application/json": components["schemas"]["Application"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listJudicialOrders: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                service?: components["schemas"]["JudicialService"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["JudicialStatus"];
                caseId?: components["parameters"]["caseId"];
                changedSince?: components["parameters"]["changedSince"];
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
            /** @description A page of orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listNotarizations: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["JudicialStatus"];
                caseId?: components["parameters"]["caseId"];
                changedSince?: components["parameters"]["changedSince"];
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
            /** @description A page of orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPurchases: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["JudicialStatus"];
                caseId?: components["parameters"]["caseId"];
                changedSince?: components["parameters"]["changedSince"];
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
            /** @description A page of orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getJudicialOrder: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getJudicialOrderAlias: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    changeJudicialOrder: {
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
                "application/json": components["schemas"]["Application"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOrderItems: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of items. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OrderItemList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    examineOrderItem: {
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
            /** @description The item. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OrderItem"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getOrderOffice: {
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
                "application/json": components["schemas"]["OrderChoice"];
            };
        };
        responses: {
            /** @description Who is in charge. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OrderOffice"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getOrderForms: {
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
                "application/json": components["schemas"]["OrderChoice"];
            };
        };
        responses: {
            /** @description The documents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FormLinks"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadOrderForm: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                kind: components["schemas"]["FormKind"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The document, signed or still to sign. */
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
    getApplicantSeal: {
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
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SealImage"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendSignatureCode: {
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
                "application/json": components["schemas"]["OrderChoice"];
            };
        };
        responses: {
            /** @description The ticket. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    signJudicialOrder: {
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
                "application/json": components["schemas"]["OrderSignature"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    payJudicialOrder: {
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
                "application/json": components["schemas"]["OrderChoice"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    payJudicialOrderOnline: {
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
                type: components["schemas"]["OnlineMethod"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrderChoice"];
            };
        };
        responses: {
            /** @description The recharge to pay. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    abandonJudicialOrder: {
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
                "application/json": components["schemas"]["OrderVersion"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    supplementJudicialOrder: {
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
                "application/json": components["schemas"]["Supplement"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    writeOnOrder: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrderNote"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadOrderDocument: {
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
            /** @description The file. */
            200: {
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
    downloadOrderFile: {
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
            /** @description The documents and the packages. */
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
    listDesk: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                service?: components["schemas"]["JudicialService"];
                isMine?: boolean;
                isRegistered?: boolean;
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["JudicialStatus"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of orders. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getDeskOrder: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listColleagues: {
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
            /** @description The staff. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ColleagueList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    acceptOrder: {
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
                "application/json": components["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    assignOrder: {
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
                "application/json": components["schemas"]["Assignment"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    askForMore: {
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
                "application/json": components["schemas"]["OrderReason"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    extendOrder: {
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
                "application/json": components["schemas"]["OrderReason"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    refuseOrder: {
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
                "application/json": components["schemas"]["OrderRefusal"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    recordPurchaseStep: {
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
                "application/json": components["schemas"]["StepRecord"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    recheckOrder: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    previewDocument: {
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
            /** @description The draft, without number or seal. */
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
    draftDocument: {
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
                "application/json": components["schemas"]["Draft"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    cosignOpinion: {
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
                "application/json": components["schemas"]["Cosignature"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendDraftBack: {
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
                "application/json": components["schemas"]["OrderReason"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    approveOrder: {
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
                "application/json": components["schemas"]["OrderVersion"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    postOrder: {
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
                "application/json": components["schemas"]["Dispatch"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["JudicialOrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listTemplates: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of templates. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MatterTemplateList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createTemplate: {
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
                "application/json": components["schemas"]["MatterTemplateInput"];
            };
        };
        responses: {
            /** @description The template. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MatterTemplate"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getTemplate: {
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
            /** @description The template. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MatterTemplate"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateTemplate: {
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
                "application/json": components["schemas"]["MatterTemplateInput"];
            };
        };
        responses: {
            /** @description The template. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MatterTemplate"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOffices: {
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
            /** @description The offices. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OfficeList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createOffice: {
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
                "application/json": components["schemas"]["OfficeInput"];
            };
        };
        responses: {
            /** @description The office. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Office"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getOffice: {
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
            /** @description The office. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Office"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateOffice: {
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
                "application/json": components["schemas"]["OfficeInput"];
            };
        };
        responses: {
            /** @description The office. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Office"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setOfficeKey: {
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
                "application/json": components["schemas"]["OfficeKey"];
            };
        };
        responses: {
            /** @description The office. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Office"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadOfficeCertificate: {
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
            /** @description The chain. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-pem-file": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCalendar: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CalendarDayList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setCalendarDays: {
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
                "application/json": components["schemas"]["CalendarChange"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    resetCalendarDay: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                day: components["schemas"]["Day"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCourtFacts: {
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
            /** @description The facts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CourtFacts"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listSigningKeys: {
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
            /** @description The keys, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SigningKeyList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rotateSigningKey: {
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
                "application/json": components["schemas"]["KeyRotation"];
            };
        };
        responses: {
            /** @description The new keys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SigningKeyList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    importSigningKey: {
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
                "application/json": components["schemas"]["KeyImport"];
            };
        };
        responses: {
            /** @description The new key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SigningKeyList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    makeBackup: {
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
            /** @description The backup. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-tar": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createProcess: {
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
                "application/json": components["schemas"]["NewProcess"];
            };
        };
        responses: {
            /** @description It waits for a free browser. */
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
    deleteProcess: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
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
    getProcess: {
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
            /** @description The recording. */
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
    listProcesses: {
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
    cancelProcess: {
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
    stopProcess: {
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
            /** @description It is sealed a moment later. */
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
    getProcessTime: {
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
            /** @description Where it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ProcessTime"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getProcessLink: {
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
            /** @description The path of a WebSocket. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "url": "/api/attestation/process/socket/6f1d2c9e-3b7a-4c58-9e21-0a4d5b6c7e8f?ticket=an-example",
                         *       "expiresAt": "2026-03-02T08:15:30.000Z"
                         *     }
                         */
                        data: components["schemas"]["ShortLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    runBatchInProcess: {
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
    getProcessOperator: {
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
            /** @description Who operated it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Operator"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateProcess: {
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
    startRecording: {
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
                "application/json": components["schemas"]["RecordingStart"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    discardRecording: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sealRecording: {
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
                "application/json": components["schemas"]["RecordingEnd"];
            };
        };
        responses: {
            /** @description The attestation. Repeating the call returns it again. */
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
    getScene: {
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
            /** @description The evidence. */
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
    findDevice: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                bindingCode: components["schemas"]["BindingCode"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The device. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Recorder"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDevices: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["RecorderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getDevice: {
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
            /** @description The device. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Recorder"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    bindDevice: {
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
                "application/json": components["schemas"]["DeviceBinding"];
            };
        };
        responses: {
            /** @description The device. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Recorder"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    unbindDevice: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDeviceRecordings: {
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
    getDeviceRecording: {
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
            /** @description The recording. */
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
    deleteUnpaidRecording: {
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
    payForRecording: {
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
    registerDevice: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["DeviceKey"];
                time: components["schemas"]["DeviceTime"];
                nonce: components["schemas"]["Nonce"];
                signature: components["schemas"]["DeviceSignature"];
                name: components["schemas"]["DeviceText"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DeviceRegistration"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendDeviceRecording: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["DeviceKey"];
                time: components["schemas"]["DeviceTime"];
                nonce: components["schemas"]["Nonce"];
                signature: components["schemas"]["DeviceSignature"];
                name: components["schemas"]["FileName"];
                sha256: components["schemas"]["Digest"];
                modified: components["schemas"]["DeviceModified"];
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
            /** @description It is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DeviceReceipt"];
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
    getIndependence: {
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
            /** @description Their state, for the whole installation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Independence"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    addMissingTimestamps: {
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
            /** @description How many tokens are now awaited. Each will bear the time at which it is given. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["AwaitedTimestamps"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getListPrice: {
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
                "application/json": components["schemas"]["ServiceChoice"];
            };
        };
        responses: {
            /** @description The price. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Price"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPriceRules: {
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
            /** @description The list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PriceRules"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCurrentPrices: {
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
            /** @description One for each service. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PriceList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    quote: {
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
                "application/json": components["schemas"]["QuoteRequest"];
            };
        };
        responses: {
            /** @description The total. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Quote"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    quoteTrade: {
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
                "application/json": components["schemas"]["QuoteRequest"];
            };
        };
        responses: {
            /** @description The amounts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Trade"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBalance: {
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
            /** @description The balance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Balance"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOwnedPackages: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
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
                        data: components["schemas"]["OwnedPackageList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    buyPackage: {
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
                "application/json": components["schemas"]["PackagePurchase"];
            };
        };
        responses: {
            /** @description The paid order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listStatement: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                movement?: components["schemas"]["Movement"];
                createdFrom?: components["schemas"]["Instant"];
                createdBefore?: components["schemas"]["Instant"];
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
                        data: components["schemas"]["StatementLineList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadStatement: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                movement?: components["schemas"]["Movement"];
                createdFrom?: components["schemas"]["Instant"];
                createdBefore?: components["schemas"]["Instant"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to 100,000 lines. */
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
    listCharges: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["ChargeStatus"];
                service?: components["schemas"]["Expense"];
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
                        data: components["schemas"]["ChargeList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listMonthlySpending: {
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
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MonthlySpendingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listSpendingLimits: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["SpendingLimitList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setSpendingLimit: {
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
                "application/json": components["schemas"]["LimitChange"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRechargeWays: {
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
            /** @description The ways. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["RechargeWays"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOrders: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["OrderStatus"];
                method?: components["schemas"]["PayMethod"];
                invoiceable?: boolean;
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
                        data: components["schemas"]["OrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createRecharge: {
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
                "application/json": components["schemas"]["Recharge"];
            };
        };
        responses: {
            /** @description The new order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getOrder: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPaymentLink: {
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
            /** @description The link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OutsideLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    startPhonePayment: {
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
                "application/json": components["schemas"]["WechatAnswer"];
            };
        };
        responses: {
            /** @description The next step. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PhonePayment"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    checkOrder: {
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
            /** @description The order as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    closeOrder: {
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
            /** @description The order as it is now, which is `paid` if the payment came first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    requestRefund: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["RefundRequest"];
            };
        };
        responses: {
            /** @description The refund. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listRefunds: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                status?: components["schemas"]["RefundStatus"];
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
                        data: components["schemas"]["RefundList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    takeAlipayNotification: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                platform: components["schemas"]["PlatformId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": components["schemas"]["Binary"];
            };
        };
        responses: {
            /** @description The word `success`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    takeWechatNotification: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                platform: components["schemas"]["PlatformId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "*/*": components["schemas"]["Binary"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPrices: {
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
            /** @description One for each service. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PriceList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setPrice: {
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
                "application/json": components["schemas"]["PriceChange"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listOffers: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["OfferList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createOffer: {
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
                "application/json": components["schemas"]["OfferInput"];
            };
        };
        responses: {
            /** @description The new package. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Offer"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateOffer: {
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
                "application/json": components["schemas"]["OfferChanges"];
            };
        };
        responses: {
            /** @description The package as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Offer"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAllOrders: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["OrderStatus"];
                method?: components["schemas"]["PayMethod"];
                invoiceable?: boolean;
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
                        data: components["schemas"]["OrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getAnyOrder: {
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
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getVoucher: {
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
    confirmTransfer: {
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
                "application/json": components["schemas"]["TransferConfirmation"];
            };
        };
        responses: {
            /** @description The order as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rejectTransfer: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The order as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    openRefund: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["RefundRequest"];
            };
        };
        responses: {
            /** @description The refund, which still has to be approved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAllRefunds: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                status?: components["schemas"]["RefundStatus"];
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
                        data: components["schemas"]["RefundList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    approveRefund: {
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
            /** @description The refund as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    rejectRefund: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The refund as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    reconcile: {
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
            /** @description The comparison. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Reconciliation"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    withdrawRefund: {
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
            /** @description The refund as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    endDispute: {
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
                "application/json": components["schemas"]["Refusal"];
            };
        };
        responses: {
            /** @description The order as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Order"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMonitoringOptions: {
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
            /** @description What is on offer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MonitoringOptions"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listMonitors: {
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
                "application/json": components["schemas"]["MonitorQuery"];
            };
        };
        responses: {
            /** @description The monitors. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MonitorList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listWatchableEvidence: {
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
                "application/json": components["schemas"]["WatchableQuery"];
            };
        };
        responses: {
            /** @description The evidence. */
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
    createWebsiteMonitor: {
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
                "application/json": components["schemas"]["NewWebsiteMonitor"];
            };
        };
        responses: {
            /** @description The monitor, whose first run is due. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createArticleMonitor: {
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
                "application/json": components["schemas"]["NewArticleMonitor"];
            };
        };
        responses: {
            /** @description The monitor, whose first run is due. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createPictureMonitor: {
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
                "application/json": components["schemas"]["NewPictureMonitor"];
            };
        };
        responses: {
            /** @description The monitor, whose first run is due. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMonitor: {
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
            /** @description The monitor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateMonitor: {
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
                "application/json": components["schemas"]["MonitorChanges"];
            };
        };
        responses: {
            /** @description The monitor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteMonitor: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMonitorContent: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
                monitorType: components["schemas"]["MonitorType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What it compares with. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MonitorContent"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMonitorPicture: {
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
    stopMonitor: {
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
            /** @description The monitor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    extendMonitor: {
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
        requestBody: {
            content: {
                "application/json": components["schemas"]["MonitorExtension"];
            };
        };
        responses: {
            /** @description The monitor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    runMonitor: {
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
            /** @description The monitor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Monitor"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listMonitorRuns: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The runs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MonitorRunList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPageFindings: {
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
                "application/json": components["schemas"]["FindingQuery"];
            };
        };
        responses: {
            /** @description The findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FindingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listArticleFindings: {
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
                "application/json": components["schemas"]["FindingQuery"];
            };
        };
        responses: {
            /** @description The findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FindingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPictureFindings: {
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
                "application/json": components["schemas"]["FindingQuery"];
            };
        };
        responses: {
            /** @description The findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FindingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getFindingPicture: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                side: components["schemas"]["FindingSide"];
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
    dismissFinding: {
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
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Finding"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    restoreFinding: {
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
            /** @description The finding. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Finding"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    preserveFindings: {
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
                "application/json": components["schemas"]["FindingChoice"];
            };
        };
        responses: {
            /** @description The findings, each with its capture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["FindingList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listMessages: {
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
                "application/json": components["schemas"]["MessageQuery"];
                "application/x-www-form-urlencoded": components["schemas"]["MessageQuery"];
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
                        data: components["schemas"]["MessageList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteMessages: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id?: components["schemas"]["Id"];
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
    markMessagesRead: {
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
                "application/json": components["schemas"]["MessageChoice"];
                "application/x-www-form-urlencoded": components["schemas"]["MessageChoice"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    countUnreadMessages: {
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
            /** @description The count. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["UnreadCount"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLatestMessages: {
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
            /** @description The messages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["MessageList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getMailbox: {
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
            /** @description The address, if there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Mailbox"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    bindEmail: {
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
                "application/json": components["schemas"]["EmailBinding"];
                "application/x-www-form-urlencoded": components["schemas"]["EmailBinding"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    unbindEmail: {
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
    sendEmailCode: {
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
                "application/json": components["schemas"]["EmailAddress"];
                "application/x-www-form-urlencoded": components["schemas"]["EmailAddress"];
            };
        };
        responses: {
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["WebhookList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createWebhook: {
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
                "application/json": components["schemas"]["WebhookSettings"];
            };
        };
        responses: {
            /** @description Its signing secret, shown once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["WebhookSecret"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getWebhook: {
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
            /** @description The webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Webhook"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateWebhook: {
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
                "application/json": components["schemas"]["WebhookSettings"];
            };
        };
        responses: {
            /** @description The webhook as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Webhook"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteWebhook: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    pingWebhook: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                status?: components["schemas"]["DeliveryStatus"];
                sortType?: components["schemas"]["SortType"];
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
                        data: components["schemas"]["DeliveryList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    redeliver: {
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
            200: components["responses"]["Done"];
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
    getPlatformName: {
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
            /** @description The name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["PlatformName"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadContract: {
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
            /** @description OpenAPI 3.1. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.oai.openapi+json": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getDictionaryEntry: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["EntryKey"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DictionaryEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setDictionaryEntries: {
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
                "application/json": components["schemas"]["EntryChanges"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    setDictionaryEntry: {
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
                "application/json": components["schemas"]["EntryChange"];
                "application/x-www-form-urlencoded": components["schemas"]["EntryChange"];
            };
        };
        responses: {
            /** @description The entry as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DictionaryEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listDictionary: {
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
                "application/json": components["schemas"]["DictionaryQuery"];
                "application/x-www-form-urlencoded": components["schemas"]["DictionaryQuery"];
            };
        };
        responses: {
            /** @description The entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DictionaryEntryList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadBrandingFile: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                key: components["schemas"]["EntryKey"];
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
            /** @description The entry as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DictionaryEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBrandingFile: {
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
                    "image/png": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPlatforms: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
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
                        data: components["schemas"]["PlatformList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createPlatform: {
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
                "application/json": components["schemas"]["NewPlatform"];
            };
        };
        responses: {
            /** @description The new platform. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Platform"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPlatform: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["PlatformId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The platform. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Platform"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updatePlatform: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["PlatformId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlatformChanges"];
            };
        };
        responses: {
            /** @description The platform as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Platform"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    enterPlatform: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["PlatformId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new login. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getWebAppManifest: {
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
            /** @description The manifest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/manifest+json": components["schemas"]["Binary"];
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
                /** @description The number, or a text or link that holds one. Case, width, spaces and hyphens do not matter. */
                no: string;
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
    listCertificateSigners: {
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
            /** @description Retired keys too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CertificateSigners"];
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
    getReadingCopy: {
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
            /** @description The copy, or why there is none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ReadingCopy"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    attachReadingCopy: {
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
                "application/json": components["schemas"]["OwnCopy"];
            };
        };
        responses: {
            /** @description The copy, or why there is none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ReadingCopy"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    resetReadingCopy: {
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
            /** @description The copy, or why there is none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ReadingCopy"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSharedCopy: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The copy, or why there is none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ReadingCopy"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createSelection: {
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
                "application/json": components["schemas"]["NewSelection"];
            };
        };
        responses: {
            /** @description The selection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Selection"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSelectionContents: {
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
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SelectionContents"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadSelection: {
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
            /** @description One ZIP file, streamed. The sheet and MISSING.txt name what was left out. */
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
    listBulkActions: {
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
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BulkActionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createBulkAction: {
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
                "application/json": components["schemas"]["NewBulkAction"];
            };
        };
        responses: {
            /** @description The action, as far as it has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BulkAction"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getBulkAction: {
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
            /** @description The action, as far as it has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["BulkAction"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listShares: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShareList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createShare: {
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
                "application/json": components["schemas"]["NewShare"];
            };
        };
        responses: {
            /** @description The share. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Share"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createCollectionShare: {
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
                "application/json": components["schemas"]["NewCollectionShare"];
            };
        };
        responses: {
            /** @description The share. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Share"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getDisclosure: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                id: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As of now. A share also hands out the custody events that follow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Disclosure"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    revokeShare: {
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
            /** @description The share as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Share"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    viewShare: {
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
                "application/json": components["schemas"]["ShareRequest"];
            };
        };
        responses: {
            /** @description What the link shows. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ShareView"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    checkExtractionCode: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                extractionCode: components["schemas"]["ExtractionCode"];
            };
            header?: never;
            path: {
                id: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For viewShare. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SharePass"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    downloadShared: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
                no?: components["schemas"]["PreservationNumber"];
            };
            header?: never;
            path: {
                id: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The evidence package. For a share of several and no `no`, all their packages with an index sheet. */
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
    getSharedCertificate: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
                no: components["schemas"]["PreservationNumber"];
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
                    "application/pdf": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSharedCleanlinessStatement: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
                no: components["schemas"]["PreservationNumber"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The statement. */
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
    getSharedFile: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                pass: components["schemas"]["Pass"];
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
    getSignInWays: {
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
            /** @description The ways. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SignInWays"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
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
            /** @description The new login, or the next step. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    completeSecondFactor: {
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
                "application/json": components["schemas"]["SecondFactor"];
                "application/x-www-form-urlencoded": components["schemas"]["SecondFactor"];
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
                        data: components["schemas"]["SignInResult"];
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
    getHeaderToken: {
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
            /** @description The token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["HeaderToken"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendSignInCode: {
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
                "application/json": components["schemas"]["PhoneNumber"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneNumber"];
            };
        };
        responses: {
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendRegistrationCode: {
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
                "application/json": components["schemas"]["PhoneNumber"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneNumber"];
            };
        };
        responses: {
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendResetCode: {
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
                "application/json": components["schemas"]["PhoneNumber"];
                "application/x-www-form-urlencoded": components["schemas"]["PhoneNumber"];
            };
        };
        responses: {
            /** @description It was sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    checkCode: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                phone: components["schemas"]["Phone"];
                purpose: components["schemas"]["CodePurpose"];
                smsCode: components["schemas"]["Digits"];
                codeTicket: components["schemas"]["Ticket"];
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
    changePassword: {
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
                "application/json": components["schemas"]["PasswordChange"];
                "application/x-www-form-urlencoded": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    resetPassword: {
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
                "application/json": components["schemas"]["PasswordReset"];
                "application/x-www-form-urlencoded": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    register: {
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
                "application/json": components["schemas"]["Registration"];
                "application/x-www-form-urlencoded": components["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description The new account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Registered"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    registerAndSignIn: {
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
                "application/json": components["schemas"]["Registration"];
                "application/x-www-form-urlencoded": components["schemas"]["Registration"];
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
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    startThirdPartySignIn: {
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
                "application/json": components["schemas"]["ProviderChoice"];
                "application/x-www-form-urlencoded": components["schemas"]["ProviderChoice"];
            };
        };
        responses: {
            /** @description Where to send the browser. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["OutsideLink"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    finishThirdPartySignIn: {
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
                "application/json": components["schemas"]["ProviderAnswer"];
                "application/x-www-form-urlencoded": components["schemas"]["ProviderAnswer"];
            };
        };
        responses: {
            /** @description The new login, or the next step. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    registerThirdParty: {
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
                "application/json": components["schemas"]["ThirdPartyRegistration"];
                "application/x-www-form-urlencoded": components["schemas"]["ThirdPartyRegistration"];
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
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    swapBridgeTicket: {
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
                "application/json": components["schemas"]["BridgeTicket"];
                "application/x-www-form-urlencoded": components["schemas"]["BridgeTicket"];
            };
        };
        responses: {
            /** @description The new login, or the next step. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SignInResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    startQrSignIn: {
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
            /** @description What the QR code should hold. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["QrSignIn"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    pollQrSignIn: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                appId: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["QrProgress"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    answerQrSignIn: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                appId: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QrAnswer"];
                "application/x-www-form-urlencoded": components["schemas"]["QrAnswer"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    scanQrSignIn: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                appId: components["schemas"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The browser that showed the code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["QrRequester"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listBanners: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                position: components["schemas"]["SitePlace"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The banners. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "list": [
                         *         {
                         *           "id": 1,
                         *           "title": {
                         *             "zh": "示例横幅",
                         *             "en": "An example banner"
                         *           },
                         *           "summary": {
                         *             "zh": "一句话介绍平台。",
                         *             "en": "One line about the platform."
                         *           }
                         *         }
                         *       ],
                         *       "total": 1
                         *     }
                         */
                        data: components["schemas"]["ArticleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listProducts: {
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
            /** @description The products. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "list": [
                         *         {
                         *           "id": 1,
                         *           "title": {
                         *             "zh": "网页取证",
                         *             "en": "Web pages"
                         *           },
                         *           "summary": {
                         *             "zh": "保全一个页面。",
                         *             "en": "Preserve a page."
                         *           },
                         *           "emblem": "page"
                         *         },
                         *         {
                         *           "id": 2,
                         *           "title": {
                         *             "zh": "作品确权",
                         *             "en": "Rights confirmation"
                         *           },
                         *           "summary": {
                         *             "zh": "保全一个文件。",
                         *             "en": "Preserve a file."
                         *           },
                         *           "emblem": "file"
                         *         }
                         *       ],
                         *       "total": 2
                         *     }
                         */
                        data: components["schemas"]["ArticleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listNews: {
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
                "application/json": components["schemas"]["ArticleQuery"];
            };
        };
        responses: {
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ArticleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getNews: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["ContentNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The item. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Article"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listHelp: {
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
                "application/json": components["schemas"]["ArticleQuery"];
            };
        };
        responses: {
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ArticleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getHelp: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["ContentNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The article. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Article"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listAnnouncements: {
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
                "application/json": components["schemas"]["ArticleQuery"];
            };
        };
        responses: {
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ArticleList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSiteFigures: {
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
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SiteFigures"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getPopUp: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                hidden?: string;
            };
            header?: never;
            path: {
                id: components["schemas"]["SitePlace"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first that is not hidden, if any. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["DuePopUp"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    hidePopUp: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["schemas"]["ContentNumber"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSitePicture: {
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
                    "image/webp": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getRobots: {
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
            /** @description The rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getSitemap: {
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
            /** @description The sitemap. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/xml": components["schemas"]["Binary"];
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLawyers: {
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
                "application/json": components["schemas"]["LawyerQuery"];
            };
        };
        responses: {
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listPracticeFields: {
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
            /** @description The fields. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        /**
                         * @example {
                         *       "list": [
                         *         {
                         *           "fid": 1,
                         *           "name": {
                         *             "zh": "著作权",
                         *             "en": "Copyright"
                         *           }
                         *         },
                         *         {
                         *           "fid": 2,
                         *           "name": {
                         *             "zh": "商标",
                         *             "en": "Trade marks"
                         *           }
                         *         }
                         *       ],
                         *       "total": 2
                         *     }
                         */
                        data: components["schemas"]["PracticeFieldList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLawyerCities: {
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
            /** @description The cities. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CityList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getLawyer: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
            };
            header?: never;
            path: {
                id: components["parameters"]["id"];
                fid: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lawyer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    sendCase: {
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
                "application/json": components["schemas"]["NewCase"];
            };
        };
        responses: {
            /** @description The way to its answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["CaseReceipt"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    viewCase: {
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
                "application/json": components["schemas"]["CaseKey"];
            };
        };
        responses: {
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SentCase"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    withdrawCase: {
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
                "application/json": components["schemas"]["CaseKey"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listContent: {
        parameters: {
            query: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                kind: components["schemas"]["ContentKind"];
                q?: components["schemas"]["Keywords"];
                state?: components["schemas"]["ContentState"];
                topic?: components["schemas"]["HelpTopic"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of it, in the website's order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["ContentList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createContent: {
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
                "application/json": components["schemas"]["NewContent"];
            };
        };
        responses: {
            /** @description The new piece. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Content"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getContent: {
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
            /** @description The piece. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Content"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateContent: {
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
                "application/json": components["schemas"]["ContentChanges"];
            };
        };
        responses: {
            /** @description The piece. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Content"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteContent: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    moveContent: {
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
                "application/json": components["schemas"]["ContentMove"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    previewContent: {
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
                "application/json": components["schemas"]["ContentChanges"];
            };
        };
        responses: {
            /** @description What a visitor would get. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["Article"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    uploadSitePicture: {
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
            /** @description Its path. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["SitePicture"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listLawyerEntries: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                state?: components["schemas"]["ContentState"];
                page?: components["parameters"]["page"];
                pageSize?: components["parameters"]["pageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of them, in the directory's order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerEntryList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    createLawyerEntry: {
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
                "application/json": components["schemas"]["LawyerInput"];
            };
        };
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getLawyerEntry: {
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
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    updateLawyerEntry: {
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
                "application/json": components["schemas"]["LawyerInput"];
            };
        };
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawyerEntry"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteLawyerEntry: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    moveLawyerEntry: {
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
                "application/json": components["schemas"]["ContentMove"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    listCases: {
        parameters: {
            query?: {
                /** @description The platform, for visitors. Without it the host name decides, then the default. A credential overrides it. */
                notaryId?: components["parameters"]["notaryId"];
                q?: components["schemas"]["Keywords"];
                status?: components["schemas"]["CaseStatus"];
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
            /** @description A page of them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawCaseList"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    getCase: {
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
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawCase"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    deleteCase: {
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
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    answerCase: {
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
                "application/json": components["schemas"]["CaseAnswer"];
            };
        };
        responses: {
            /** @description The case. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Success"] & {
                        data: components["schemas"]["LawCase"];
                    };
                };
            };
            "4XX": components["responses"]["Refused"];
            "5XX": components["responses"]["Failed"];
        };
    };
    receiveWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookMessage"];
            };
        };
        responses: {
            /** @description Any 2xx status counts as delivered. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description It is sent again later. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description It is sent again later. */
            "5XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
