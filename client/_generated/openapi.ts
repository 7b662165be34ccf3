// Made from the OpenAPI document by `npm run codegen`. Do not edit.

export interface paths {
    "/v1/parties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List parties, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_parties"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a party.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id"];
        /**
         * Create or update a party. Omitted fields stay as they were.
         * @description For admins, and any key.
         */
        put: operations["put_parties_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/sign-in-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link that signs a party in, once, within an hour.
         * @description For admins, and any key.
         */
        post: operations["post_parties_id_sign_in_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/onboarding-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start or resume Stripe Connect onboarding. The link works once, and soon expires.
         * @description For the party concerned, staff, and any key.
         */
        post: operations["post_parties_id_onboarding_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/check-account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Stripe now whether a party's account can receive transfers.
         * @description For the party concerned, staff, and any key.
         */
        post: operations["post_parties_id_check_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/dashboard-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link into a payee's Express dashboard at Stripe. Only for that payee, or a key.
         * @description For the party concerned, staff, and any key.
         */
        post: operations["post_parties_id_dashboard_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/bank-payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Stripe's payouts from a payee's account to their bank, newest first.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id_bank_payouts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/check-bank-payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Stripe for a payee's bank payouts, in case a webhook was lost. Reads are rationed.
         * @description For the party concerned, staff, and any key.
         */
        post: operations["post_parties_id_check_bank_payouts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/replace-account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a payee's future transfers to another Stripe account.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_parties_id_replace_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause or resume transfers to one payee.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_parties_id_pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a party's name, email, text and files for good. Amounts and ids stay.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_parties_id_erase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/earnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A payee's earnings from orders and commissions, and why each unpaid amount is waiting.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id_earnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/purchases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What is held for the orders that a party has bought, and whether they are a payee too.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id_purchases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every change to a payee's earnings as CSV: in one month (UTC), or ever.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id_statement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/statement.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every change to a payee's earnings as CSV: in one month (UTC), or ever.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_parties_id_statement_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/fee-schedules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List every version of every fee schedule, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_fee_schedules"];
        put?: never;
        /**
         * Make the next version of a fee schedule. Orders keep the version they began with.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_fee_schedules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/fee-schedules/retire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a category's fee schedule. Its new orders take the currency's default.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_fee_schedules_retire"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Price an order without making one.
         * @description For staff, admins, and any key.
         */
        post: operations["post_quotes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List orders, newest first: everyone's, one customer's or provider's, or one contract's.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_orders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an order.
         * @description For the order's customer and provider, staff, and any key.
         */
        get: operations["get_orders_id"];
        /**
         * Place an order. The same body again returns the same order; another is a conflict.
         * @description For admins, and any key.
         */
        put: operations["put_orders_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An order's proof, statements and ruling, its timeline and its movements, oldest first.
         * @description For the order's customer and provider, staff, and any key.
         */
        get: operations["get_orders_id_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/checkout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the order's one PaymentIntent, or adopt a payment from your own checkout.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_checkout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/deliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The provider delivers, with proof. This starts the clock.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_deliver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The customer approves the work, which releases the money.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/request-revision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The customer asks for a revision, which stops the clock.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_request_revision"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel an order. If it was paid for, the customer is refunded in full.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What approving, cancelling or a lower price would mean for each side, in words.
         * @description For the order's customer and provider, staff, and any key.
         */
        get: operations["get_orders_id_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/refund/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What would hold up a refund of an order that an admin made now.
         * @description For staff, admins, and any key.
         */
        get: operations["get_orders_id_refund_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/offer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer the other side a cancellation, a lower price or a later deadline.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_offer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/offer/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the other side's offer. A cancellation or a price settles the order for good.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_offer_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/offer/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline the other side's offer.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_offer_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/offer/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw your own offer.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_offer_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refund some or all of an order, once it has been decided that the provider is paid.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_orders_id_refund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/tips/{tipId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Get a PaymentIntent for a tip. It goes to the provider once it is paid.
         * @description For the order's customer and provider, and admins.
         */
        put: operations["put_orders_id_tips_tipid"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/tips/{tipId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tip that has not been paid. If it is paid anyway, it is refunded.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_tips_tipid_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file, to attach to proof, a dispute or a statement.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_files"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download one of an order's files, in base64.
         * @description For the order's customer and provider, staff, and any key.
         */
        get: operations["get_orders_id_files_fileid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Raise a dispute. The money stays held until a person rules, and staff are alerted.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_dispute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The customer or provider adds a statement, links and files to an open dispute.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_dispute_statements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whoever raised a dispute withdraws it. The order goes back, with its old dates.
         * @description For the order's customer and provider, and admins.
         */
        post: operations["post_orders_id_dispute_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim a dispute for 15 minutes, or renew the claim.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_orders_id_dispute_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/unclaim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up the claim on a dispute.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_orders_id_dispute_unclaim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a ruling would send to each side, and leave with the platform.
         * @description For staff, admins, and any key.
         */
        get: operations["get_orders_id_dispute_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{id}/dispute/rule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rule on a dispute that you have claimed. A ruling is permanent.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_orders_id_dispute_rule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List disputes, oldest first. Each is shown as its order, with itself as `dispute`.
         * @description For staff, admins, and any key.
         */
        get: operations["get_disputes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/checkouts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a checkout and its orders.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_checkouts_id"];
        /**
         * Get one PaymentIntent for several of a customer's orders, or adopt a payment for them.
         * @description For a party, in person or through a key.
         */
        put: operations["put_checkouts_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/contracts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a contract: its milestones, and what has been paid and released.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_contracts_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tips/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a tip by the id that movements, postings and events give as their subject.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_tips_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{paymentIntentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a payment, with its portions and how its refunds and chargebacks are allocated.
         * @description For staff, admins, and any key.
         */
        get: operations["get_payments_paymentintentid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{paymentIntentId}/allocate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say which orders bear a refund or a lost chargeback. An allocation is permanent.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_payments_paymentintentid_allocate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{paymentIntentId}/allocate/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What an allocation would do to each provider's share. It changes nothing.
         * @description For staff, admins, and any key.
         */
        post: operations["post_payments_paymentintentid_allocate_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{paymentIntentId}/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that an unclaimed payment is the platform's own money, which frees it.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_payments_paymentintentid_explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chargebacks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List chargebacks and inquiries: first those that need a response, by their deadline.
         * @description For staff, admins, and any key.
         */
        get: operations["get_chargebacks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chargebacks/{stripeId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a chargeback or an inquiry, with evidence drafted from its orders.
         * @description For staff, admins, and any key.
         */
        get: operations["get_chargebacks_stripeid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chargebacks/{stripeId}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a PDF, JPEG or PNG file, to attach to a chargeback's evidence.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_chargebacks_stripeid_files"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chargebacks/{stripeId}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit a chargeback's evidence to the bank. This is final, and happens once.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_chargebacks_stripeid_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/chargebacks/{stripeId}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept a chargeback as lost. This is final.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_chargebacks_stripeid_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/fraud-warnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List early fraud warnings, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_fraud_warnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/fraud-warnings/{stripeId}/clear": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Clear an early fraud warning, so that the payment's money moves again.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_fraud_warnings_stripeid_clear"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List brands, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_brands"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a brand.
         * @description For staff, admins, and any key.
         */
        get: operations["get_brands_id"];
        /**
         * Create or update a brand. Omitted fields stay as they were, and null restores the default.
         * @description For admins, and any key.
         */
        put: operations["put_brands_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands/{id}/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What is held, due and paid of a brand's commissions in one currency.
         * @description For staff, admins, and any key.
         */
        get: operations["get_brands_id_balance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands/{id}/statement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What to bill a brand for one month (UTC), with a page of its lines, oldest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_brands_id_statement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/brands/{id}/statement.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A brand's statement for one month (UTC) as CSV: its totals, then its lines.
         * @description For staff, admins, and any key.
         */
        get: operations["get_brands_id_statement_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List sales, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_sales"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sales/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a sale and its commissions.
         * @description For staff, admins, and any key.
         */
        get: operations["get_sales_id"];
        /**
         * Report a sale and its commissions. The same body again returns the same sale.
         * @description For admins, and any key.
         */
        put: operations["put_sales_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sales/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A sale's timeline, and any refunds that Holdback has sent for it.
         * @description For staff, admins, and any key.
         */
        get: operations["get_sales_id_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sales/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Treat a sale's commissions as refunded, without refunding the buyer.
         * @description For admins, and any key.
         */
        post: operations["post_sales_id_void"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List commissions, newest first: everyone's, or one payee's or brand's.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_commissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commissions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a commission.
         * @description For staff, admins, and any key.
         */
        get: operations["get_commissions_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commissions/{id}/hold": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold one unpaid commission for review. It leaves its payout, and the others go on.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_commissions_id_hold"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commissions/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the review of a commission.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_commissions_id_release"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/commissions/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel one commission for good. If it was paid, it is taken back.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_commissions_id_void"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the commissions that are held for review, oldest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_reviews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List payouts, newest first: everyone's, or one payee's or brand's.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_payouts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payouts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A payout's statement: a page of its commissions, any debt taken, and Stripe's transfer.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_payouts_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List adjustments, newest first: everyone's, or one payee's or brand's.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_adjustments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/adjustments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an adjustment.
         * @description For staff, admins, and any key.
         */
        get: operations["get_adjustments_id"];
        /**
         * Credit or debit a payee, with no payment behind it. The same body again adds nothing.
         * @description For admins, in person or through a key with the admin scope.
         */
        put: operations["put_adjustments_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/adjustments/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import open balances from a CSV file, all or nothing. Rows already there are skipped.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_adjustments_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the imports that have been started, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_imports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an import, with its totals and progress.
         * @description For staff, admins, and any key.
         */
        get: operations["get_imports_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/{id}/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the adjustments that an import has added, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_imports_id_adjustments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add the rows of a stored file, such as one whose approval has lapsed.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_imports_id_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List transfers, refunds and reversals, newest first: all, or one payee's.
         * @description For staff, admins, and any key.
         */
        get: operations["get_movements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a movement, with its latest attempts.
         * @description For staff, admins, and any key.
         */
        get: operations["get_movements_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements/{id}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Stripe now about a movement: its charge, its payee's account and any unconfirmed attempt.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_movements_id_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a movement again now. It passes the same checks as any other attempt.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_movements_id_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements/{id}/new-attempt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up on an attempt too old to resend, and make another. Looks once more first.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_movements_id_new_attempt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/movements/{id}/record-outside-payment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a transfer or refund that was paid another way.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_movements_id_record_outside_payment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/debts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List debts that are still owed, newest first: all, or one payee's or currency's.
         * @description For the party concerned, staff, and any key.
         */
        get: operations["get_debts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/debts/{id}/write-off": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a debt: write it off, or record that the payee repaid it another way.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_debts_id_write_off"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause or resume every transfer, refund and reversal.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/balances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The journal's balances in a currency, and what is safe to withdraw.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_balances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/forecast": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The last reconciliation, and the 30-day forecast made with it. Null before the first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_forecast"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/month": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The opening and closing balances of a month (UTC), which tie to its journal.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_month"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/postings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List postings, newest first: all, or those of one order, sale or payout.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_postings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/reconcile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Match Stripe's balance transactions against the journal, both ways, now.
         * @description For staff, admins, and any key.
         */
        post: operations["post_books_reconcile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/mismatches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List where Stripe and the journal disagree, oldest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_mismatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/mismatches/{id}/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Explain a mismatch, with a correcting posting. A forgotten transfer counts as paid ahead, unless it is not ours.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_books_mismatches_id_explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tax-remittances/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Record that tax was paid to its authority, which frees that much of the balance.
         * @description For admins, in person or through a key with the admin scope.
         */
        put: operations["put_tax_remittances_id"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/journal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A month of the journal (UTC) as CSV: all of it, or one brand's.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_journal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/journal.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A month of the journal (UTC) as CSV: all of it, or one brand's.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_journal_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/yearly": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each payee's gross, fees, refunds and net in a year (UTC) and its months, as CSV.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_yearly"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/books/yearly.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each payee's gross, fees, refunds and net in a year (UTC) and its months, as CSV.
         * @description For staff, admins, and any key.
         */
        get: operations["get_books_yearly_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List events in order, missing none. To poll, pass the last `sequence` you saw as `cursor`. Those that release 0.1.0 stored have less `data`.
         * @description For staff, admins, and any key.
         */
        get: operations["get_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events/recent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List events newest first, for people to browse.
         * @description For staff, admins, and any key.
         */
        get: operations["get_events_recent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send an event again, under the same id: to one endpoint, or to all.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_events_id_replay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/endpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List endpoints.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_endpoints"];
        put?: never;
        /**
         * Add an endpoint for events. Its signing secret is shown this once.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_endpoints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/endpoints/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop sending events to an endpoint.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_endpoints_id_remove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/endpoints/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an endpoint's deliveries, newest first.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_endpoints_id_deliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Money held and due in each currency, and what needs a person.
         * @description For staff, admins, and any key.
         */
        get: operations["get_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find things by a name, title, email or id, or the starts of its words, or by Stripe's id.
         * @description For staff, admins, and any key.
         */
        get: operations["get_search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/incidents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List incidents, newest first.
         * @description For staff, admins, and any key.
         */
        get: operations["get_incidents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/incidents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an incident, with a page of all that it affects or has affected.
         * @description For staff, admins, and any key.
         */
        get: operations["get_incidents_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/incidents/{id}/acknowledge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that you have seen an incident. One that is only a notice ends with this.
         * @description For staff and admins, in person or through a key with the admin scope.
         */
        post: operations["post_incidents_id_acknowledge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the settings.
         * @description For staff, admins, and any key.
         */
        get: operations["get_settings"];
        /**
         * Change settings. Orders and commissions keep the terms they began with.
         * @description For admins, and keys with the admin scope.
         */
        put: operations["put_settings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List API keys, newest first.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_keys"];
        put?: never;
        /**
         * Make an API key. It is shown this once.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_keys"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke an API key, and end the sign-in links and sessions that it made.
         * @description For admins, and keys with the admin scope.
         */
        post: operations["post_keys_id_revoke"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List requests for a second admin's approval, newest first.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_approvals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a request for a second admin's approval.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_approvals_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/standing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether a request that waits would still do what it says.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_approvals_id_standing"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/approvals/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a request that waits for approval, or withdraw your own.
         * @description For admins, in person or through a key with the admin scope.
         */
        post: operations["post_approvals_id_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what admins and keys have done, newest first: everyone's, or one party's.
         * @description For staff, admins, and keys with the admin scope.
         */
        get: operations["get_audit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each health check, with when it last succeeded and when it will count as failing.
         * @description For staff, admins, and any key.
         */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/doctor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that this deployment is ready to take money. It changes nothing.
         * @description For admins, and keys with the admin scope.
         */
        get: operations["get_doctor"];
        put?: never;
        post?: never;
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
         * Receive an event at an endpoint that you registered.
         * @description It is signed to the Standard Webhooks spec: verify the raw body before you parse it. Events can repeat and overtake each other. One that release 0.1.0 stored, which a replay or a late retry can bring, is an `EarlyEvent` and has less `data`.
         */
        post: operations["receive_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description The new account and the old one. */
        AccountChangedData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description The payee's Stripe account from now on. */
            stripeAccountId: string;
            /** @description The account that it replaces, or null if it is their first. */
            previous: string | null;
        };
        /** @description The payee was given a Stripe account, or another one. Its subject is of the kind `party`. */
        AccountChangedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "account.changed";
            data: components["schemas"]["AccountChangedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "account.changed";
        };
        /** @description Whose account it is. */
        AccountIncompleteData: {
            /** @description Your id for the payee. */
            payee: string;
        };
        /** @description The payee must finish setting up their Stripe account. At most once a week. Its subject is of the kind `party`. */
        AccountIncompleteEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "account.incomplete";
            data: components["schemas"]["AccountIncompleteData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "account.incomplete";
        };
        /** @description One account's balance over a month. */
        AccountMonth: {
            /**
             * @description The ledger's account.
             * @enum {string}
             */
            account: "held_orders" | "held_commissions" | "owed_payees" | "owed_customers" | "debts" | "tax_payable" | "unclaimed" | "unallocated" | "revenue" | "stripe_fees" | "chargebacks" | "written_off" | "reserves" | "losses" | "paid_outside" | "platform" | "unrelated" | "corrections";
            /**
             * Format: int64
             * @description The balance at the start of the month. In minor units.
             */
            opening: number;
            /**
             * Format: int64
             * @description How much it changed in the month. In minor units.
             */
            change: number;
            /**
             * Format: int64
             * @description The balance at the end of the month. In minor units.
             */
            closing: number;
        };
        /** @description Whose account, and what is wrong. */
        AccountUnusableData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Why Stripe will not pay the account. */
            problem: string;
        };
        /** @description Stripe will not pay the account, and onboarding cannot fix that. Its subject is of the kind `party`. */
        AccountUnusableEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "account.unusable";
            data: components["schemas"]["AccountUnusableData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "account.unusable";
        };
        /** @description A credit or a debit to a payee, with no payment behind it. */
        Adjustment: {
            /** @description Your id for the adjustment. */
            id: string;
            /** @description Your id for the payee. */
            payee: string;
            /** @description The payee's name. */
            payeeName: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Positive for a credit, and negative for a debit. In minor units.
             */
            amount: number;
            /** @description What it is for. It is on the statements of the payee and the brand. */
            note: string;
            /** @description The import that added it, or null if it was made alone. */
            importId: string | null;
            /** @description What a credit is paid as. Null for a debit. */
            commission: components["schemas"]["Commission"] | null;
            /** @description What a debit is collected as. Null for a credit. */
            debt: components["schemas"]["AdjustmentDebt"] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description The debt that a debit became. */
        AdjustmentDebt: {
            /** @description Holdback's id for the debt. */
            id: string;
            /**
             * Format: int64
             * @description What is still owed. In minor units.
             */
            outstanding: number;
            /**
             * Format: int64
             * @description What an admin has written off. In minor units.
             */
            writtenOff: number;
        };
        /** @description The credit or the debit. */
        AdjustmentEventData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /**
             * Format: int64
             * @description Positive for a credit, and negative for a debit. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description What it is for. The payee can read this. */
            note: string;
            /** @description Whether it is a row of an import. */
            imported: boolean;
        };
        /** @description An admin credited a payee, or with a negative `amount`, debited them. Its subject is of the kind `adjustment`. */
        AdjustmentMadeEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "adjustment.made";
            data: components["schemas"]["AdjustmentEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjustment.made";
        };
        /** @description One page of a list. */
        AdjustmentPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Adjustment"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One message to staff about an incident. */
        AlertDelivery: {
            /** @description How it is sent. */
            channel: string;
            /** @description How it stands. */
            status: components["schemas"]["DeliveryStatus"];
            /** @description What last went wrong, or null if nothing has. */
            error: string | null;
        };
        /** @description What an allocation would do to one order. */
        AllocationEffect: {
            /** @description Your id for the order. */
            id: string;
            /**
             * Format: int64
             * @description What it would bear. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The provider's share now. In minor units.
             */
            providerShareBefore: number;
            /**
             * Format: int64
             * @description The provider's share afterwards. In minor units.
             */
            providerShareAfter: number;
            /**
             * Format: int64
             * @description How much of the difference the provider has had, and must give back. In minor units.
             */
            takenBack: number;
            /** @description Whether nothing would be left of its portion. */
            isEmptied: boolean;
        };
        /** @description What an allocation would do. */
        AllocationPreview: {
            /** @description What it would do to each order. */
            orders: components["schemas"]["AllocationEffect"][];
        };
        /** @description In minor units. A number sets every currency. An object sets those it names, and null resets one. */
        AmountSetting: number | {
            [key: string]: number | null;
        };
        /** @description An API key, without its secret. */
        ApiKey: {
            /** @description Holdback's id for the key. */
            id: string;
            /** @description The name that it was given. */
            name: string;
            /** @description What it may do. */
            scope: components["schemas"]["KeyScope"];
            /** @description The last four characters of its secret. */
            lastFour: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked, or null if it still works.
             */
            revokedAt: string | null;
        };
        /** @description Enough to recognise an API key. */
        ApiKeyName: {
            /** @description Holdback's id for the key. */
            id: string;
            /** @description The name that it was given. */
            name: string;
            /** @description The last four characters of its secret. */
            lastFour: string;
        };
        /** @description One page of a list. */
        ApiKeyPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["ApiKey"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description A request that needs a second admin. */
        Approval: {
            /** @description What it does, in one line. */
            summary: string;
            /** @description The admin page of what it is about, or null if it has none. */
            path: string | null;
            /** @description The fields that it changes. */
            changes: components["schemas"]["FieldChange"][];
            /** @description Holdback's id for the request. */
            id: string;
            /** @description What is asked for, as the audit log names it. */
            action: string;
            /** @description What it would do, in words, or null if the summary says it all. */
            effect: string | null;
            /**
             * Format: int64
             * @description The money at stake, or null if it is not about an amount. In minor units.
             */
            amount: number | null;
            /** @description The currency of `amount`, or null if there is none. */
            currency: string | null;
            /** @description The requester's note, or null if there is none. */
            note: string | null;
            /** @description The request's fields, as JSON. */
            request: string;
            /** @description The admin who asked, or null if a key asked in its own name. */
            requestedBy: components["schemas"]["Named"] | null;
            /** @description The key that it came through, or null if there was none. */
            key: components["schemas"]["ApiKeyName"] | null;
            /**
             * Format: date-time
             * @description When it was asked for.
             */
            requestedAt: string;
            /**
             * @description How it stands.
             * @enum {string}
             */
            status: "pending" | "approved" | "done" | "declined" | "withdrawn" | "lapsed";
            /** @description Whether money waits until it is approved or declined, even if it lapses. */
            holdsMoney: boolean;
            /**
             * Format: date-time
             * @description When it lapses, if it still waits.
             */
            expiresAt: string;
            /** @description The admin who decided, or null if none has. */
            decidedBy: components["schemas"]["Named"] | null;
            /** @description The note that came with the decision, or null if there is none. */
            decisionNote: string | null;
            /**
             * Format: date-time
             * @description When it was decided, or null if it has not been.
             */
            decidedAt: string | null;
            /** @description Why the caller cannot be its second admin, or null if they can. */
            cannotApprove: string | null;
        };
        /** @description One page of a list. */
        ApprovalPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Approval"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description Whether a request that waits is still current. */
        ApprovalStanding: {
            /** @description Why it would no longer do what it says, or null if it would or is over. */
            outdated: string | null;
        };
        /** @description One request to Stripe for a movement, which may be sent several times. */
        Attempt: {
            /** @description Its place among the movement's attempts. */
            number: number;
            /** @description The key that it is sent to Stripe with. */
            idempotencyKey: string;
            /** @description The exact parameters sent, as JSON. */
            body: string;
            /**
             * @description What came of it.
             * @enum {string}
             */
            outcome: "open" | "done" | "refused" | "abandoned";
            /** @description How many times it has been sent. */
            sends: number;
            /**
             * Format: date-time
             * @description When it was first sent.
             */
            firstSentAt: string;
            /**
             * Format: date-time
             * @description When it was last sent.
             */
            lastSentAt: string;
            /**
             * Format: date-time
             * @description Until when it is resent automatically. A new attempt can be ordered after that. Null unless it is unconfirmed.
             */
            replayUntil: string | null;
            /** @description What went wrong, or null if nothing did. */
            error: string | null;
            /** @description The ids of what Stripe made for it. */
            stripeIds: string[];
        };
        /** @description Something that an admin or a key did. */
        AuditEntry: {
            /** @description What was done, in one line. Null for what was done before summaries were kept. */
            summary: string | null;
            /** @description The admin page of what it is about, or null if it has none. */
            path: string | null;
            /** @description The fields that it changes. */
            changes: components["schemas"]["FieldChange"][];
            /** @description Holdback's id for the entry. */
            id: string;
            /**
             * Format: date-time
             * @description When it was done.
             */
            at: string;
            /** @description Your id for the party who acted, or a label such as `key server`. */
            actor: string;
            /** @description The actor, or null if a key acted in its own name. */
            party: components["schemas"]["Named"] | null;
            /** @description The key that acted, or that signed the actor in. Null if there was none. */
            key: components["schemas"]["ApiKeyName"] | null;
            /** @description Whether it was done with a button in Slack. */
            inSlack: boolean;
            /** @description The second admin, or null if it needed none. */
            approvedBy: components["schemas"]["Named"] | null;
            /** @description What was done, such as `commission.void`. */
            action: string;
            /** @description The id of what it was done to, or null if there is none. */
            target: string | null;
            /** @description The actor's note, or null if there is none. */
            note: string | null;
            /** @description The rest of the request, as JSON. */
            details: string;
        };
        /** @description One page of a list. */
        AuditEntryPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["AuditEntry"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The request is stored, and nothing is done until a second admin approves it. */
        AwaitingApproval: {
            /** @description The id to read it by, at `/v1/approvals/{id}`. */
            approvalId: string;
        };
        /** @description The ledger's balances in one currency. */
        Balances: {
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What the ledger says Stripe holds, available and pending together. In minor units.
             */
            atStripe: number;
            /**
             * Format: int64
             * @description Paid for orders that are not yet settled. In minor units.
             */
            heldForOrders: number;
            /**
             * Format: int64
             * @description Commissions that are not yet due. In minor units.
             */
            heldCommissions: number;
            /**
             * Format: int64
             * @description Due to payees, and not yet sent. In minor units.
             */
            owedToPayees: number;
            /**
             * Format: int64
             * @description Refunds that are owed, and not yet made. In minor units.
             */
            owedToCustomers: number;
            /**
             * Format: int64
             * @description What payees owe the platform. In minor units.
             */
            payeeDebts: number;
            /**
             * Format: int64
             * @description Tax that settled orders have kept, less what was remitted. In minor units.
             */
            taxPayable: number;
            /**
             * Format: int64
             * @description Payments that were refused for an order, and are still their customers' money. In minor units.
             */
            unclaimed: number;
            /**
             * Format: int64
             * @description Refunds and lost chargebacks that an admin has yet to allocate. In minor units.
             */
            unallocated: number;
            /**
             * Format: int64
             * @description Fees on orders and tips, and sales, less discounts and commissions. Before Stripe's fees. In minor units.
             */
            revenue: number;
            /**
             * Format: int64
             * @description What Stripe has charged in fees. In minor units.
             */
            stripeFees: number;
            /**
             * Format: int64
             * @description What Stripe has withdrawn for chargebacks that are still open. In minor units.
             */
            inChargebacks: number;
            /**
             * Format: int64
             * @description Debts that admins have written off. In minor units.
             */
            writtenOff: number;
            /**
             * Format: int64
             * @description What Stripe has set aside against risk, or against payees' negative balances. In minor units.
             */
            inReserve: number;
            /**
             * Format: int64
             * @description Payees' negative balances that Stripe has collected from the platform. In minor units.
             */
            losses: number;
            /**
             * Format: int64
             * @description Stripe's available balance as of `readAt`, with what the ledger has seen since. In minor units.
             */
            available: number;
            /**
             * Format: int64
             * @description What is available, and nobody else's. In minor units.
             */
            safeToWithdraw: number;
            /**
             * Format: int64
             * @description How much of `safeToWithdraw` may be money that is no order, sale or booked top-up. In minor units.
             */
            untracked: number;
            /**
             * Format: date-time
             * @description When Stripe's balance was last read, or null if it never was.
             */
            readAt: string | null;
            /** @description Whether the figures lag a backlog of changes. Nothing counts as safe to withdraw meanwhile. */
            catchingUp: boolean;
        };
        /** @description Stripe's payout from a payee's account to their bank. */
        BankPayout: {
            /** @description Stripe's id for the payout. */
            id: string;
            /** @description The connected account that it is paid from. */
            stripeAccountId: string;
            /**
             * Format: int64
             * @description What is paid to the bank. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * @description How it stands at Stripe.
             * @enum {string}
             */
            status: "pending" | "in_transit" | "paid" | "failed" | "cancelled";
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description The day, in UTC, on which Stripe expects it at the bank.
             */
            arrivalDate: string;
            /** @description What the payee's bank needs to find it, or null while there is none. */
            traceId: string | null;
            /** @description Stripe's code for why it failed, or null if it has not. */
            failureCode: string | null;
            /** @description Why it failed, in words, or null if it has not. */
            failure: string | null;
        };
        /** @description It was cancelled before it left. Its subject is of the kind `party`. */
        BankPayoutCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "bank_payout.cancelled";
            data: components["schemas"]["BankPayoutEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bank_payout.cancelled";
        };
        /** @description Whether Stripe was asked for a payee's bank payouts. */
        BankPayoutCheck: {
            /** @description False if there is no account, or Stripe was not asked this time. */
            checked: boolean;
        };
        /** @description Stripe's payout to a payee's bank. */
        BankPayoutEventData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Stripe's id for the payout. */
            stripeId: string;
            /**
             * Format: int64
             * @description What is paid to the bank. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When Stripe expects it to arrive.
             */
            arrivalDate: string;
            /** @description The reference that the bank can trace, or null while there is none. */
            traceId: string | null;
            /** @description Why it failed, or null if it has not. */
            failure: string | null;
        };
        /** @description The bank refused it. The money is back in the payee's Stripe balance. Its subject is of the kind `party`. */
        BankPayoutFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "bank_payout.failed";
            data: components["schemas"]["BankPayoutEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bank_payout.failed";
        };
        /** @description One page of a list. */
        BankPayoutPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["BankPayout"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description Stripe reports that it has arrived. It can still fail. Its subject is of the kind `party`. */
        BankPayoutPaidEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "bank_payout.paid";
            data: components["schemas"]["BankPayoutEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bank_payout.paid";
        };
        /** @description Stripe is paying a payee's balance out to their bank. Its subject is of the kind `party`. */
        BankPayoutSentEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "bank_payout.sent";
            data: components["schemas"]["BankPayoutEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bank_payout.sent";
        };
        /** @description A programme that pays commissions, with its own terms. */
        Brand: {
            /** @description Your id for the brand. */
            id: string;
            /** @description The brand's name. */
            name: string;
            /** @description By currency, in minor units: what a payout must reach. A currency that is absent takes the default. */
            payoutMinimum: {
                [key: string]: number;
            };
            /** @description How many days its commissions are held. Null takes the default. */
            holdDays: number | null;
        };
        /** @description Where a brand's commissions stand now, in one currency. */
        BrandBalance: {
            /**
             * Format: int64
             * @description In its hold, or blocked. In minor units.
             */
            held: number;
            /**
             * Format: int64
             * @description In a payout that has not been paid. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Transferred, kept for a debt or paid outside, less what was cut afterwards. In minor units.
             */
            paid: number;
            /**
             * Format: int64
             * @description Charged to payees in the brand's favour. In minor units.
             */
            debited: number;
            /**
             * Format: int64
             * @description held + due + paid − debited: the sum of every amount to bill. In minor units.
             */
            billed: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
        };
        /** @description One change to what a brand is billed. */
        BrandLine: {
            /** @description Holdback's id for the line. */
            id: string;
            /**
             * Format: date-time
             * @description When it was posted.
             */
            at: string;
            /**
             * @description What sort of change it is.
             * @enum {string}
             */
            kind: "commission" | "refund" | "chargeback" | "void" | "other_reduction" | "restoration" | "credit" | "debit";
            /** @description What it is about, or null if it has no subject. */
            subject: components["schemas"]["Subject"] | null;
            /** @description Whose commission it is, or null if it names nobody. */
            payee: components["schemas"]["Named"] | null;
            /**
             * Format: int64
             * @description What it adds to the bill. In minor units.
             */
            amount: number;
            /** @description A remark on it, or null if there is none. */
            note: string | null;
        };
        /** @description One page of a list. */
        BrandLinePage: {
            /** @description The rows of this page. */
            data: components["schemas"]["BrandLine"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One page of a list. */
        BrandPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Brand"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description What to bill a brand for one month. */
        BrandStatement: {
            /** @description The totals at the start of the month. */
            opening: components["schemas"]["BrandTotals"];
            /**
             * Format: int64
             * @description Commissions that were earned in the month. In minor units.
             */
            earned: number;
            reductions: components["schemas"]["Reductions"];
            /**
             * Format: int64
             * @description Reductions that were undone, as when a chargeback is won late. In minor units.
             */
            restored: number;
            /**
             * Format: int64
             * @description Credits that admins or imports added. In minor units.
             */
            credits: number;
            /**
             * Format: int64
             * @description Debits that admins or imports added. In minor units.
             */
            debits: number;
            /**
             * Format: int64
             * @description earned − reductions + restored + credits − debits. In minor units.
             */
            toBill: number;
            /** @description The totals at the end of the month. */
            closing: components["schemas"]["BrandTotals"];
            /** @description Your id for the brand. */
            brand: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description A month (UTC), such as 2027-01. */
            month: string;
            /** @description A page of its lines, oldest first. */
            lines: components["schemas"]["BrandLinePage"];
        };
        /** @description Where a brand's commissions stand. */
        BrandTotals: {
            /**
             * Format: int64
             * @description In its hold, or blocked. In minor units.
             */
            held: number;
            /**
             * Format: int64
             * @description In a payout that has not been paid. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Transferred, kept for a debt or paid outside, less what was cut afterwards. In minor units.
             */
            paid: number;
            /**
             * Format: int64
             * @description Charged to payees in the brand's favour. In minor units.
             */
            debited: number;
            /**
             * Format: int64
             * @description held + due + paid − debited: the sum of every amount to bill. In minor units.
             */
            billed: number;
        };
        /** @description A chargeback or an inquiry, with its evidence. */
        Chargeback: {
            /** @description Stripe's id for the dispute. */
            id: string;
            /** @description Stripe's status of the dispute. */
            status: string;
            /** @description Where it stands for staff. */
            stage: components["schemas"]["ChargebackStage"];
            /** @description Whether it is an inquiry, which has taken no money. */
            inquiry: boolean;
            /** @description Stripe's reason, such as `fraudulent`, or null if it is not known. */
            reason: string | null;
            /**
             * Format: int64
             * @description What the cardholder disputes. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What the cardholder has for good. In minor units.
             */
            lost: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When the bank opened it, or null if that is not known.
             */
            openedAt: string | null;
            /**
             * Format: date-time
             * @description The deadline for evidence, or null if the bank allows no response.
             */
            respondBy: string | null;
            subject: components["schemas"]["Subject"];
            /** @description Its order's title, or null if it is not for one order. */
            title: string | null;
            /** @description Stripe's id for the disputed payment. */
            paymentIntentId: string;
            /** @description An admin's response through Holdback, or null if there is none. */
            response: components["schemas"]["ChargebackResponse"] | null;
            /** @description Under Stripe's field names: the draft, or else what an admin last submitted. */
            evidence: {
                [key: string]: string;
            };
            /** @description What did not fit in the draft. */
            leftOut: string[];
            /** @description The files that can be attached. */
            files: components["schemas"]["EvidenceFile"][];
        };
        /** @description An admin's response to a chargeback. */
        ChargebackResponse: {
            /**
             * @description Whether evidence was submitted, or the loss accepted.
             * @enum {string}
             */
            kind: "evidence" | "accept";
            /**
             * @description Whether it has reached Stripe.
             * @enum {string}
             */
            status: "sending" | "sent" | "failed";
            /** @description The admin who responded. */
            by: components["schemas"]["Named"];
            /**
             * Format: date-time
             * @description When they responded.
             */
            at: string;
            /** @description What went wrong in sending it, or null if nothing did. */
            error: string | null;
        };
        /**
         * @description Where a chargeback stands for staff.
         * @enum {string}
         */
        ChargebackStage: "needs_response" | "under_review" | "closed";
        /** @description One payment for several of a customer's orders. */
        Checkout: {
            /** @description Your id for the checkout. */
            id: string;
            /** @description Who pays. */
            customer: components["schemas"]["Named"];
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What its orders come to. In minor units.
             */
            total: number;
            /**
             * Format: int64
             * @description What Stripe has taken. If that is not the total, it funds no order. In minor units.
             */
            received: number;
            /**
             * @description It has `ended` if its payment was cancelled, or one of its orders no longer needs it.
             * @enum {string}
             */
            status: "awaiting_payment" | "paid" | "ended";
            /** @description Stripe's id for the PaymentIntent. Null until someone tries to pay a Checkout Session. */
            paymentIntentId: string | null;
            /** @description The Checkout Session that was adopted, or null if none was. */
            checkoutSessionId: string | null;
            /** @description Stripe's status of the PaymentIntent. */
            paymentStatus: string;
            /** @description The orders that it pays for. */
            orders: components["schemas"]["ListedOrder"][];
        };
        /** @description What one payee earns from a sale, an order or a credit. */
        Commission: {
            /** @description Holdback's id for the commission. */
            id: string;
            /** @description Your id for its sale, or null if it is not from one. */
            sale: string | null;
            /** @description Your id for its order, or null if it is not from one. */
            order: string | null;
            /** @description Your id for its credit, or null if it is not from one. */
            adjustment: string | null;
            /** @description That credit's note, or null if it is not from one. */
            note: string | null;
            /** @description An admin's last decision about it, or null if there is none. */
            review: ("hold" | "release" | "void") | null;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description Your label for the payee's part, or null if you gave none. */
            role: string | null;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description The amount as it was reported. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What is left after refunds, lost chargebacks and voids. In minor units.
             */
            remaining: number;
            /** @description Why `remaining` is less than `amount`, or null if there is no cut to explain. */
            cutBy: components["schemas"]["CutCause"] | null;
            /**
             * Format: int64
             * @description What it counts for in its payout's statement, which a later refund does not change. Null before it joins one. In minor units.
             */
            inPayout: number | null;
            /** @description How it stands. */
            status: components["schemas"]["CommissionStatus"];
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description The payout that it has joined, or null if it has joined none. */
            payoutId: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description What remains of it changed. Its subject is of the kind `sale` or `order` or `adjustment`. */
        CommissionAdjustedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "commission.adjusted";
            data: components["schemas"]["CommissionEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commission.adjusted";
        };
        /** @description An admin holds it for review, or its payment has an open chargeback or inquiry, a fraud warning or an unallocated refund, or cannot be read. Its subject is of the kind `sale` or `order` or `adjustment`. */
        CommissionBlockedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "commission.blocked";
            data: components["schemas"]["CommissionEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commission.blocked";
        };
        /** @description Nothing remains of it. Its subject is of the kind `sale` or `order` or `adjustment`. */
        CommissionCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "commission.cancelled";
            data: components["schemas"]["CommissionEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commission.cancelled";
        };
        /** @description The commission, just after the event. */
        CommissionEventData: {
            /** @description Holdback's id for the commission. */
            entryId: string;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description Your label for the payee's part in the sale, or null if you gave none. */
            role: string | null;
            /**
             * Format: int64
             * @description What is left of the commission. In minor units.
             */
            remaining: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description The payout that it has joined, or null if it has joined none. */
            payoutId: string | null;
            /**
             * Format: int64
             * @description What was left before, or null if it was awaiting payment. In minor units.
             */
            previous: number | null;
            /** @description Why it was last cut, or null if it never was. */
            cutBy: components["schemas"]["CutCause"] | null;
            /** @description What blocks it, or null if nothing does. */
            blockedBy: components["schemas"]["WaitingReason"] | null;
            /** @description What blocked it before, or null if nothing did. */
            wasBlockedBy: string | null;
        };
        /** @description Its hold began or resumed. Its subject is of the kind `sale` or `order` or `adjustment`. */
        CommissionHeldEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "commission.held";
            data: components["schemas"]["CommissionEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commission.held";
        };
        /** @description Its hold ended, and it joined a payout. Its subject is of the kind `sale` or `order` or `adjustment`. */
        CommissionMaturedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "commission.matured";
            data: components["schemas"]["CommissionEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "commission.matured";
        };
        /** @description One page of a list. */
        CommissionPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Commission"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description How a commission or a payout stands.
         * @enum {string}
         */
        CommissionStatus: "held" | "accumulating" | "blocked" | "processing" | "retrying" | "unconfirmed" | "permanently_failed" | "paid" | "cancelled" | "clawback_pending" | "clawed_back" | "written_off";
        /** @description Orders between one customer and one provider that are priced as one. */
        Contract: {
            /** @description Your id for the contract. */
            id: string;
            /** @description Who pays. */
            customer: components["schemas"]["Named"];
            /** @description Who does the work. */
            provider: components["schemas"]["Named"];
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What the customer has yet to pay. In minor units.
             */
            unpaid: number;
            /**
             * Format: int64
             * @description What they have paid: `held`, `released` and `returned` together. In minor units.
             */
            paid: number;
            /**
             * Format: int64
             * @description Paid, and not yet decided. In minor units.
             */
            held: number;
            /**
             * Format: int64
             * @description Decided in the provider's favour, with its fees and tax. In minor units.
             */
            released: number;
            /**
             * Format: int64
             * @description Refunded, being refunded, or charged back. In minor units.
             */
            returned: number;
            /** @description Its orders. */
            milestones: components["schemas"]["ListedOrder"][];
        };
        /** @description One page of an export. */
        CsvPage: {
            /** @description Its text. Join the pages in order. The first has the header. */
            csv: string;
            /** @description How many rows this page has. */
            rows: number;
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The settings that are amounts, in one currency. */
        CurrencySettings: {
            /**
             * Format: int64
             * @description What a payout must reach, unless its brand says otherwise. In minor units.
             */
            defaultMinimum: number;
            /**
             * Format: int64
             * @description The smallest payout that is ever sent. In minor units.
             */
            transferFloor: number;
            /**
             * Format: int64
             * @description Staff are alerted when less than this is available at Stripe. In minor units.
             */
            balanceThreshold: number;
        };
        /** @description The customer's side of a payment, from what Stripe holds. */
        CustomerMoney: {
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
        };
        /**
         * @description Why a commission is less than it was.
         * @enum {string}
         */
        CutCause: "refund" | "chargeback" | "void" | "cancelled" | "payment";
        /** @description A link into a payee's Express dashboard. */
        DashboardLink: {
            /** @description Where to send the payee. */
            url: string;
        };
        /** @description What a payee owes the platform. Their next transfers repay it. */
        Debt: {
            /** @description Holdback's id for the debt. */
            id: string;
            /** @description Who owes it. */
            payee: components["schemas"]["Named"];
            /** @description What it arose from, or null if it has no subject. */
            subject: components["schemas"]["Subject"] | null;
            /** @description Why it is owed. */
            reason: string;
            /**
             * Format: int64
             * @description The whole debt. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What is still owed. In minor units.
             */
            outstanding: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description The debt that ended. */
        DebtEndedData: {
            /** @description Your id for the payee. */
            payee: string;
            /**
             * Format: int64
             * @description What was still owed. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description True if it was repaid outside Stripe, and false if it was written off. */
            repaidOutside: boolean;
        };
        /** @description An admin wrote a debt off, or recorded that it was repaid. Its subject is of the kind `party`. */
        DebtEndedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "debt.ended";
            data: components["schemas"]["DebtEndedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "debt.ended";
        };
        /** @description One page of a list. */
        DebtPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Debt"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The transfer or the refund that is held up. */
        DelayEventData: {
            /** @description Holdback's id for the movement. */
            movementId: string;
            /** @description Your id for the party who waits for the money. */
            party: string;
            /**
             * Format: int64
             * @description What they wait for. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description Why it waits. */
            reason: components["schemas"]["WaitingReason"];
        };
        /** @description The sending of one event to one endpoint. */
        Delivery: {
            /** @description Holdback's id for the delivery. */
            id: string;
            /** @description The event's id. */
            eventId: string;
            /** @description The event's type. */
            type: string;
            subject: components["schemas"]["EventSubject"];
            /** @description How it stands. */
            status: components["schemas"]["DeliveryStatus"];
            /** @description Whether it failed, but another delivery of its event reached this endpoint. */
            deliveredAnyway: boolean;
            /** @description How many times it has been tried. */
            tries: number;
            /** @description What last went wrong, or null if nothing has. */
            error: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it is next tried, or null if it will not be.
             */
            nextTryAt: string | null;
        };
        /** @description One page of a list. */
        DeliveryPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Delivery"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description How the sending of an event or an alert stands.
         * @enum {string}
         */
        DeliveryStatus: "pending" | "delivered" | "failed" | "not_configured";
        /** @description A disagreement about an order, which holds its money. It is not a chargeback. */
        Dispute: {
            /** @description Holdback's id for the dispute. */
            id: string;
            /** @description How it stands. */
            status: components["schemas"]["DisputeStatus"];
            /**
             * @description Who raised it.
             * @enum {string}
             */
            raisedBy: "customer" | "provider" | "admin" | "stripe";
            /** @description What they said is wrong. */
            reason: string;
            /**
             * Format: date-time
             * @description When it was raised.
             */
            raisedAt: string;
            /** @description The admin who has taken it up, or null if none has. */
            claim: components["schemas"]["DisputeClaim"] | null;
            /** @description The ruling, or null if there is none. */
            ruling: components["schemas"]["Ruling"] | null;
        };
        /** @description An admin's sole right to rule, for a short time. */
        DisputeClaim: {
            /** @description Who holds it. */
            admin: components["schemas"]["Named"];
            /**
             * Format: date-time
             * @description It has lapsed if this is past.
             */
            until: string;
        };
        /** @description An admin took it up. Its subject is of the kind `order`. */
        DisputeClaimedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.claimed";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.claimed";
        };
        /** @description It is still open, and staff were alerted again. Its subject is of the kind `order`. */
        DisputeEscalatedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.escalated";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.escalated";
        };
        /** @description The order, and how its dispute stands. */
        DisputeEventData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description The dispute's status. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /** @description `release`, `refund` or `split`. Null unless an admin has ruled. */
            outcome: string | null;
        };
        /** @description The provider cancelled, both sides agreed, or nothing is left of the payment. Its subject is of the kind `order`. */
        DisputeOvertakenEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.overtaken";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.overtaken";
        };
        /** @description An admin ruled. Its subject is of the kind `order`. */
        DisputeRuledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.ruled";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.ruled";
        };
        /** @description One side added a statement. Its subject is of the kind `order`. */
        DisputeStatementAddedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.statement_added";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.statement_added";
        };
        /**
         * @description How a dispute stands.
         * @enum {string}
         */
        DisputeStatus: "open" | "withdrawn" | "ruled" | "overtaken";
        /** @description The admin gave it up. Its subject is of the kind `order`. */
        DisputeUnclaimedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.unclaimed";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.unclaimed";
        };
        /** @description Whoever raised it withdrew it. Its subject is of the kind `order`. */
        DisputeWithdrawnEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "dispute.withdrawn";
            data: components["schemas"]["DisputeEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dispute.withdrawn";
        };
        /** @description What is at stake in an open chargeback. */
        DisputedAmount: {
            /**
             * Format: int64
             * @description What the cardholder disputes. In minor units.
             */
            amount: number;
            /**
             * Format: date-time
             * @description The deadline for evidence, or null if the bank allows no response.
             */
            respondBy: string | null;
        };
        /** @description The request succeeded, and has nothing to say. */
        Done: {
            /**
             * @description Always true.
             * @constant
             */
            ok: true;
        };
        /** @description An event that release 0.1.0 stored. Its `data` may lack fields that its type has now. */
        EarlyEvent: {
            /** @description Holdback's id for the event. */
            id: string;
            /** @description Its place in the one order of all events. Null for the moment before it has one. */
            sequence: number | null;
            /** @description What happened. */
            type: string;
            /**
             * Format: date-time
             * @description When it happened.
             */
            timestamp: string;
            subject: components["schemas"]["EventSubject"];
            /** @description The party or the key that caused it, or null if none is named. */
            actor: string | null;
            /** @description The facts at that moment. */
            data: {
                [key: string]: string | number | boolean | null;
            };
        };
        /** @description A payee's earnings in one currency. */
        Earnings: {
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description Every currency that the platform settles in. */
            currencies: string[];
            /**
             * Format: int64
             * @description Earned or in progress, and not yet due. In minor units.
             */
            held: number;
            /**
             * Format: int64
             * @description Due, and not yet paid. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description What they have been paid. In minor units.
             */
            paid: number;
            /**
             * Format: int64
             * @description What they owe the platform. In minor units.
             */
            debt: number;
            /** @description Each unpaid amount, with its reason. */
            unpaid: components["schemas"]["UnpaidAmount"][];
            /**
             * Format: int64
             * @description How much of held and due is not itemised in `unpaid`, because that list is bounded. In minor units.
             */
            unlisted: number;
        };
        /** @description An address that events are sent to. */
        Endpoint: {
            /** @description Holdback's id for the endpoint. */
            id: string;
            /** @description Where events are sent. */
            url: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description One page of a list. */
        EndpointPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Endpoint"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The body of every reply that is not a success. */
        Error: {
            error: components["schemas"]["ErrorDetail"];
        };
        /**
         * @description Which of a code's situations it is. More may come.
         *
         *     - `malformed` (invalid_input): The body, the address, a header or a CSV file cannot be read.
         *     - `unknown_field` (invalid_input): A field is not known, or is in the wrong place.
         *     - `missing_field` (invalid_input): A field that this request needs was left out.
         *     - `bad_value` (invalid_input): A field has a value that it cannot take.
         *     - `conflicting_fields` (invalid_input): A field does not fit another field, or the orders or contract named.
         *     - `amount_too_high` (invalid_input): An amount is more than the price, the fees or what is left allows.
         *     - `bad_rows` (invalid_input): Rows of an import are bad. The message names their lines.
         *     - `currency_not_enabled` (unsupported_currency): The currency is not in the settings. An admin can add it.
         *     - `currency_not_settled` (unsupported_currency): Stripe does not settle in the currency for this platform.
         *     - `wrong_amount` (payment_mismatch): The payment's amount or currency does not fit.
         *     - `not_paid_yet` (payment_mismatch): It has not been paid. Send the request again once it has.
         *     - `payment_ended` (payment_mismatch): It was cancelled, failed or expired, and will never be paid.
         *     - `payment_returned` (payment_mismatch): It has been refunded or charged back.
         *     - `no_single_payment` (payment_mismatch): The invoice or session does not stand for exactly one whole payment.
         *     - `no_credentials` (unauthenticated): No API key was sent, or nobody is signed in.
         *     - `bad_key` (unauthenticated): The API key is unknown or revoked.
         *     - `session_ended` (unauthenticated): The person must sign in again.
         *     - `key_scope` (forbidden): The key's scope does not allow this.
         *     - `key_required` (forbidden): Only an API key may do this.
         *     - `wrong_actor` (forbidden): This party may not do this, or see it.
         *     - `unknown_actor` (forbidden): The actor is not a known party.
         *     - `one_order_link` (forbidden): The person's sign-in link opens one order, and this is outside it.
         *     - `email_sign_in_required` (forbidden): The admin must sign in with a link that was sent to their email.
         *     - `no_such_object` (not_found): Nothing has that id.
         *     - `no_such_route` (not_found): No route has that method and path.
         *     - `wrong_status` (wrong_state): Its status does not allow this step. Read it again to see why.
         *     - `too_early` (wrong_state): This becomes possible at a later time, which the message gives.
         *     - `too_late` (wrong_state): The time for this has passed.
         *     - `revisions_used` (wrong_state): The customer has used every revision.
         *     - `already_open` (wrong_state): The order already has an open offer, or an open dispute.
         *     - `not_open` (wrong_state): The offer or the dispute is not open, or there is none.
         *     - `already_decided` (wrong_state): Someone has already decided this, and that is final.
         *     - `already_paid` (wrong_state): The money has been paid, or is on its way.
         *     - `nothing_left` (wrong_state): No money is left for this to act on.
         *     - `in_flight` (wrong_state): Stripe must first confirm a transfer, a refund or a reversal. Try again later.
         *     - `outdated` (wrong_state): The facts have changed. Read them again before you repeat the request.
         *     - `still_needed` (wrong_state): It would remove a currency that is in use, or the last admin.
         *     - `requester_removed` (wrong_state): The admin or the key that asked for this can no longer do so.
         *     - `explain_transfer_first` (wrong_state): The reversal's transfer must be explained first.
         *     - `erased` (wrong_state): The party has been erased, or the stored reply was erased with them.
         *     - `open_order` (wrong_state): The party has an order that is unpaid, held or settling.
         *     - `open_dispute` (wrong_state): The party has an open dispute or chargeback.
         *     - `unsettled_money` (wrong_state): Money is held for the party, due to them or owed by them.
         *     - `not_applicable` (wrong_state): This never applies to a thing of this kind.
         *     - `different_terms` (already_exists): The id was used before, with another body.
         *     - `value_taken` (already_exists): Something else already has this URL or this Slack user.
         *     - `setup_incomplete` (payee_not_ready): The payee has no Stripe account, or one that cannot receive transfers yet.
         *     - `account_unusable` (payee_not_ready): Onboarding cannot fix the payee's account. An admin must replace it.
         *     - `reason_withheld` (payee_not_ready): The caller is a customer, who is not told about the provider's account.
         *     - `has_other_payment` (payment_in_use): The order or the checkout already has another live payment.
         *     - `backs_something_else` (payment_in_use): The payment belongs to another order, checkout, tip or sale.
         *     - `already_forwarded` (payment_in_use): Some of the payment has already been sent to a connected account.
         *     - `resumes_automatically` (blocked): The movement resumes once what blocks it has cleared.
         *     - `retry_when_cleared` (blocked): Clear what blocks the money, and then send the request again.
         *     - `too_many_files` (limit_reached): The order or the chargeback takes no more files.
         *     - `too_many_notes` (limit_reached): This party may add no more statements, disputes or offers to the order.
         *     - `too_many_refunds` (limit_reached): The order or the payment has too many refunds.
         *     - `too_many_tips` (limit_reached): The order takes no more tips.
         *     - `too_many_milestones` (limit_reached): The contract takes no more milestones.
         *     - `too_many_endpoints` (limit_reached): Remove an endpoint before you add another.
         *     - `stripe_rejected` (stripe_refused): Stripe looked at the request and said no.
         *     - `stripe_key_permission` (stripe_refused): The deployment's Stripe key lacks a permission.
         *     - `stripe_setup` (stripe_refused): The platform's Stripe account is not set up for this. Staff are alerted.
         *     - `body_too_large` (too_large): The request's body is over its limit.
         *     - `file_too_large` (too_large): A file is over its limit, or a chargeback's files together are.
         *     - `export_too_large` (too_large): The export does not fit in one reply. Use the route without `.csv`.
         *     - `write_conflict` (busy): Another request changed the same data. Send this one again.
         *     - `import_running` (busy): An import is running. Send the request again when it is done.
         *     - `catching_up` (busy): Holdback is still working through earlier changes. Try again in a moment.
         * @enum {string}
         */
        ErrorCause: "malformed" | "unknown_field" | "missing_field" | "bad_value" | "conflicting_fields" | "amount_too_high" | "bad_rows" | "currency_not_enabled" | "currency_not_settled" | "wrong_amount" | "not_paid_yet" | "payment_ended" | "payment_returned" | "no_single_payment" | "no_credentials" | "bad_key" | "session_ended" | "key_scope" | "key_required" | "wrong_actor" | "unknown_actor" | "one_order_link" | "email_sign_in_required" | "no_such_object" | "no_such_route" | "wrong_status" | "too_early" | "too_late" | "revisions_used" | "already_open" | "not_open" | "already_decided" | "already_paid" | "nothing_left" | "in_flight" | "outdated" | "still_needed" | "requester_removed" | "explain_transfer_first" | "erased" | "open_order" | "open_dispute" | "unsettled_money" | "not_applicable" | "different_terms" | "value_taken" | "setup_incomplete" | "account_unusable" | "reason_withheld" | "has_other_payment" | "backs_something_else" | "already_forwarded" | "resumes_automatically" | "retry_when_cleared" | "too_many_files" | "too_many_notes" | "too_many_refunds" | "too_many_tips" | "too_many_milestones" | "too_many_endpoints" | "stripe_rejected" | "stripe_key_permission" | "stripe_setup" | "body_too_large" | "file_too_large" | "export_too_large" | "write_conflict" | "import_running" | "catching_up";
        /**
         * @description What went wrong. Each code has one HTTP status. `internal` is a 500.
         * @enum {string}
         */
        ErrorCode: "invalid_input" | "unknown_party" | "unknown_brand" | "unknown_payment" | "unknown_account" | "unsupported_currency" | "payment_mismatch" | "bad_signature" | "unauthenticated" | "link_invalid" | "link_spent" | "forbidden" | "own_money" | "own_request" | "not_found" | "wrong_state" | "already_exists" | "idempotency_key_reused" | "secret_not_stored" | "no_fee_schedule" | "schedule_changed" | "payee_not_ready" | "payment_in_use" | "claimed_by_another" | "claim_required" | "deadline_passed" | "blocked" | "limit_reached" | "stripe_refused" | "not_configured" | "too_large" | "rate_limited" | "stripe_unavailable" | "upgrading" | "busy" | "internal";
        /** @description Why a request failed. */
        ErrorDetail: {
            code: components["schemas"]["ErrorCode"];
            /** @description Which situation it is. Absent for a code that has only one. */
            cause?: components["schemas"]["ErrorCause"];
            /** @description What went wrong, for people. Its words can change. */
            message: string;
            /** @description The field at fault, if it is one field. */
            field?: string;
            /** @description The same as the reply's `Request-Id` header. */
            requestId: string;
        };
        /** @description Something that happened. Ignore a `type` that you do not know: more may come. */
        Event: components["schemas"]["OrderPlacedEvent"] | components["schemas"]["OrderAwaitingProviderEvent"] | components["schemas"]["OrderPayableEvent"] | components["schemas"]["OrderPaymentFailedEvent"] | components["schemas"]["OrderFundedEvent"] | components["schemas"]["OrderDeliveredEvent"] | components["schemas"]["OrderOverdueEvent"] | components["schemas"]["OrderDeadlineMovedEvent"] | components["schemas"]["OrderReleaseReminderEvent"] | components["schemas"]["OrderRevisionRequestedEvent"] | components["schemas"]["OrderApprovedEvent"] | components["schemas"]["OrderAutoReleasedEvent"] | components["schemas"]["OrderRuledEvent"] | components["schemas"]["OrderAgreedEvent"] | components["schemas"]["OrderCancelledEvent"] | components["schemas"]["OrderDisputedEvent"] | components["schemas"]["OrderDisputeWithdrawnEvent"] | components["schemas"]["OrderReleasedEvent"] | components["schemas"]["OrderRefundedEvent"] | components["schemas"]["OrderSplitEvent"] | components["schemas"]["OrderReopenedEvent"] | components["schemas"]["OrderTippedEvent"] | components["schemas"]["OrderRefundEvent"] | components["schemas"]["OrderChargebackEvent"] | components["schemas"]["OrderPaidEvent"] | components["schemas"]["OrderShareReducedEvent"] | components["schemas"]["OrderTakenBackEvent"] | components["schemas"]["OrderRefundedOutsideEvent"] | components["schemas"]["OfferMadeEvent"] | components["schemas"]["OfferAcceptedEvent"] | components["schemas"]["OfferDeclinedEvent"] | components["schemas"]["OfferWithdrawnEvent"] | components["schemas"]["OfferLapsedEvent"] | components["schemas"]["DisputeStatementAddedEvent"] | components["schemas"]["DisputeClaimedEvent"] | components["schemas"]["DisputeUnclaimedEvent"] | components["schemas"]["DisputeEscalatedEvent"] | components["schemas"]["DisputeRuledEvent"] | components["schemas"]["DisputeWithdrawnEvent"] | components["schemas"]["DisputeOvertakenEvent"] | components["schemas"]["SaleReportedEvent"] | components["schemas"]["SaleVoidedEvent"] | components["schemas"]["SaleRefundEvent"] | components["schemas"]["SaleChargebackEvent"] | components["schemas"]["TipPaymentFailedEvent"] | components["schemas"]["TipRefundEvent"] | components["schemas"]["TipChargebackEvent"] | components["schemas"]["TipPaidEvent"] | components["schemas"]["TipShareReducedEvent"] | components["schemas"]["TipTakenBackEvent"] | components["schemas"]["TipRefundedOutsideEvent"] | components["schemas"]["CommissionHeldEvent"] | components["schemas"]["CommissionMaturedEvent"] | components["schemas"]["CommissionAdjustedEvent"] | components["schemas"]["CommissionCancelledEvent"] | components["schemas"]["CommissionBlockedEvent"] | components["schemas"]["AdjustmentMadeEvent"] | components["schemas"]["PayoutOpenedEvent"] | components["schemas"]["PayoutClosedEvent"] | components["schemas"]["PayoutPaidEvent"] | components["schemas"]["PayoutTakenBackEvent"] | components["schemas"]["TransferDelayedEvent"] | components["schemas"]["RefundDelayedEvent"] | components["schemas"]["AccountIncompleteEvent"] | components["schemas"]["AccountUnusableEvent"] | components["schemas"]["AccountChangedEvent"] | components["schemas"]["DebtEndedEvent"] | components["schemas"]["BankPayoutSentEvent"] | components["schemas"]["BankPayoutPaidEvent"] | components["schemas"]["BankPayoutFailedEvent"] | components["schemas"]["BankPayoutCancelledEvent"] | components["schemas"]["TransferQueuedEvent"] | components["schemas"]["TransferSendingEvent"] | components["schemas"]["TransferDoneEvent"] | components["schemas"]["TransferBlockedEvent"] | components["schemas"]["TransferRetryingEvent"] | components["schemas"]["TransferUnconfirmedEvent"] | components["schemas"]["TransferPermanentlyFailedEvent"] | components["schemas"]["TransferNeedsReviewEvent"] | components["schemas"]["TransferCancelledEvent"] | components["schemas"]["TransferPaidOutsideEvent"] | components["schemas"]["TransferBecameDebtEvent"] | components["schemas"]["RefundQueuedEvent"] | components["schemas"]["RefundSendingEvent"] | components["schemas"]["RefundDoneEvent"] | components["schemas"]["RefundBlockedEvent"] | components["schemas"]["RefundRetryingEvent"] | components["schemas"]["RefundUnconfirmedEvent"] | components["schemas"]["RefundPermanentlyFailedEvent"] | components["schemas"]["RefundNeedsReviewEvent"] | components["schemas"]["RefundCancelledEvent"] | components["schemas"]["RefundPaidOutsideEvent"] | components["schemas"]["RefundBecameDebtEvent"] | components["schemas"]["ReversalQueuedEvent"] | components["schemas"]["ReversalSendingEvent"] | components["schemas"]["ReversalDoneEvent"] | components["schemas"]["ReversalBlockedEvent"] | components["schemas"]["ReversalRetryingEvent"] | components["schemas"]["ReversalUnconfirmedEvent"] | components["schemas"]["ReversalPermanentlyFailedEvent"] | components["schemas"]["ReversalNeedsReviewEvent"] | components["schemas"]["ReversalCancelledEvent"] | components["schemas"]["ReversalPaidOutsideEvent"] | components["schemas"]["ReversalBecameDebtEvent"];
        /** @description What every event has, besides its `type` and `data`. */
        EventEnvelope: {
            /** @description Holdback's id for the event. */
            id: string;
            /** @description Its place in the one order of all events. Null for the moment before it has one. */
            sequence: number | null;
            /**
             * Format: date-time
             * @description When it happened.
             */
            timestamp: string;
            subject: components["schemas"]["EventSubject"];
            /** @description The party or the key that caused it, or null if none is named. */
            actor: string | null;
        };
        /** @description What an event is about. */
        EventSubject: {
            /**
             * @description The kind of thing.
             * @enum {string}
             */
            kind: "order" | "sale" | "payout" | "checkout" | "tip" | "payment" | "adjustment" | "party";
            /** @description Holdback's id for a payout or a tip, a PaymentIntent's for a payment, or else yours. */
            id: string;
        };
        /** @description A file that can be attached as evidence. */
        EvidenceFile: {
            /** @description Holdback's id for the file. */
            id: string;
            /** @description The file's name. */
            name: string;
            /** @description Its size in bytes. */
            size: number;
            /** @description Where it came from, in words. */
            from: string;
        };
        /** @description What the doctor found. */
        Examination: {
            /** @description One for each check. */
            findings: components["schemas"]["Finding"][];
            /** @description How the deployment and Stripe reach each other. Null while a setting is wrong. */
            stripe: components["schemas"]["StripeConnection"] | null;
        };
        /** @description A rate for one slice of the price. */
        FeeBand: {
            /** @description Where the slice ends. Null in the last band, which has no end. In minor units. */
            upTo: number | null;
            /** @description The rate in basis points: 100 is 1%. */
            bps: number;
        };
        /** @description One version of the fees for a currency and a category. */
        FeeSchedule: {
            /** @description The version, which a quote gives as `scheduleVersion`. */
            version: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description The category that it prices, or null for the currency's default. */
            category: string | null;
            /** @description The fee that is taken from the provider. */
            providerBands: components["schemas"]["FeeBand"][];
            /** @description The fee that is added for the customer. */
            customerBands: components["schemas"]["FeeBand"][];
            /** @description Whether new orders use it. */
            active: boolean;
            /** @description Whether it was retired, with no version after it. */
            retired: boolean;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The party or the key that made it. */
            createdBy: string;
        };
        /** @description One page of a list. */
        FeeSchedulePage: {
            /** @description The rows of this page. */
            data: components["schemas"]["FeeSchedule"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One changed field, in words for people. */
        FieldChange: {
            /** @description The field's label. */
            field: string;
            /** @description Its value before. */
            from: string;
            /** @description Its value afterwards. */
            to: string;
        };
        /** @description A file, with its content. */
        FileContent: {
            /** @description Holdback's id for the file. */
            id: string;
            /** @description The file's name. */
            name: string;
            /** @description Its size in bytes. */
            size: number;
            /** @description The file, in base64. */
            content: string;
        };
        /** @description A file that was uploaded. */
        FileInfo: {
            /** @description Holdback's id for the file. */
            id: string;
            /** @description The file's name. */
            name: string;
            /** @description Its size in bytes. */
            size: number;
        };
        /** @description The result of one of the doctor's checks. */
        Finding: {
            /** @description What was checked. */
            name: string;
            /**
             * @description Take no money while any check fails.
             * @enum {string}
             */
            status: "pass" | "warn" | "fail";
            /** @description What was found. */
            detail: string;
            /** @description How to fix it. Null if it passed. */
            fix: string | null;
        };
        /** @description The last reconciliation, and the 30-day forecast made with it. */
        Forecast: {
            /**
             * Format: date-time
             * @description When Stripe's balance was read.
             */
            at: string;
            /**
             * Format: int64
             * @description Stripe's available balance then. In minor units.
             */
            available: number;
            /**
             * Format: int64
             * @description Stripe's pending balance then. In minor units.
             */
            pending: number;
            /**
             * Format: int64
             * @description Stripe's balance less the ledger's, as that reconciliation found it. In minor units.
             */
            difference: number;
            /**
             * @description As things stand now: `mismatched` exactly while a mismatch is open.
             * @enum {string}
             */
            verdict: "equal" | "mismatched" | "explained";
            /** @description When money would run short, or null if it would not. */
            shortfall: components["schemas"]["Shortfall"] | null;
            /** @description That day and each of the next 30. No sale that has not been made is counted on. */
            days: components["schemas"]["ForecastDay"][];
        };
        /** @description One day of a forecast. */
        ForecastDay: {
            /** @description The day (UTC), such as 2027-01-31. */
            day: string;
            /**
             * Format: int64
             * @description What falls due on it. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description What falls due up to its end. In minor units.
             */
            dueSoFar: number;
            /**
             * Format: int64
             * @description What is expected to be available to pay that. In minor units.
             */
            available: number;
        };
        /** @description A card issuer's early warning of fraud. An open one holds its payment's unpaid money. */
        FraudWarning: {
            /** @description Stripe's id for the warning. */
            id: string;
            /** @description Stripe's `fraud_type`. */
            type: string;
            /** @description How it stands. */
            status: components["schemas"]["FraudWarningStatus"];
            subject: components["schemas"]["Subject"];
            /** @description Stripe's id for the payment. */
            paymentIntentId: string;
            /**
             * Format: int64
             * @description The amount of the payment. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The admin who cleared it, or null if none has. */
            clearedBy: components["schemas"]["Named"] | null;
            /** @description Their note, or null if none has cleared it. */
            note: string | null;
        };
        /** @description One page of a list. */
        FraudWarningPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["FraudWarning"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description How an early fraud warning stands.
         * @enum {string}
         */
        FraudWarningStatus: "open" | "cleared" | "returned";
        /** @description How the deployment's background work stands. */
        Health: {
            /** @description Every check, failing or not. */
            checks: components["schemas"]["HealthCheck"][];
        };
        /** @description One thing that must keep working. */
        HealthCheck: {
            /** @description The check's name, as `/health` gives it. */
            name: string;
            /**
             * Format: date-time
             * @description When it last succeeded, or null if that is not known.
             */
            lastSuccessAt: string | null;
            /**
             * Format: date-time
             * @description It is failing if this is past. Null while nothing is waiting.
             */
            failsAt: string | null;
        };
        /** @description A commission that an admin holds for review. */
        HeldCommission: {
            /** @description Holdback's id for the commission. */
            id: string;
            /** @description Your id for its sale, or null if it is not from one. */
            sale: string | null;
            /** @description Your id for its order, or null if it is not from one. */
            order: string | null;
            /** @description Your id for its credit, or null if it is not from one. */
            adjustment: string | null;
            /** @description That credit's note, or null if it is not from one. */
            note: string | null;
            /** @description An admin's last decision about it, or null if there is none. */
            review: ("hold" | "release" | "void") | null;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description Your label for the payee's part, or null if you gave none. */
            role: string | null;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description The amount as it was reported. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What is left after refunds, lost chargebacks and voids. In minor units.
             */
            remaining: number;
            /** @description Why `remaining` is less than `amount`, or null if there is no cut to explain. */
            cutBy: components["schemas"]["CutCause"] | null;
            /**
             * Format: int64
             * @description What it counts for in its payout's statement, which a later refund does not change. Null before it joins one. In minor units.
             */
            inPayout: number | null;
            /** @description How it stands. */
            status: components["schemas"]["CommissionStatus"];
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description The payout that it has joined, or null if it has joined none. */
            payoutId: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The payee's name. */
            payeeName: string;
            held: components["schemas"]["ReviewHold"];
        };
        /** @description One page of a list. */
        HeldCommissionPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["HeldCommission"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description An order whose money is held. */
        HeldOrder: {
            /** @description Your id for the order. */
            id: string;
            /** @description The order's title. */
            title: string;
            /** @description The order's status. */
            status: components["schemas"]["OrderStatus"];
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What is held for it. In minor units.
             */
            held: number;
        };
        /** @description What is held for a customer in one currency. */
        HeldTotal: {
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What is held. In minor units.
             */
            amount: number;
            /** @description How many orders it is held for. */
            orders: number;
        };
        /**
         * @description A kind of thing that a search finds.
         * @enum {string}
         */
        HitKind: "order" | "sale" | "payout" | "checkout" | "tip" | "payment" | "adjustment" | "movement" | "party" | "brand" | "books";
        /** @description A file of balances that is stored, being added, or added. */
        Import: {
            /** @description Holdback's id for the import. */
            id: string;
            /**
             * @description How far it has come. A `staged` one has added nothing.
             * @enum {string}
             */
            status: "staged" | "running" | "done";
            /** @description How many rows it has to add. */
            rowCount: number;
            /** @description How many of them have been added. */
            added: number;
            /** @description Its totals in each currency. */
            totals: components["schemas"]["ImportTotal"][];
            /** @description Its largest rows. */
            largest: components["schemas"]["ImportRow"][];
            /** @description The admin who started it, or null if nobody has. */
            startedBy: components["schemas"]["Named"] | null;
            /**
             * Format: date-time
             * @description When it was started, or null if it has not been.
             */
            startedAt: string | null;
        };
        /** @description What a file holds, and the import that adds it. */
        ImportOutcome: {
            /** @description Holdback's id for the import. Null for a dry run, or if no row is new. */
            id: string | null;
            /** @description The totals of the new rows, in each currency. */
            totals: components["schemas"]["ImportTotal"][];
            /** @description The file's rows, up to `listRows` of them. */
            rows: components["schemas"]["UploadedRow"][];
            /** @description How many rows the file has. */
            rowCount: number;
            /** @description The headings of the columns that were not read. */
            ignoredColumns: string[];
        };
        /** @description One page of a list. */
        ImportPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Import"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description One row of an imported file. */
        ImportRow: {
            /** @description Its line in the file. */
            line: number;
            /** @description Your id for the adjustment. */
            id: string;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Positive for a credit, and negative for a debit. In minor units.
             */
            amount: number;
        };
        /** @description The rows of one currency, added up. */
        ImportTotal: {
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description How many rows there are. */
            rows: number;
            /**
             * Format: int64
             * @description The sum of the credits. In minor units.
             */
            credits: number;
            /**
             * Format: int64
             * @description The sum of the debits, as a positive number. In minor units.
             */
            debits: number;
        };
        /** @description Something that staff were told about. */
        Incident: {
            /** @description Holdback's id for the incident. */
            id: string;
            /** @description What sort of thing happened. */
            kind: components["schemas"]["IncidentKind"];
            /** @description Its kind, in words. */
            title: string;
            /** @description What happened this time. */
            detail: string;
            /** @description What staff should do. */
            action: string;
            /** @description Whether it is critical, and so is emailed too. */
            critical: boolean;
            /** @description Whether it has yet to end. */
            open: boolean;
            /** @description Where staff go to act on it, or null if it names no place. */
            target: (components["schemas"]["ObjectTarget"] | components["schemas"]["PageTarget"]) | null;
            /** @description The admin page of its target. */
            path: string;
            /**
             * Format: int64
             * @description The money that it affects, or 0. In minor units.
             */
            amount: number;
            /** @description The currency of `amount`, or null if there is none. */
            currency: string | null;
            /** @description How many things it affects. */
            count: number;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Who acknowledged it, or null if nobody has. */
            acknowledgedBy: string | null;
            /** @description Their name, or null if nobody has. */
            acknowledgedByName: string | null;
            /** @description How it ended, or null if it is open or nothing was said. */
            outcome: string | null;
            /**
             * Format: date-time
             * @description When it ended, or null while it is open.
             */
            resolvedAt: string | null;
            /** @description Whether its first Slack message, and for a critical one its email, got out. */
            deliveries: components["schemas"]["AlertDelivery"][];
        };
        /** @description An incident, with what it affects. */
        IncidentDetail: {
            /** @description Holdback's id for the incident. */
            id: string;
            /** @description What sort of thing happened. */
            kind: components["schemas"]["IncidentKind"];
            /** @description Its kind, in words. */
            title: string;
            /** @description What happened this time. */
            detail: string;
            /** @description What staff should do. */
            action: string;
            /** @description Whether it is critical, and so is emailed too. */
            critical: boolean;
            /** @description Whether it has yet to end. */
            open: boolean;
            /** @description Where staff go to act on it, or null if it names no place. */
            target: (components["schemas"]["ObjectTarget"] | components["schemas"]["PageTarget"]) | null;
            /** @description The admin page of its target. */
            path: string;
            /**
             * Format: int64
             * @description The money that it affects, or 0. In minor units.
             */
            amount: number;
            /** @description The currency of `amount`, or null if there is none. */
            currency: string | null;
            /** @description How many things it affects. */
            count: number;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Who acknowledged it, or null if nobody has. */
            acknowledgedBy: string | null;
            /** @description Their name, or null if nobody has. */
            acknowledgedByName: string | null;
            /** @description How it ended, or null if it is open or nothing was said. */
            outcome: string | null;
            /**
             * Format: date-time
             * @description When it ended, or null while it is open.
             */
            resolvedAt: string | null;
            /** @description Whether its first Slack message, and for a critical one its email, got out. */
            deliveries: components["schemas"]["AlertDelivery"][];
            /** @description A page of all that it affects or has affected. */
            items: components["schemas"]["IncidentItemPage"];
        };
        /** @description One thing that an incident affects. */
        IncidentItem: {
            /** @description Holdback's id for the item. */
            id: string;
            /** @description What happened to it. */
            detail: string;
            /**
             * Format: int64
             * @description The money that is affected, or 0. In minor units.
             */
            amount: number;
            /** @description Its admin page. */
            path: string;
            /** @description Whether the incident still affects it. */
            open: boolean;
            /** @description How it ended, or null if it is open or nothing was said. */
            outcome: string | null;
        };
        /** @description One page of a list. */
        IncidentItemPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["IncidentItem"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description A sort of thing that staff are told about.
         * @enum {string}
         */
        IncidentKind: "dispute" | "chargeback" | "fraud_warning" | "approval_needed" | "outside_refund" | "unallocated_return" | "unclaimed_payment" | "refund_failed" | "wrong_payment" | "payment_unreadable" | "held_too_long" | "account_replaced" | "account_shared" | "payee_email_changed" | "movement_failed" | "movement_unconfirmed" | "movement_lost" | "duplicate" | "outside_reversal" | "forgotten_reversal" | "unmatched_reversal" | "debt" | "paid_ahead" | "short_of_funds" | "stripe_unreachable" | "stripe_permission" | "connect_setup" | "account_unusable" | "job_failed" | "row_failed" | "books_mismatch" | "forgotten_transfer" | "low_balance" | "shortfall" | "held_uncovered" | "funds_reserved" | "negative_balance_collected" | "automatic_payouts";
        /** @description One page of a list. */
        IncidentPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Incident"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description What an API key may do.
         * @enum {string}
         */
        KeyScope: "standard" | "admin" | "read";
        /**
         * @description `cash`, or one of the ledger's shares of the Stripe balance.
         * @enum {string}
         */
        LedgerAccount: "cash" | "held_orders" | "held_commissions" | "owed_payees" | "owed_customers" | "debts" | "tax_payable" | "unclaimed" | "unallocated" | "revenue" | "stripe_fees" | "chargebacks" | "written_off" | "reserves" | "losses" | "paid_outside" | "platform" | "unrelated" | "corrections";
        /** @description A chargeback or an inquiry, without its evidence. */
        ListedChargeback: {
            /** @description Stripe's id for the dispute. */
            id: string;
            /** @description Stripe's status of the dispute. */
            status: string;
            /** @description Where it stands for staff. */
            stage: components["schemas"]["ChargebackStage"];
            /** @description Whether it is an inquiry, which has taken no money. */
            inquiry: boolean;
            /** @description Stripe's reason, such as `fraudulent`, or null if it is not known. */
            reason: string | null;
            /**
             * Format: int64
             * @description What the cardholder disputes. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What the cardholder has for good. In minor units.
             */
            lost: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When the bank opened it, or null if that is not known.
             */
            openedAt: string | null;
            /**
             * Format: date-time
             * @description The deadline for evidence, or null if the bank allows no response.
             */
            respondBy: string | null;
            subject: components["schemas"]["Subject"];
            /** @description Its order's title, or null if it is not for one order. */
            title: string | null;
            /** @description Stripe's id for the disputed payment. */
            paymentIntentId: string;
            /** @description An admin's response through Holdback, or null if there is none. */
            response: components["schemas"]["ChargebackResponse"] | null;
        };
        /** @description One page of a list. */
        ListedChargebackPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["ListedChargeback"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description A commission, with its payee's name and its payday. */
        ListedCommission: {
            /** @description Holdback's id for the commission. */
            id: string;
            /** @description Your id for its sale, or null if it is not from one. */
            sale: string | null;
            /** @description Your id for its order, or null if it is not from one. */
            order: string | null;
            /** @description Your id for its credit, or null if it is not from one. */
            adjustment: string | null;
            /** @description That credit's note, or null if it is not from one. */
            note: string | null;
            /** @description An admin's last decision about it, or null if there is none. */
            review: ("hold" | "release" | "void") | null;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description Your label for the payee's part, or null if you gave none. */
            role: string | null;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description The amount as it was reported. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description What is left after refunds, lost chargebacks and voids. In minor units.
             */
            remaining: number;
            /** @description Why `remaining` is less than `amount`, or null if there is no cut to explain. */
            cutBy: components["schemas"]["CutCause"] | null;
            /**
             * Format: int64
             * @description What it counts for in its payout's statement, which a later refund does not change. Null before it joins one. In minor units.
             */
            inPayout: number | null;
            /** @description How it stands. */
            status: components["schemas"]["CommissionStatus"];
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description The payout that it has joined, or null if it has joined none. */
            payoutId: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The payee's name. */
            payeeName: string;
            /** @description When it will be paid. Null unless it is held and a date can be worked out. */
            payday: components["schemas"]["Payday"] | null;
        };
        /** @description One page of a list. */
        ListedCommissionPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["ListedCommission"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description An order, without its commissions and tips. */
        ListedOrder: {
            /** @description Your id for the order. */
            id: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The customer's name. */
            customerName: string;
            /** @description The provider's name. */
            providerName: string;
            /** @description What is being bought. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description The category that it was placed in, or null if none was given. */
            category: string | null;
            /** @description Your own text, by key. Empty for anyone but a key or staff. */
            metadata: {
                [key: string]: string;
            };
            pricing: components["schemas"]["Pricing"];
            /** @description What a split was settled at, or null if there was no split. */
            splitPricing: components["schemas"]["Pricing"] | null;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for whoever asks. */
            summary: components["schemas"]["MoneyWords"];
            /** @description The open offer, or null if there is none. */
            offer: components["schemas"]["Offer"] | null;
            /** @description Whether work is still to be delivered, so that its deadline can be moved. */
            workOutstanding: boolean;
            /** @description Whether it is unpaid, and its provider cannot be paid yet. */
            awaitsProvider: boolean;
            /** @description Your id for its contract, or null if it is not a milestone. */
            contract: string | null;
            /** @description Whether it began in another system. */
            imported: boolean;
            /**
             * Format: int64
             * @description What another system had paid the provider. It is part of `providerShare`. In minor units.
             */
            alreadyPaid: number;
            /** @description Your id for the checkout that pays for it with other orders, or null if none does. */
            checkout: string | null;
            /**
             * Format: int64
             * @description How much more the customer may tip now. In minor units.
             */
            tipRoom: number;
            /** @description What has been decided. `money` says what has moved. */
            status: components["schemas"]["OrderStatus"];
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it expires unpaid. Null for a milestone, and once it no longer awaits payment.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due. Null before payment, unless a date was given.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval. Null unless it awaits approval.
             */
            releaseAt: string | null;
            /** @description What released the money, or null if nothing has. */
            releasedBy: ("approval" | "clock" | "ruling" | "agreement") | null;
            /** @description How many days the customer has to review a delivery. */
            approvalDays: number;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description How it was settled, or null if it has not been. */
            outcome: components["schemas"]["Outcome"] | null;
            /**
             * Format: int64
             * @description The provider's share as things stand, after any split, refund or lost chargeback. In minor units.
             */
            providerShare: number;
            /** @description Its portion of its payment, or null before checkout. */
            payment: components["schemas"]["PaymentPortion"] | null;
            /** @description Its latest dispute, or null if it has had none. In a list of disputes, that row's own. */
            dispute: components["schemas"]["Dispute"] | null;
            /** @description The caller's part in this order, or null if they have none, as a key with no `actor`. */
            side: ("customer" | "provider" | "admin") | null;
            /** @description The steps that the caller may take. */
            steps: components["schemas"]["OrderStep"][];
        };
        /** @description One page of a list. */
        ListedOrderPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["ListedOrder"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description A sale, without its commissions. */
        ListedSale: {
            /** @description Your id for the sale. */
            id: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            payment: components["schemas"]["PaymentPortion"];
            /** @description Whether it has been voided. */
            voided: boolean;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Your own text, by key. Empty for anyone but a key or staff. */
            metadata: {
                [key: string]: string;
            };
        };
        /** @description One page of a list. */
        ListedSalePage: {
            /** @description The rows of this page. */
            data: components["schemas"]["ListedSale"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description Something on which Stripe and the journal disagree. */
        Mismatch: {
            /** @description Holdback's id for the mismatch. */
            id: string;
            /**
             * @description What sort of disagreement it is.
             * @enum {string}
             */
            kind: "foreign_transfer" | "forgotten_transfer" | "amount_differs" | "missing_at_stripe" | "unexplained_balance";
            /** @description What was found, in words for people. */
            message: string;
            /** @description The id of the object that it is about. */
            stripeId: string;
            /** @description Stripe's balance transaction, or null if it has none. */
            balanceTransactionId: string | null;
            /** @description The connected account that a transfer went to, or null if there is none. */
            destination: string | null;
            /**
             * Format: int64
             * @description Stripe less the ledger. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: date-time
             * @description When it was found.
             */
            foundAt: string;
        };
        /** @description One page of a list. */
        MismatchPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Mismatch"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description What has moved, from what Stripe holds. A status says only what was decided. */
        Money: {
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
        };
        /** @description Where money stands, in words for people. */
        MoneyWords: {
            /** @description A short label for a list, where the status alone would mislead. Otherwise null. */
            label: string | null;
            /** @description One line on how it ended or stands. Null if there is none, as while work goes on. */
            headline: string | null;
            /** @description The amounts, in sentences. */
            detail: string;
        };
        /** @description A month's opening and closing balances. */
        MonthBalances: {
            /** @description A month (UTC), such as 2027-01. */
            month: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description Its change is the sum of the journal's `stripe_change`. */
            atStripe: components["schemas"]["MonthFigures"];
            /** @description Each changes by what was posted to it less what was posted from it. They sum to `atStripe`. */
            accounts: components["schemas"]["AccountMonth"][];
        };
        /** @description One balance over a month. */
        MonthFigures: {
            /**
             * Format: int64
             * @description The balance at the start of the month. In minor units.
             */
            opening: number;
            /**
             * Format: int64
             * @description How much it changed in the month. In minor units.
             */
            change: number;
            /**
             * Format: int64
             * @description The balance at the end of the month. In minor units.
             */
            closing: number;
        };
        /** @description A transfer, a refund or a reversal that Holdback makes. */
        Movement: {
            /** @description Holdback's id for the movement. */
            id: string;
            /**
             * @description A transfer pays a payee, a refund repays a customer, and a reversal takes a transfer back.
             * @enum {string}
             */
            kind: "transfer" | "refund" | "reversal";
            subject: components["schemas"]["Subject"];
            /** @description Whose account it is to or from. Null for a refund. */
            payee: components["schemas"]["Named"] | null;
            /**
             * Format: int64
             * @description Its amount, before debt. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The part of a transfer that is kept for the payee's debts. In minor units.
             */
            debtTaken: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description How far it has come. */
            status: components["schemas"]["MovementStatus"];
            /** @description A refund is `done` once Stripe has made it. This is what has become of it since. Null for anything else. */
            refundStatus: ("pending" | "succeeded" | "failed") | null;
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description Stripe's id for what was made, or null if nothing was. */
            stripeId: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it ended, or null if it has not.
             */
            endedAt: string | null;
            /** @description What an admin can do about it now. */
            repairs: ("claim" | "resend" | "succeed" | "refuse" | "not_run" | "doubt" | "block" | "resume" | "cancel" | "net" | "become_debt" | "retry" | "new_attempt" | "record_outside")[];
        };
        /** @description A movement, with its latest attempts. */
        MovementDetail: {
            /** @description Holdback's id for the movement. */
            id: string;
            /**
             * @description A transfer pays a payee, a refund repays a customer, and a reversal takes a transfer back.
             * @enum {string}
             */
            kind: "transfer" | "refund" | "reversal";
            subject: components["schemas"]["Subject"];
            /** @description Whose account it is to or from. Null for a refund. */
            payee: components["schemas"]["Named"] | null;
            /**
             * Format: int64
             * @description Its amount, before debt. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The part of a transfer that is kept for the payee's debts. In minor units.
             */
            debtTaken: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description How far it has come. */
            status: components["schemas"]["MovementStatus"];
            /** @description A refund is `done` once Stripe has made it. This is what has become of it since. Null for anything else. */
            refundStatus: ("pending" | "succeeded" | "failed") | null;
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description Stripe's id for what was made, or null if nothing was. */
            stripeId: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it ended, or null if it has not.
             */
            endedAt: string | null;
            /** @description What an admin can do about it now. */
            repairs: ("claim" | "resend" | "succeed" | "refuse" | "not_run" | "doubt" | "block" | "resume" | "cancel" | "net" | "become_debt" | "retry" | "new_attempt" | "record_outside")[];
            /** @description What last went wrong, or null if nothing has. */
            lastError: string | null;
            /** @description Its latest attempts. */
            attempts: components["schemas"]["Attempt"][];
        };
        /** @description The transfer, the refund or the reversal. */
        MovementEventData: {
            /** @description Holdback's id for the movement. */
            movementId: string;
            /**
             * Format: int64
             * @description The movement's amount. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description How much of it is netted against the payee's debt. In minor units.
             */
            debtTaken: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description What it waits for, or null if it is not blocked. */
            blockedBy: string | null;
        };
        /** @description One page of a list. */
        MovementPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Movement"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /**
         * @description How far a movement has come.
         * @enum {string}
         */
        MovementStatus: "queued" | "blocked" | "retrying" | "permanently_failed" | "needs_review" | "sending" | "unconfirmed" | "done" | "cancelled" | "paid_outside" | "became_debt";
        /** @description A party or a brand, by id and name. */
        Named: {
            /** @description Your id for it. */
            id: string;
            /** @description Its name. */
            name: string;
        };
        /** @description An API key that was just made, with its secret. */
        NewApiKey: {
            /** @description Holdback's id for the key. */
            id: string;
            /** @description The name that it was given. */
            name: string;
            /** @description What it may do. */
            scope: components["schemas"]["KeyScope"];
            /** @description The last four characters of its secret. */
            lastFour: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked, or null if it still works.
             */
            revokedAt: string | null;
            /** @description The secret to send as a bearer token. It is not shown again. */
            key: string;
        };
        /** @description What one payee earns from a sale or an order. */
        NewCommission: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description What they earn. In minor units. */
            amount: number;
            /** @description Your label for their part in it, such as `referrer`. */
            role?: string | null;
        };
        /** @description An endpoint that was just added, with its secret. */
        NewEndpoint: {
            /** @description Holdback's id for the endpoint. */
            id: string;
            /** @description Where events are sent. */
            url: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description The secret that signs its deliveries. It is not shown again. */
            secret: string;
        };
        /** @description What one order is to bear. */
        NewOrderShare: {
            /** @description Your id for the order. */
            id: string;
            /** @description Its part, at most its `room`. In minor units. */
            amount: number;
        };
        /** @description Something that a person wrote on an order. */
        Note: {
            /** @description Holdback's id for the note. */
            id: string;
            /**
             * @description The step that it came with.
             * @enum {string}
             */
            kind: "proof" | "revision" | "dispute" | "statement" | "ruling" | "offer";
            /** @description Who wrote it. */
            author: components["schemas"]["Named"];
            /** @description What they wrote. */
            text: string;
            /** @description The web addresses that they gave. */
            links: string[];
            /** @description The files that they attached. */
            files: components["schemas"]["FileInfo"][];
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description One thing that staff can open. */
        ObjectTarget: {
            /**
             * @description The kind of thing.
             * @enum {string}
             */
            kind: "order" | "sale" | "payout" | "checkout" | "tip" | "payment" | "adjustment" | "movement" | "party" | "chargeback" | "approval" | "incident" | "endpoint" | "import";
            /** @description Its id, as its own route takes it. */
            id: string;
        };
        /** @description One side's open offer to the other. */
        Offer: {
            /** @description Holdback's id for the offer, which an answer gives as `offerId`. */
            id: string;
            /** @description What is offered: a full refund, a lower price or a later deadline. */
            kind: components["schemas"]["OfferKind"];
            /**
             * @description The side that made it.
             * @enum {string}
             */
            by: "customer" | "provider";
            /**
             * Format: int64
             * @description The lower price, or null for another kind. In minor units.
             */
            price: number | null;
            /**
             * Format: date-time
             * @description The later date, or null for another kind.
             */
            deliverBy: string | null;
            /** @description Its maker's message. */
            note: string;
            /**
             * Format: date-time
             * @description When it lapses.
             */
            expiresAt: string;
        };
        /** @description The other side accepted. `order.agreed` or `order.deadline_moved` follows. Its subject is of the kind `order`. */
        OfferAcceptedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "offer.accepted";
            data: components["schemas"]["OfferEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.accepted";
        };
        /** @description The other side declined. Its subject is of the kind `order`. */
        OfferDeclinedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "offer.declined";
            data: components["schemas"]["OfferEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.declined";
        };
        /** @description The order, and the offer. */
        OfferEventData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description The order's status. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /** @description Holdback's id for the offer. */
            offerId: string;
            /** @description What is offered: `cancel`, `price` or `deadline`. */
            kind: string;
            /** @description The side that made it: `customer` or `provider`. */
            madeBy: string;
            /**
             * Format: date-time
             * @description When it lapses.
             */
            expiresAt: string;
            /**
             * Format: int64
             * @description The lower price, or null for another kind of offer. In minor units.
             */
            offeredPrice: number | null;
            /**
             * Format: date-time
             * @description The later date, or null for another kind of offer.
             */
            offeredDeliverBy: string | null;
        };
        /**
         * @description What an offer proposes.
         * @enum {string}
         */
        OfferKind: "cancel" | "price" | "deadline";
        /** @description Its time ran out, or the order's status changed. Its subject is of the kind `order`. */
        OfferLapsedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "offer.lapsed";
            data: components["schemas"]["OfferEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.lapsed";
        };
        /** @description One side made an offer. Its subject is of the kind `order`. */
        OfferMadeEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "offer.made";
            data: components["schemas"]["OfferEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.made";
        };
        /** @description Its maker withdrew it. Its subject is of the kind `order`. */
        OfferWithdrawnEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "offer.withdrawn";
            data: components["schemas"]["OfferEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "offer.withdrawn";
        };
        /** @description A link into Stripe's onboarding. */
        OnboardingLink: {
            /** @description Where to send the payee. */
            url: string;
        };
        /** @description An early fraud warning, in brief. */
        OpenFraudWarning: {
            /** @description Stripe's id for the warning. */
            id: string;
            /** @description Stripe's `fraud_type`. */
            type: string;
        };
        /** @description Work that a customer pays for, whose money is held until it is settled. */
        Order: {
            /** @description Your id for the order. */
            id: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The customer's name. */
            customerName: string;
            /** @description The provider's name. */
            providerName: string;
            /** @description What is being bought. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description The category that it was placed in, or null if none was given. */
            category: string | null;
            /** @description Your own text, by key. Empty for anyone but a key or staff. */
            metadata: {
                [key: string]: string;
            };
            pricing: components["schemas"]["Pricing"];
            /** @description What a split was settled at, or null if there was no split. */
            splitPricing: components["schemas"]["Pricing"] | null;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for whoever asks. */
            summary: components["schemas"]["MoneyWords"];
            /** @description The open offer, or null if there is none. */
            offer: components["schemas"]["Offer"] | null;
            /** @description Whether work is still to be delivered, so that its deadline can be moved. */
            workOutstanding: boolean;
            /** @description Whether it is unpaid, and its provider cannot be paid yet. */
            awaitsProvider: boolean;
            /** @description Your id for its contract, or null if it is not a milestone. */
            contract: string | null;
            /** @description Whether it began in another system. */
            imported: boolean;
            /**
             * Format: int64
             * @description What another system had paid the provider. It is part of `providerShare`. In minor units.
             */
            alreadyPaid: number;
            /** @description Your id for the checkout that pays for it with other orders, or null if none does. */
            checkout: string | null;
            /**
             * Format: int64
             * @description How much more the customer may tip now. In minor units.
             */
            tipRoom: number;
            /** @description What has been decided. `money` says what has moved. */
            status: components["schemas"]["OrderStatus"];
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it expires unpaid. Null for a milestone, and once it no longer awaits payment.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due. Null before payment, unless a date was given.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval. Null unless it awaits approval.
             */
            releaseAt: string | null;
            /** @description What released the money, or null if nothing has. */
            releasedBy: ("approval" | "clock" | "ruling" | "agreement") | null;
            /** @description How many days the customer has to review a delivery. */
            approvalDays: number;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /** @description How it was settled, or null if it has not been. */
            outcome: components["schemas"]["Outcome"] | null;
            /**
             * Format: int64
             * @description The provider's share as things stand, after any split, refund or lost chargeback. In minor units.
             */
            providerShare: number;
            /** @description Its portion of its payment, or null before checkout. */
            payment: components["schemas"]["PaymentPortion"] | null;
            /** @description Its latest dispute, or null if it has had none. In a list of disputes, that row's own. */
            dispute: components["schemas"]["Dispute"] | null;
            /** @description The caller's part in this order, or null if they have none, as a key with no `actor`. */
            side: ("customer" | "provider" | "admin") | null;
            /** @description The steps that the caller may take. */
            steps: components["schemas"]["OrderStep"][];
            /** @description Who else earns from it. Empty for its customer and provider. */
            commissions: components["schemas"]["Commission"][];
            /** @description Its tips, paid or not. */
            tips: components["schemas"]["Tip"][];
        };
        /** @description Both sides agreed to cancel, or on a lower price. The money has yet to move. Its subject is of the kind `order`. */
        OrderAgreedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.agreed";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.agreed";
        };
        /** @description The order, and the amount that changed. */
        OrderAmountData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description The order's status. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /**
             * Format: int64
             * @description How much was cut, taken back or repaid this time. In minor units.
             */
            amount: number;
        };
        /** @description The customer approved. The money has yet to move. Its subject is of the kind `order`. */
        OrderApprovedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.approved";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.approved";
        };
        /** @description The approval period ended. The money has yet to move. Its subject is of the kind `order`. */
        OrderAutoReleasedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.auto_released";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.auto_released";
        };
        /** @description It was placed, and its provider cannot be paid yet. Its subject is of the kind `order`. */
        OrderAwaitingProviderEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.awaiting_provider";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.awaiting_provider";
        };
        /** @description It was cancelled, or went unpaid for 7 days. If it was paid for, `order.refunded` follows. Its subject is of the kind `order`. */
        OrderCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.cancelled";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.cancelled";
        };
        /** @description A chargeback or an inquiry appeared or changed status. `status` is Stripe's. It comes again if the loss is later allocated to this order. Its subject is of the kind `order`. */
        OrderChargebackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.chargeback";
            data: components["schemas"]["OrderReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.chargeback";
        };
        /** @description Both sides agreed on a later date. Its subject is of the kind `order`. */
        OrderDeadlineMovedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.deadline_moved";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.deadline_moved";
        };
        /** @description The provider delivered. Its subject is of the kind `order`. */
        OrderDeliveredEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.delivered";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.delivered";
        };
        /** @description It went back to where it was before the dispute. Its subject is of the kind `order`. */
        OrderDisputeWithdrawnEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.dispute_withdrawn";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.dispute_withdrawn";
        };
        /** @description It went into a dispute. Its subject is of the kind `order`. */
        OrderDisputedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.disputed";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.disputed";
        };
        /** @description The order, just after the event. */
        OrderEventData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description The order's status. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
        };
        /** @description Its payment succeeded. Its subject is of the kind `order`. */
        OrderFundedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.funded";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.funded";
        };
        /** @description What has happened to an order. */
        OrderHistory: {
            /** @description What people wrote, oldest first. */
            notes: components["schemas"]["Note"][];
            /** @description Its latest events, oldest first. */
            events: components["schemas"]["StoredEvent"][];
            /** @description Its transfers, refunds and reversals, oldest first. */
            movements: components["schemas"]["Movement"][];
        };
        /** @description Its delivery date has passed. Its subject is of the kind `order`. */
        OrderOverdueEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.overdue";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.overdue";
        };
        /** @description One page of a list. */
        OrderPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Order"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The order, and one payment to its provider. */
        OrderPaidData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description The order's status. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /**
             * Format: int64
             * @description What was paid this time, in any way. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The part of `amount` that Stripe sent. In minor units.
             */
            sent: number;
            /**
             * Format: int64
             * @description The part of `sent` that had gone before, in a transfer that a restore forgot. In minor units.
             */
            sentAhead: number;
            /**
             * Format: int64
             * @description The part of `amount` that was kept for the payee's debts. In minor units.
             */
            debtTaken: number;
        };
        /** @description `amount` was paid: `sent` by Stripe, `debtTaken` kept for debt, and any rest another way. Its subject is of the kind `order`. */
        OrderPaidEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.paid";
            data: components["schemas"]["OrderPaidData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.paid";
        };
        /** @description It is unpaid, and its provider can be paid now. Its subject is of the kind `order`. */
        OrderPayableEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.payable";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.payable";
        };
        /** @description Its bank debit failed. Its subject is of the kind `order`. */
        OrderPaymentFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.payment_failed";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.payment_failed";
        };
        /** @description It was created. Its subject is of the kind `order`. */
        OrderPlacedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.placed";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.placed";
        };
        /** @description A refund appeared at Stripe or changed status, whoever made it. `status` is Stripe's. `amount` is this order's part of it. Its subject is of the kind `order`. */
        OrderRefundEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.refund";
            data: components["schemas"]["OrderReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.refund";
        };
        /** @description It ended with nothing kept of the payment. Its refund can still be pending. Its subject is of the kind `order`. */
        OrderRefundedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.refunded";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.refunded";
        };
        /** @description An admin recorded that `amount` was repaid to the customer another way. Its subject is of the kind `order`. */
        OrderRefundedOutsideEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.refunded_outside";
            data: components["schemas"]["OrderAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.refunded_outside";
        };
        /** @description Two days are left to review the work. Its subject is of the kind `order`. */
        OrderReleaseReminderEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.release_reminder";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.release_reminder";
        };
        /** @description It ended in the provider's favour, and their pay was sent or kept for debt. Its subject is of the kind `order`. */
        OrderReleasedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.released";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.released";
        };
        /** @description A lost chargeback that had ended it was won after all. Its subject is of the kind `order`. */
        OrderReopenedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.reopened";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.reopened";
        };
        /** @description The order, and its refund or chargeback. */
        OrderReturnData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description Stripe's status of the refund or the chargeback. */
            status: string;
            /** @description Who acted: `customer`, `provider`, `both`, `admin`, `clock` or `stripe`. Null if the event is nobody's step. */
            by: string | null;
            /** @description The start of what they wrote, or null if they wrote nothing. */
            note: string | null;
            /**
             * Format: int64
             * @description What the customer pays for the order. In minor units.
             */
            total: number;
            /** @description Whether the order began in another system. */
            imported: boolean;
            /** @description Your id for the cart that pays for it, or null if none does. */
            checkout: string | null;
            /** @description Stripe's status of its payment, or null if it has none. */
            paymentStatus: string | null;
            /**
             * Format: date-time
             * @description When it expires unpaid, or null if it will not.
             */
            payBy: string | null;
            /**
             * Format: date-time
             * @description When the work is due, or null if no date was set.
             */
            deliverBy: string | null;
            /**
             * Format: date-time
             * @description When it is released without approval, or null if no clock runs.
             */
            releaseAt: string | null;
            /** @description How many more revisions the customer can ask for. */
            revisionsLeft: number;
            /**
             * Format: int64
             * @description Its part of the refund, or the whole amount of the chargeback. In minor units.
             */
            amount: number;
            /** @description The order's status. */
            orderStatus: string;
        };
        /** @description The customer asked for a revision. Its subject is of the kind `order`. */
        OrderRevisionRequestedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.revision_requested";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.revision_requested";
        };
        /** @description An admin ruled. The money has yet to move. Its subject is of the kind `order`. */
        OrderRuledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.ruled";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.ruled";
        };
        /** @description One order's part of a refund or a chargeback. */
        OrderShare: {
            /** @description Your id for the order. */
            id: string;
            /**
             * Format: int64
             * @description Its part. In minor units.
             */
            amount: number;
        };
        /** @description A refund or a lost chargeback cut the provider's share by `amount`. Its subject is of the kind `order`. */
        OrderShareReducedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.share_reduced";
            data: components["schemas"]["OrderAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.share_reduced";
        };
        /** @description It ended in a split. Its refund can still be pending. Its subject is of the kind `order`. */
        OrderSplitEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.split";
            data: components["schemas"]["OrderEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.split";
        };
        /**
         * @description What has been decided about an order.
         * @enum {string}
         */
        OrderStatus: "awaiting_payment" | "funded" | "revision_requested" | "awaiting_approval" | "disputed" | "settling" | "released" | "refunded" | "split" | "cancelled";
        /** @description A step that the caller may take on an order. */
        OrderStep: {
            /**
             * @description The step.
             * @enum {string}
             */
            event: "fund" | "cancel" | "expire" | "deliver" | "approve" | "auto_release" | "request_revision" | "dispute" | "withdraw" | "rule" | "agree" | "extend" | "lose_charge" | "reopen" | "win_late" | "complete";
            /**
             * Format: date-time
             * @description It is possible only from this time. Null if it has no start.
             */
            from: string | null;
            /**
             * Format: date-time
             * @description It is possible only before this time. Null if it has no end.
             */
            until: string | null;
        };
        /** @description `amount` was reversed from the payee's account, or became their debt. Its subject is of the kind `order`. */
        OrderTakenBackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.taken_back";
            data: components["schemas"]["OrderAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.taken_back";
        };
        /** @description The tip that was paid. */
        OrderTippedData: {
            /** @description Your id for the tip. */
            tipId: string;
            /**
             * Format: int64
             * @description The tip. In minor units.
             */
            amount: number;
        };
        /** @description A tip's payment succeeded. Its subject is of the kind `order`. */
        OrderTippedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "order.tipped";
            data: components["schemas"]["OrderTippedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order.tipped";
        };
        /**
         * @description How an order is settled.
         * @enum {string}
         */
        Outcome: "release" | "refund" | "split";
        /** @description Money in each currency, and what needs a person. */
        Overview: {
            /** @description The balances of each currency. */
            balances: components["schemas"]["Balances"][];
            /** @description What has stopped all movements, or null if nothing has. */
            stoppedBy: ("environment" | "admin" | "books") | null;
            /** @description Each count stops at this number. */
            countsUpTo: number;
            /** @description How many of each kind are open or waiting. */
            counts: {
                [key: string]: number;
            };
        };
        /** @description One of the admin pages. */
        PageTarget: {
            /**
             * @description Always `page`.
             * @constant
             */
            kind: "page";
            /**
             * @description Which page.
             * @enum {string}
             */
            page: "books" | "health" | "audit" | "payouts" | "movements" | "incidents" | "settings" | "keys" | "brands" | "fees" | "endpoints" | "events";
            /** @description The status that its list is filtered by, if any. */
            status?: string;
        };
        /** @description A customer, a payee, or one of your staff. */
        Party: {
            /** @description Your id for the party. */
            id: string;
            /** @description Their name. */
            name: string;
            /** @description Where they are emailed, or null if nowhere. */
            email: string | null;
            /** @description Their connected account at Stripe, or null if they have none. */
            stripeAccountId: string | null;
            /** @description Their Customer at Stripe, or null if they have none. */
            stripeCustomerId: string | null;
            /** @description Their role, or null if they are neither staff nor an admin. */
            role: components["schemas"]["Role"] | null;
            /** @description Their Slack member id, or null if none is set. */
            slackUserId: string | null;
            /** @description Whether their Stripe account can receive transfers. */
            canReceive: boolean;
            /** @description Why their account cannot receive, or null if no problem is known. */
            accountProblem: ("incomplete" | "rejected" | "unsupported_country" | "disconnected") | null;
            /** @description Whether an admin has paused transfers to them. */
            paused: boolean;
            /** @description Your own text, by key. Empty for anyone but a key or staff. */
            metadata: {
                [key: string]: string;
            };
            /** @description Null unless they were erased. It is `done` once no table has their personal data. */
            erasure: ("running" | "done") | null;
        };
        /** @description One page of a list. */
        PartyPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Party"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description What a page needs to collect a payment with Stripe.js. */
        Payable: {
            /** @description Stripe's id for the PaymentIntent. Null until someone tries to pay a Checkout Session. */
            paymentIntentId: string | null;
            /** @description The PaymentIntent's client secret, or null if there is none to give. */
            clientSecret: string | null;
            /** @description The platform's publishable key at Stripe. */
            publishableKey: string;
            /** @description The PaymentIntent's status at Stripe. */
            paymentStatus: string;
        };
        /** @description What a page needs to collect one payment for several orders. */
        PayableCheckout: {
            /** @description Stripe's id for the PaymentIntent. Null until someone tries to pay a Checkout Session. */
            paymentIntentId: string | null;
            /** @description The PaymentIntent's client secret, or null if there is none to give. */
            clientSecret: string | null;
            /** @description The platform's publishable key at Stripe. */
            publishableKey: string;
            /** @description The PaymentIntent's status at Stripe. */
            paymentStatus: string;
            /** @description Your id for the checkout. */
            id: string;
            /**
             * Format: int64
             * @description What its orders come to. In minor units.
             */
            total: number;
        };
        /** @description What a page needs to collect a tip. */
        PayableTip: {
            /** @description Stripe's id for the PaymentIntent. Null until someone tries to pay a Checkout Session. */
            paymentIntentId: string | null;
            /** @description The PaymentIntent's client secret, or null if there is none to give. */
            clientSecret: string | null;
            /** @description The platform's publishable key at Stripe. */
            publishableKey: string;
            /** @description The PaymentIntent's status at Stripe. */
            paymentStatus: string;
            /**
             * Format: int64
             * @description The tip with the customer's fee. In minor units.
             */
            total: number;
        };
        /** @description When a held commission will be paid. */
        Payday: {
            /**
             * Format: date-time
             * @description When, if nothing more is earned or refunded. Null if it stays under the least that is ever sent.
             */
            at: string | null;
            /**
             * Format: int64
             * @description How much more from this brand would bring it forward. In minor units.
             */
            shortBy: number;
            /**
             * Format: int64
             * @description What the payee owes now, which their next transfers repay first. In minor units.
             */
            debt: number;
        };
        /** @description A whole payment, with all that it pays for. */
        Payment: {
            /** @description Stripe's id for the PaymentIntent. */
            paymentIntentId: string;
            /** @description Stripe's id for its charge, or null while it has none. */
            chargeId: string | null;
            subject: components["schemas"]["Subject"];
            /** @description Stripe's status of the PaymentIntent. */
            status: string;
            /**
             * Format: int64
             * @description The amount of the payment. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Refunded or lost, and not yet allocated to any portion. In minor units.
             */
            unallocated: number;
            /**
             * Format: int64
             * @description Of a payment that was refused for an order: what is still its customer's. In minor units.
             */
            unclaimed: number;
            /** @description The early fraud warning that holds its unpaid money, or null if none does. */
            fraudWarning: components["schemas"]["OpenFraudWarning"] | null;
            /** @description The part that each order, tip or sale owns. */
            portions: components["schemas"]["PortionSummary"][];
            /** @description Its newest refunds and chargebacks, and any that are unallocated. */
            returns: components["schemas"]["PaymentReturn"][];
        };
        /** @description One order's, tip's or sale's portion of a payment. */
        PaymentPortion: {
            /** @description Stripe's id for the PaymentIntent. Null until someone tries to pay its Checkout Session. */
            paymentIntentId: string | null;
            /** @description Its Checkout Session, or null if Holdback was given none. */
            checkoutSessionId: string | null;
            /** @description Stripe's id for its charge, or null while it has none. */
            chargeId: string | null;
            /** @description Stripe's status of the PaymentIntent. */
            status: string;
            /** @description Whether its last try was a bank debit, which failed. */
            debitFailed: boolean;
            /** @description The early fraud warning that holds its unpaid money, or null if none does. */
            fraudWarning: components["schemas"]["OpenFraudWarning"] | null;
            /**
             * Format: int64
             * @description The size of this portion. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The whole payment. In minor units.
             */
            total: number;
            /** @description How many portions the whole payment has. */
            owners: number;
            /**
             * Format: int64
             * @description Refunded or lost of the whole payment, and not yet allocated to any portion. In minor units.
             */
            unallocated: number;
            money: components["schemas"]["CustomerMoney"];
            /**
             * Format: int64
             * @description The refunds that it bears. Pending ones count too, unlike in `money.refunded`. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description What is still to be refunded of it. In minor units.
             */
            owedToCustomer: number;
            /**
             * Format: int64
             * @description What an admin could still refund. In minor units.
             */
            refundable: number;
            /** @description Its newest refunds. */
            refunds: components["schemas"]["PortionRefund"][];
            /** @description The payment's newest chargebacks and inquiries. */
            chargebacks: components["schemas"]["PortionChargeback"][];
        };
        /** @description A refund or a chargeback, and which orders bear it. */
        PaymentReturn: {
            /** @description Stripe's id for it. */
            id: string;
            /**
             * @description Which of the two it is.
             * @enum {string}
             */
            kind: "refund" | "chargeback";
            /** @description Stripe's status of it. */
            status: string;
            /**
             * Format: int64
             * @description The refund's amount, or what the chargeback has taken for good. In minor units.
             */
            amount: number;
            /**
             * Format: date-time
             * @description When it was made, or null if that is not known.
             */
            createdAt: string | null;
            /** @description What an open chargeback disputes. Null for anything else. */
            disputed: components["schemas"]["DisputedAmount"] | null;
            /**
             * Format: int64
             * @description The part that no order bears yet. In minor units.
             */
            unallocated: number;
            /** @description The part that each order bears. */
            allocation: components["schemas"]["OrderShare"][];
            /** @description While some is unallocated: the most that each order can bear. */
            room: components["schemas"]["OrderShare"][];
            /** @description The unallocated part, in proportion to what is left of each order. */
            proposal: components["schemas"]["OrderShare"][];
        };
        /** @description One payee's commissions from one brand, which are paid together. */
        Payout: {
            /** @description Holdback's id for the payout. */
            id: string;
            /** @description Who is paid. */
            payee: components["schemas"]["Named"];
            /** @description The brand that the commissions are from. */
            brand: components["schemas"]["Named"];
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Its commissions as they stand now, before debt. In minor units.
             */
            total: number;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for its payee. */
            summary: components["schemas"]["MoneyWords"];
            /** @description How many commissions it has. */
            entries: number;
            /**
             * Format: int64
             * @description What it must reach to be paid. Null once it is closed. In minor units.
             */
            minimum: number | null;
            /** @description How it stands. */
            status: components["schemas"]["CommissionStatus"];
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
        };
        /** @description The payout, and what was taken back. */
        PayoutAmountData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /**
             * Format: int64
             * @description How much was taken back this time. In minor units.
             */
            amount: number;
        };
        /** @description The payout, as it closed. */
        PayoutClosedData: {
            /**
             * Format: int64
             * @description What its commissions add up to. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description How many commissions it has. */
            entries: number;
        };
        /** @description It is due, and takes no more. Its subject is of the kind `payout`. */
        PayoutClosedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "payout.closed";
            data: components["schemas"]["PayoutClosedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "payout.closed";
        };
        /** @description The new payout. */
        PayoutOpenedData: {
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
        };
        /** @description It began to collect commissions. Its subject is of the kind `payout`. */
        PayoutOpenedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "payout.opened";
            data: components["schemas"]["PayoutOpenedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "payout.opened";
        };
        /** @description One page of a list. */
        PayoutPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Payout"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description The payout, and one payment of it. */
        PayoutPaidData: {
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description The brand's name. */
            brandName: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /**
             * Format: int64
             * @description What was paid this time, in any way. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The part of `amount` that Stripe sent. In minor units.
             */
            sent: number;
            /**
             * Format: int64
             * @description The part of `sent` that had gone before, in a transfer that a restore forgot. In minor units.
             */
            sentAhead: number;
            /**
             * Format: int64
             * @description The part of `amount` that was kept for the payee's debts. In minor units.
             */
            debtTaken: number;
            /** @description Stripe's id for the transfer, or null if none was made. */
            stripeId: string | null;
        };
        /** @description `amount` was paid: `sent` by Stripe, `debtTaken` kept for debt, and any rest another way. Its subject is of the kind `payout`. */
        PayoutPaidEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "payout.paid";
            data: components["schemas"]["PayoutPaidData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "payout.paid";
        };
        /** @description A payout, with its commissions and how it was paid. */
        PayoutStatement: {
            /** @description Holdback's id for the payout. */
            id: string;
            /** @description Who is paid. */
            payee: components["schemas"]["Named"];
            /** @description The brand that the commissions are from. */
            brand: components["schemas"]["Named"];
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Its commissions as they stand now, before debt. In minor units.
             */
            total: number;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for its payee. */
            summary: components["schemas"]["MoneyWords"];
            /** @description How many commissions it has. */
            entries: number;
            /**
             * Format: int64
             * @description What it must reach to be paid. Null once it is closed. In minor units.
             */
            minimum: number | null;
            /** @description How it stands. */
            status: components["schemas"]["CommissionStatus"];
            /** @description Why its money has not moved, or null if it waits for nothing. */
            waitingFor: components["schemas"]["Waiting"] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Stripe's id for its first transfer, or null if none has been made. */
            transferId: string | null;
            /**
             * Format: int64
             * @description What was kept for the payee's debts when it was first paid. In minor units.
             */
            debtTaken: number;
            /**
             * Format: int64
             * @description What reached the payee's Stripe account, before any reversal. In minor units.
             */
            transferred: number;
            /** @description Its transfers and reversals, oldest first. */
            movements: components["schemas"]["Movement"][];
            /** @description A page of its commissions, oldest first. */
            lines: components["schemas"]["CommissionPage"];
        };
        /** @description `amount` was reversed from the payee's account, or became their debt. Its subject is of the kind `payout`. */
        PayoutTakenBackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "payout.taken_back";
            data: components["schemas"]["PayoutAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "payout.taken_back";
        };
        /** @description A chargeback or an inquiry, as one portion bears it. */
        PortionChargeback: {
            /** @description Stripe's id for the dispute. */
            id: string;
            /**
             * Format: int64
             * @description What the cardholder disputes. In minor units.
             */
            amount: number;
            /** @description Stripe's status of the dispute. */
            status: string;
            /**
             * Format: int64
             * @description This portion's part of what the cardholder has for good. In minor units.
             */
            lost: number;
            /** @description Whether it has yet to end. */
            open: boolean;
            /**
             * Format: date-time
             * @description The deadline for evidence, or null if there is none.
             */
            respondBy: string | null;
        };
        /** @description The order that a portion is for. */
        PortionOrder: {
            /** @description The order's title. */
            title: string;
            /** @description Who does the work. */
            provider: components["schemas"]["Named"];
            /** @description The order's status. */
            status: components["schemas"]["OrderStatus"];
            /** @description False if the order was cancelled, or another payment funds it. */
            isFundedByThis: boolean;
        };
        /** @description A refund, as one portion bears it. */
        PortionRefund: {
            /** @description Stripe's id for the refund. */
            id: string;
            /**
             * Format: int64
             * @description This portion's part of it. In minor units.
             */
            amount: number;
            /** @description Stripe's status of the refund. */
            status: string;
        };
        /** @description One owner's part of a payment, in brief. */
        PortionSummary: {
            subject: components["schemas"]["Subject"];
            /**
             * Format: int64
             * @description The size of the portion. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The refunds that it bears. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The lost chargebacks that it bears. In minor units.
             */
            lost: number;
            /**
             * Format: int64
             * @description What is still to be refunded of it. In minor units.
             */
            owedToCustomer: number;
            /** @description Its order, or null if it is not an order's. */
            order: components["schemas"]["PortionOrder"] | null;
        };
        /** @description One amount that moved between two of the ledger's accounts. */
        Posting: {
            /** @description Holdback's id for the posting. */
            id: string;
            /**
             * Format: date-time
             * @description When it was posted.
             */
            at: string;
            /**
             * @description Why it was posted.
             * @enum {string}
             */
            kind: "opening" | "payment" | "fee" | "commission" | "credit" | "debit" | "maturity" | "settlement" | "tax" | "tax_remittance" | "discount" | "tip" | "imported" | "adjustment" | "transfer" | "reversal" | "refund" | "refund_due" | "refund_failure" | "chargeback" | "chargeback_loss" | "debt_recovery" | "write_off" | "outside_payment" | "top_up" | "bank_payout" | "reserve" | "loss" | "unrelated" | "reclassification" | "correction";
            /** @description The account that it left. */
            from: components["schemas"]["LedgerAccount"];
            /** @description The account that it went to. */
            to: components["schemas"]["LedgerAccount"];
            /**
             * Format: int64
             * @description What moved. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /** @description What it is about, or null if it has no subject. */
            subject: components["schemas"]["Subject"] | null;
            /** @description The object at Stripe that it records, or null if there is none. */
            stripeId: string | null;
            /** @description A remark on it, or null if there is none. */
            note: string | null;
        };
        /** @description One page of a list. */
        PostingPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["Posting"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description How a price is made up. */
        Pricing: {
            /**
             * Format: int64
             * @description The agreed price. In minor units.
             */
            price: number;
            /**
             * Format: int64
             * @description The platform's fee that is added for the customer. In minor units.
             */
            customerFee: number;
            /**
             * Format: int64
             * @description The platform's fee that is taken from the provider. In minor units.
             */
            providerFee: number;
            /**
             * Format: int64
             * @description The tax that is added. In minor units.
             */
            tax: number;
            /**
             * Format: int64
             * @description What is taken off, at the platform's cost. In minor units.
             */
            discount: number;
            /**
             * Format: int64
             * @description What the customer pays: price, customer fee and tax, less the discount. In minor units.
             */
            total: number;
            /**
             * Format: int64
             * @description The price less the provider's fee. In minor units.
             */
            providerNet: number;
            /** @description The version of the fee schedule that was used. */
            scheduleVersion: number;
        };
        /** @description What is held for a customer, and which sides they take. */
        Purchases: {
            /** @description What `orders` come to, in each of their currencies. */
            held: components["schemas"]["HeldTotal"][];
            /** @description Their orders that are paid for and not yet settled, newest first. */
            orders: components["schemas"]["HeldOrder"][];
            /** @description False if there are too many to count, so that more is held. */
            complete: boolean;
            /** @description Whether they have placed an order. */
            isCustomer: boolean;
            /** @description Whether they have an account to be paid to, or something to be paid for. */
            isPayee: boolean;
        };
        /** @description The result of matching Stripe against the journal. */
        Reconciliation: {
            /**
             * Format: int64
             * @description Stripe's balance less the ledger's. In minor units.
             */
            difference: number;
            /** @description The first hundred open mismatches. */
            unmatched: components["schemas"]["Mismatch"][];
        };
        /** @description What was cut from commissions in the month, by cause. */
        Reductions: {
            /**
             * Format: int64
             * @description Cut by refunds. In minor units.
             */
            refunds: number;
            /**
             * Format: int64
             * @description Cut by lost chargebacks. In minor units.
             */
            chargebacks: number;
            /**
             * Format: int64
             * @description Cut by voids. In minor units.
             */
            voids: number;
            /**
             * Format: int64
             * @description Cut for any other reason. In minor units.
             */
            other: number;
        };
        /** @description A refund of Holdback's own reached this status. Is a reversal that could not be made, so the payee owes it. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundBecameDebtEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.became_debt";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.became_debt";
        };
        /** @description A refund of Holdback's own reached this status. Waits for what `blockedBy` names, and resumes automatically. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundBlockedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.blocked";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.blocked";
        };
        /** @description A refund of Holdback's own reached this status. Is no longer owed. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.cancelled";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.cancelled";
        };
        /** @description A refund to `party` is held up, for a new reason. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundDelayedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.delayed";
            data: components["schemas"]["DelayEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.delayed";
        };
        /** @description A refund of Holdback's own reached this status. Was made, or was netted against the payee's debt. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundDoneEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.done";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.done";
        };
        /** @description A refund of Holdback's own reached this status. Is owed again after a failed refund or an outside reversal, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundNeedsReviewEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.needs_review";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.needs_review";
        };
        /** @description A refund of Holdback's own reached this status. Was paid another way. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundPaidOutsideEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.paid_outside";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.paid_outside";
        };
        /** @description A refund of Holdback's own reached this status. Was refused every time, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundPermanentlyFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.permanently_failed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.permanently_failed";
        };
        /** @description Whether a refund would go at once. */
        RefundPreview: {
            /** @description What would hold it up, or null if nothing would. */
            waitsFor: components["schemas"]["Waiting"] | null;
        };
        /** @description A refund of Holdback's own reached this status. Is waiting to be sent. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundQueuedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.queued";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.queued";
        };
        /** @description A refund of Holdback's own reached this status. Was refused, and will be tried again. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundRetryingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.retrying";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.retrying";
        };
        /** @description A refund of Holdback's own reached this status. Is on its way to Stripe. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundSendingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.sending";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.sending";
        };
        /** @description A refund of Holdback's own reached this status. May or may not have been made. Holdback is finding out. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        RefundUnconfirmedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "refund.unconfirmed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refund.unconfirmed";
        };
        /** @description A reversal of Holdback's own reached this status. Is a reversal that could not be made, so the payee owes it. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalBecameDebtEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.became_debt";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.became_debt";
        };
        /** @description A reversal of Holdback's own reached this status. Waits for what `blockedBy` names, and resumes automatically. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalBlockedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.blocked";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.blocked";
        };
        /** @description A reversal of Holdback's own reached this status. Is no longer owed. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.cancelled";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.cancelled";
        };
        /** @description A reversal of Holdback's own reached this status. Was made, or was netted against the payee's debt. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalDoneEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.done";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.done";
        };
        /** @description A reversal of Holdback's own reached this status. Is owed again after a failed refund or an outside reversal, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalNeedsReviewEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.needs_review";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.needs_review";
        };
        /** @description A reversal of Holdback's own reached this status. Was paid another way. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalPaidOutsideEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.paid_outside";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.paid_outside";
        };
        /** @description A reversal of Holdback's own reached this status. Was refused every time, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalPermanentlyFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.permanently_failed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.permanently_failed";
        };
        /** @description A reversal of Holdback's own reached this status. Is waiting to be sent. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalQueuedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.queued";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.queued";
        };
        /** @description A reversal of Holdback's own reached this status. Was refused, and will be tried again. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalRetryingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.retrying";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.retrying";
        };
        /** @description A reversal of Holdback's own reached this status. Is on its way to Stripe. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalSendingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.sending";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.sending";
        };
        /** @description A reversal of Holdback's own reached this status. May or may not have been made. Holdback is finding out. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        ReversalUnconfirmedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "reversal.unconfirmed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reversal.unconfirmed";
        };
        /** @description Who holds a commission for review, and why. */
        ReviewHold: {
            /** @description The admin who held it. */
            by: components["schemas"]["Named"];
            /**
             * Format: date-time
             * @description When they held it.
             */
            at: string;
            /** @description Their reason. */
            note: string;
        };
        /**
         * @description What one of your staff may do.
         * @enum {string}
         */
        Role: "admin" | "staff";
        /** @description An admin's final decision on a dispute. */
        Ruling: {
            /** @description Who ruled. */
            admin: components["schemas"]["Named"];
            /** @description What they decided. */
            outcome: components["schemas"]["Outcome"];
            /** @description Their reasons. */
            notes: string;
            /**
             * Format: int64
             * @description The price that a split settles at. Null for another outcome. In minor units.
             */
            price: number | null;
            /**
             * Format: date-time
             * @description When they ruled.
             */
            ruledAt: string;
        };
        /** @description What a ruling would do with an order's money. */
        RulingPreview: {
            /**
             * Format: int64
             * @description The provider's share before debt: `transferred`, `keptForDebt` and `sentAhead` together. In minor units.
             */
            provider: number;
            /**
             * Format: int64
             * @description What Stripe would send the provider. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description What would be kept for the provider's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description What is not sent again, because the provider has it from a transfer that a restored backup forgot. In minor units.
             */
            sentAhead: number;
            /**
             * Format: int64
             * @description What such a transfer sent for this order above the provider's share. It would be reversed. In minor units.
             */
            takenBack: number;
            /**
             * Format: int64
             * @description What would be refunded to the customer. In minor units.
             */
            customer: number;
            /**
             * Format: int64
             * @description What the platform would keep, after tax, the discount and commissions. In minor units.
             */
            platform: number;
            /**
             * Format: int64
             * @description The tax that would be kept. In minor units.
             */
            tax: number;
            /**
             * Format: int64
             * @description What would be owed in commissions. In minor units.
             */
            commissions: number;
            /**
             * Format: int64
             * @description What another system has paid the provider above their share. It becomes their debt. In minor units.
             */
            owedBack: number;
            /** @description What would hold up the transfer, or null if nothing would. */
            transferWaitsFor: components["schemas"]["Waiting"] | null;
            /** @description What would hold up the refund, or null if nothing would. */
            refundWaitsFor: components["schemas"]["Waiting"] | null;
            /** @description The same, in words for people. */
            summary: string;
        };
        /** @description A payment of your own, on which commissions are owed. */
        Sale: {
            /** @description Your id for the sale. */
            id: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            payment: components["schemas"]["PaymentPortion"];
            /** @description Whether it has been voided. */
            voided: boolean;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Your own text, by key. Empty for anyone but a key or staff. */
            metadata: {
                [key: string]: string;
            };
            /** @description Who earns what from it. */
            commissions: components["schemas"]["Commission"][];
        };
        /** @description A chargeback or an inquiry appeared or changed status. `status` is Stripe's. Its subject is of the kind `sale`. */
        SaleChargebackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "sale.chargeback";
            data: components["schemas"]["SaleReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sale.chargeback";
        };
        /** @description What has happened to a sale. */
        SaleHistory: {
            /** @description Its latest events, oldest first. */
            events: components["schemas"]["StoredEvent"][];
            /** @description The refunds that Holdback has sent for it. */
            movements: components["schemas"]["Movement"][];
        };
        /** @description A refund appeared at Stripe or changed status, whoever made it. `status` is Stripe's. Its subject is of the kind `sale`. */
        SaleRefundEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "sale.refund";
            data: components["schemas"]["SaleReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sale.refund";
        };
        /** @description The sale that was reported. */
        SaleReportedData: {
            /**
             * Format: int64
             * @description The amount of its payment. In minor units.
             */
            amount: number;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
        };
        /** @description It was reported. Its subject is of the kind `sale`. */
        SaleReportedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "sale.reported";
            data: components["schemas"]["SaleReportedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sale.reported";
        };
        /** @description The sale's refund or chargeback. */
        SaleReturnData: {
            /**
             * Format: int64
             * @description Its part of the refund, or the whole amount of the chargeback. In minor units.
             */
            amount: number;
            /** @description Stripe's status of the refund or the chargeback. */
            status: string;
        };
        /** @description Empty: the subject names the sale. */
        SaleVoidedData: Record<string, never>;
        /** @description It was voided. Its subject is of the kind `sale`. */
        SaleVoidedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "sale.voided";
            data: components["schemas"]["SaleVoidedData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "sale.voided";
        };
        /** @description Something that a search found. */
        SearchHit: {
            /** @description The kind of thing. */
            kind: components["schemas"]["HitKind"];
            /** @description Its id, as its own route takes it. For `books`, a currency. */
            id: string;
            /** @description Its name or title. */
            name: string;
            /** @description One line for people. */
            detail: string;
            /** @description Whether the query is a whole id or email that leads to it. */
            exact: boolean;
        };
        /** @description What a search found. */
        SearchResult: {
            /** @description The hits, exact ones first. */
            data: components["schemas"]["SearchHit"][];
            /** @description Hits may have been left out. A longer query finds them. */
            more: boolean;
        };
        /** @description The deployment's settings. The amounts outside `byCurrency` are those of the first currency. */
        Settings: {
            /** @description The currencies that the platform takes payments in. */
            currencies: string[];
            /** @description How many days a commission is held, unless its brand says otherwise. */
            holdDays: number;
            /** @description How many days a customer has to review a delivery before it is released. */
            approvalDays: number;
            /** @description Whether other software makes transfers on this Stripe account. */
            sharedAccount: boolean;
            /** @description False stops all email to parties, except sign-in links. */
            emailParties: boolean;
            /**
             * Format: int64
             * @description What a payout must reach, unless its brand says otherwise. In minor units.
             */
            defaultMinimum: number;
            /**
             * Format: int64
             * @description The smallest payout that is ever sent. In minor units.
             */
            transferFloor: number;
            /**
             * Format: int64
             * @description Staff are alerted when less than this is available at Stripe. In minor units.
             */
            balanceThreshold: number;
            /** @description Shown in place of Holdback's name. Null if it is not set. */
            marketplaceName: string | null;
            /** @description The logo on pages and emails. Null if it is not set. */
            logoUrl: string | null;
            /** @description The colour of buttons and links, such as `#00aa77`. Null if it is not set. */
            accentColor: string | null;
            /** @description Shown on pages, and the Reply-To of emails. Null if it is not set. */
            supportEmail: string | null;
            /** @description The amounts of each currency, by its code. */
            byCurrency: {
                [key: string]: components["schemas"]["CurrencySettings"];
            };
            /** @description By currency, in minor units: above this, a decision waits for a second admin. */
            secondApprovalAbove: {
                [key: string]: number;
            };
            /** @description Whether an admin has paused every transfer, refund and reversal. */
            paused: boolean;
            /**
             * Format: date-time
             * @description When this deployment's books began.
             */
            openedAt: string;
            /** @description Whether the Stripe key is a live one. */
            liveMode: boolean;
            /** @description Whether Slack is set up. */
            hasSlack: boolean;
            /** @description Whether email is set up. */
            hasEmail: boolean;
        };
        /** @description What a settlement would mean for each side, in words. */
        SettlementPreview: {
            /** @description What it would mean for the customer. */
            customer: string;
            /** @description What it would mean for the provider. Null if the customer asks. */
            provider: string | null;
        };
        /** @description More will be due than is available. */
        Shortfall: {
            /** @description The first such day (UTC), such as 2027-01-31. */
            day: string;
            /**
             * Format: int64
             * @description The top-up that would cover every day. In minor units.
             */
            amount: number;
        };
        /** @description A link that signs a party in once. */
        SignInLink: {
            /** @description Where to send the party. Treat it as a secret. */
            url: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string;
        };
        /** @description An `Event`, unless release 0.1.0 stored it: such an event keeps the smaller `data` that it had. */
        StoredEvent: components["schemas"]["Event"] | components["schemas"]["EarlyEvent"];
        /** @description One page of a list. */
        StoredEventPage: {
            /** @description The rows of this page. */
            data: components["schemas"]["StoredEvent"][];
            /** @description Pass this as `cursor` to get the next page. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description How the deployment and Stripe reach each other. */
        StripeConnection: {
            /** @description Whether STRIPE_API_BASE sends its calls to another address. */
            hasApiBase: boolean;
            /** @description The endpoint for the platform's own events. */
            platform: components["schemas"]["StripeEndpoint"];
            /** @description The endpoint for connected accounts' events. */
            connect: components["schemas"]["StripeEndpoint"];
        };
        /** @description One of Stripe's webhook endpoints. */
        StripeEndpoint: {
            /** @description Where Stripe should send its events. */
            url: string;
            /**
             * Format: date-time
             * @description When a signature last verified under the present secret. Null if none has.
             */
            verifiedAt: string | null;
            /**
             * Format: date-time
             * @description When a fresh, well-formed signature last failed under it, to within a minute. Null if none has.
             */
            failedAt: string | null;
        };
        /** @description What something is about. */
        Subject: {
            /** @description The kind of thing. */
            kind: components["schemas"]["SubjectKind"];
            /** @description Holdback's id for a payout or a tip, a PaymentIntent's for a payment, or else yours. */
            id: string;
        };
        /**
         * @description A kind of thing that money is about.
         * @enum {string}
         */
        SubjectKind: "order" | "sale" | "payout" | "checkout" | "tip" | "payment" | "adjustment";
        /** @description Tax that was paid to its authority. */
        TaxRemittance: {
            /** @description Your id for the remittance. */
            id: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What was paid. In minor units.
             */
            amount: number;
        };
        /** @description An extra payment from a customer to a provider, after a release or a split. */
        Tip: {
            /** @description Your id for the tip. */
            id: string;
            /**
             * Format: int64
             * @description The tip. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The tip with the customer's fee. In minor units.
             */
            total: number;
            /**
             * Format: int64
             * @description The tip less the provider's fee. In minor units.
             */
            providerNet: number;
            /**
             * Format: int64
             * @description What the provider is owed of it, after any refund or lost chargeback. Zero until it is paid. In minor units.
             */
            providerShare: number;
            /**
             * @description How it stands.
             * @enum {string}
             */
            status: "awaiting_payment" | "paid" | "cancelled";
            /** @description Stripe's id for its PaymentIntent. */
            paymentIntentId: string;
            /** @description Stripe's status of the PaymentIntent. */
            paymentStatus: string;
            /** @description Whether its last try was a bank debit, which failed. */
            debitFailed: boolean;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for whoever asks. */
            summary: string;
        };
        /** @description The tip, and the amount that changed. */
        TipAmountData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description Your id for the tip. */
            tipId: string;
            /**
             * Format: int64
             * @description How much was cut, taken back or repaid this time. In minor units.
             */
            amount: number;
        };
        /** @description A chargeback or an inquiry appeared or changed status. `status` is Stripe's. Its subject is of the kind `tip`. */
        TipChargebackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.chargeback";
            data: components["schemas"]["TipReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.chargeback";
        };
        /** @description A tip, with its payment and its movements. */
        TipDetail: {
            /** @description Your id for the tip. */
            id: string;
            /**
             * Format: int64
             * @description The tip. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The tip with the customer's fee. In minor units.
             */
            total: number;
            /**
             * Format: int64
             * @description The tip less the provider's fee. In minor units.
             */
            providerNet: number;
            /**
             * Format: int64
             * @description What the provider is owed of it, after any refund or lost chargeback. Zero until it is paid. In minor units.
             */
            providerShare: number;
            /**
             * @description How it stands.
             * @enum {string}
             */
            status: "awaiting_payment" | "paid" | "cancelled";
            /** @description Stripe's id for its PaymentIntent. */
            paymentIntentId: string;
            /** @description Stripe's status of the PaymentIntent. */
            paymentStatus: string;
            /** @description Whether its last try was a bank debit, which failed. */
            debitFailed: boolean;
            money: components["schemas"]["Money"];
            /** @description `money` in words, for whoever asks. */
            summary: string;
            /** @description Your id for its order. */
            order: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            payment: components["schemas"]["PaymentPortion"];
            /** @description Its transfers, refunds and reversals, oldest first. */
            movements: components["schemas"]["Movement"][];
        };
        /** @description The tip, just after the event. */
        TipEventData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description Your id for the tip. */
            tipId: string;
        };
        /** @description The tip, and one payment to its provider. */
        TipPaidData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description Your id for the tip. */
            tipId: string;
            /**
             * Format: int64
             * @description What was paid this time, in any way. In minor units.
             */
            amount: number;
            /**
             * Format: int64
             * @description The part of `amount` that Stripe sent. In minor units.
             */
            sent: number;
            /**
             * Format: int64
             * @description The part of `sent` that had gone before, in a transfer that a restore forgot. In minor units.
             */
            sentAhead: number;
            /**
             * Format: int64
             * @description The part of `amount` that was kept for the payee's debts. In minor units.
             */
            debtTaken: number;
        };
        /** @description `amount` was paid: `sent` by Stripe, `debtTaken` kept for debt, and any rest another way. Its subject is of the kind `tip`. */
        TipPaidEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.paid";
            data: components["schemas"]["TipPaidData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.paid";
        };
        /** @description Its bank debit failed. Its subject is of the kind `tip`. */
        TipPaymentFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.payment_failed";
            data: components["schemas"]["TipEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.payment_failed";
        };
        /** @description A refund appeared at Stripe or changed status, whoever made it. `status` is Stripe's. Its subject is of the kind `tip`. */
        TipRefundEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.refund";
            data: components["schemas"]["TipReturnData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.refund";
        };
        /** @description An admin recorded that `amount` was repaid to the customer another way. Its subject is of the kind `tip`. */
        TipRefundedOutsideEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.refunded_outside";
            data: components["schemas"]["TipAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.refunded_outside";
        };
        /** @description The tip, and its refund or chargeback. */
        TipReturnData: {
            /** @description Your id for the order. */
            order: string;
            /** @description Your id for the customer. */
            customer: string;
            /** @description Your id for the provider. */
            provider: string;
            /** @description The order's title. */
            title: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description What Stripe took from the customer for it. In minor units.
             */
            charged: number;
            /**
             * Format: int64
             * @description Refunds that have succeeded. In minor units.
             */
            refunded: number;
            /**
             * Format: int64
             * @description The rest of what the customer was promised. In minor units.
             */
            refundPending: number;
            /**
             * Format: int64
             * @description The part of `refundPending` whose refund has failed. In minor units.
             */
            refundFailed: number;
            /**
             * Format: int64
             * @description Repaid to the customer outside Stripe. In minor units.
             */
            refundedOutside: number;
            /**
             * Format: int64
             * @description What the customer's bank has taken for good. In minor units.
             */
            chargedBack: number;
            /**
             * Format: int64
             * @description The payee's share, as things stand. In minor units.
             */
            earned: number;
            /**
             * Format: int64
             * @description The cash that Stripe sent, before reversals. In minor units.
             */
            transferred: number;
            /**
             * Format: int64
             * @description Kept back to repay the payee's debts. In minor units.
             */
            keptForDebt: number;
            /**
             * Format: int64
             * @description Paid another way, or by the system that it was imported from. In minor units.
             */
            paidOutside: number;
            /**
             * Format: int64
             * @description Released, and not yet sent. In minor units.
             */
            due: number;
            /**
             * Format: int64
             * @description Taken back from the payee's Stripe account. In minor units.
             */
            reversed: number;
            /**
             * Format: int64
             * @description Could not be taken back, and was added to the payee's debt. In minor units.
             */
            becameDebt: number;
            /**
             * Format: int64
             * @description How much of those two has since been paid again, as after a late win. In minor units.
             */
            paidAgain: number;
            /**
             * Format: int64
             * @description Still to be taken back. In minor units.
             */
            takingBack: number;
            /** @description Your id for the tip. */
            tipId: string;
            /**
             * Format: int64
             * @description Its part of the refund, or the whole amount of the chargeback. In minor units.
             */
            amount: number;
            /** @description Stripe's status of the refund or the chargeback. */
            status: string;
        };
        /** @description A refund or a lost chargeback cut the provider's share by `amount`. Its subject is of the kind `tip`. */
        TipShareReducedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.share_reduced";
            data: components["schemas"]["TipAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.share_reduced";
        };
        /** @description `amount` was reversed from the payee's account, or became their debt. Its subject is of the kind `tip`. */
        TipTakenBackEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "tip.taken_back";
            data: components["schemas"]["TipAmountData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tip.taken_back";
        };
        /** @description A transfer of Holdback's own reached this status. Is a reversal that could not be made, so the payee owes it. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferBecameDebtEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.became_debt";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.became_debt";
        };
        /** @description A transfer of Holdback's own reached this status. Waits for what `blockedBy` names, and resumes automatically. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferBlockedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.blocked";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.blocked";
        };
        /** @description A transfer of Holdback's own reached this status. Is no longer owed. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferCancelledEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.cancelled";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.cancelled";
        };
        /** @description A transfer to `party` is held up, for a new reason. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferDelayedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.delayed";
            data: components["schemas"]["DelayEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.delayed";
        };
        /** @description A transfer of Holdback's own reached this status. Was made, or was netted against the payee's debt. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferDoneEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.done";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.done";
        };
        /** @description A transfer of Holdback's own reached this status. Is owed again after a failed refund or an outside reversal, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferNeedsReviewEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.needs_review";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.needs_review";
        };
        /** @description A transfer of Holdback's own reached this status. Was paid another way. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferPaidOutsideEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.paid_outside";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.paid_outside";
        };
        /** @description A transfer of Holdback's own reached this status. Was refused every time, and waits for an admin. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferPermanentlyFailedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.permanently_failed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.permanently_failed";
        };
        /** @description A transfer of Holdback's own reached this status. Is waiting to be sent. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferQueuedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.queued";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.queued";
        };
        /** @description A transfer of Holdback's own reached this status. Was refused, and will be tried again. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferRetryingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.retrying";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.retrying";
        };
        /** @description A transfer of Holdback's own reached this status. Is on its way to Stripe. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferSendingEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.sending";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.sending";
        };
        /** @description A transfer of Holdback's own reached this status. May or may not have been made. Holdback is finding out. Its subject is of the kind `order` or `sale` or `payout` or `tip`. */
        TransferUnconfirmedEvent: components["schemas"]["EventEnvelope"] & {
            /**
             * @description What happened.
             * @constant
             */
            type: "transfer.unconfirmed";
            data: components["schemas"]["MovementEventData"];
        } & {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.unconfirmed";
        };
        /** @description Something that a payee has yet to be paid, and why. */
        UnpaidAmount: {
            subject: components["schemas"]["Subject"];
            /** @description Whether it is a commission. Its subject is then the sale or order that it is on. */
            isCommission: boolean;
            /** @description The order's title, or the brand's name. */
            title: string;
            /**
             * Format: int64
             * @description What is unpaid. In minor units.
             */
            amount: number;
            /**
             * @description The total that it counts in.
             * @enum {string}
             */
            part: "held" | "due";
            /** @description Why it has not been paid. */
            waitingFor: components["schemas"]["Waiting"];
            /**
             * Format: int64
             * @description For an open payout, the brand's minimum. Otherwise null. In minor units.
             */
            minimum: number | null;
            /** @description For a commission in its hold, when it will be paid. Null if there is no such date. */
            payday: components["schemas"]["Payday"] | null;
        };
        /** @description One row of a file, as it was read. */
        UploadedRow: {
            /** @description Its line in the file. */
            line: number;
            /** @description Your id for the adjustment. */
            id: string;
            /** @description Your id for the payee. */
            payee: string;
            /** @description Your id for the brand. */
            brand: string;
            /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
            currency: string;
            /**
             * Format: int64
             * @description Positive for a credit, and negative for a debit. In minor units.
             */
            amount: number;
            /** @description Its note, or null if it has none. */
            note: string | null;
        };
        /** @description Why money that is owed has not moved. */
        Waiting: {
            /** @description What it waits for. */
            reason: components["schemas"]["WaitingReason"];
            /** @description The same, in words for people. With no date, it names who must act. */
            message: string;
            /**
             * Format: date-time
             * @description When the wait ends or is next looked at, or null if it has no date.
             */
            until: string | null;
        };
        /**
         * @description What money waits for.
         * @enum {string}
         */
        WaitingReason: "payment" | "work" | "approval" | "ruling" | "hold" | "minimum" | "floor" | "payday" | "account" | "funds" | "paused" | "payee_paused" | "outside_payment" | "books" | "upgrade" | "chargeback" | "allocation" | "fraud_warning" | "unread" | "converted" | "unconfirmed" | "processing" | "retry" | "failed" | "review" | "refund_pending";
    };
    responses: {
        /** @description Stored, until a second admin approves it. */
        Waits: {
            headers: {
                "Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["AwaitingApproval"];
            };
        };
        /** @description Refused, and nothing was changed. */
        Refusal: {
            headers: {
                "Request-Id": components["headers"]["RequestId"];
                "Retry-After": components["headers"]["RetryAfter"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "error": {
                 *         "code": "invalid_input",
                 *         "cause": "bad_value",
                 *         "message": "price must be at least 1.",
                 *         "field": "price",
                 *         "requestId": "req_659c19e65cddd0d6b9cd7524"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: {
        /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: {
        /** @description Names this one request. The log line of a 500 has it too. */
        RequestId: string;
        /** @description With a 429 or a 503: how many seconds to wait before trying again. */
        RetryAfter: number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    get_parties: {
        parameters: {
            query?: {
                /** @description Only staff, or only admins. */
                role?: components["schemas"]["Role"];
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "studio",
                     *           "name": "North Studio",
                     *           "email": "hello@studio.example",
                     *           "stripeAccountId": "acct_1QxT2a",
                     *           "stripeCustomerId": null,
                     *           "role": null,
                     *           "slackUserId": null,
                     *           "canReceive": true,
                     *           "accountProblem": null,
                     *           "paused": false,
                     *           "metadata": {},
                     *           "erasure": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PartyPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "studio",
                     *       "name": "North Studio",
                     *       "email": "hello@studio.example",
                     *       "stripeAccountId": "acct_1QxT2a",
                     *       "stripeCustomerId": null,
                     *       "role": null,
                     *       "slackUserId": null,
                     *       "canReceive": true,
                     *       "accountProblem": null,
                     *       "paused": false,
                     *       "metadata": {},
                     *       "erasure": null
                     *     }
                     */
                    "application/json": components["schemas"]["Party"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_parties_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "North Studio",
                 *       "email": "hello@studio.example"
                 *     }
                 */
                "application/json": {
                    /** @description The party's name. A new party needs one. */
                    name?: string;
                    /** @description Where they are emailed. Null removes it. */
                    email?: string | null;
                    /** @description Their connected account at Stripe, which transfers go to. */
                    stripeAccountId?: string;
                    /** @description Their Customer at Stripe. Null removes it. */
                    stripeCustomerId?: string | null;
                    /** @description Makes them staff or an admin. Null removes the role. */
                    role?: components["schemas"]["Role"] | null;
                    /** @description Their Slack member id, for the buttons in alerts. Null removes it. */
                    slackUserId?: string | null;
                    /** @description Text of your own, by key. It replaces all that was there, and null removes it. */
                    metadata?: {
                        [key: string]: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "studio",
                     *       "name": "North Studio",
                     *       "email": "hello@studio.example",
                     *       "stripeAccountId": "acct_1QxT2a",
                     *       "stripeCustomerId": null,
                     *       "role": null,
                     *       "slackUserId": null,
                     *       "canReceive": true,
                     *       "accountProblem": null,
                     *       "paused": false,
                     *       "metadata": {},
                     *       "erasure": null
                     *     }
                     */
                    "application/json": components["schemas"]["Party"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_sign_in_link: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "orderId": "1001"
                 *     }
                 */
                "application/json": {
                    /** @description Let the link open this order and nothing else. */
                    orderId?: string;
                    /** @description The page to open after signing in. */
                    next?: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInLink"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_onboarding_link: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "country": "US",
                 *       "returnUrl": "https://market.example/me"
                 *     }
                 */
                "application/json": {
                    /** @description The two-letter country of a new account. The platform's own, unless given. */
                    country?: string;
                    /** @description The email of a new account, for Stripe only. The party's own, unless given. */
                    email?: string | null;
                    /** @description From a key only: where Stripe sends them afterwards. The Earnings page, unless given. */
                    returnUrl?: string | null;
                    /** @description From a key only: where a spent or expired link leads. `returnUrl`, unless given. */
                    refreshUrl?: string | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OnboardingLink"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_check_account: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_dashboard_link: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DashboardLink"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id_bank_payouts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BankPayoutPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_check_bank_payouts: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BankPayoutCheck"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_replace_account: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "They closed their old account.",
                 *       "stripeAccountId": "acct_1QxT2a"
                 *     }
                 */
                "application/json": {
                    /** @description The connected account that transfers go to from now on. */
                    stripeAccountId: string;
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_pause: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "We are checking their identity.",
                 *       "paused": true
                 *     }
                 */
                "application/json": {
                    /** @description True to pause, and false to resume. */
                    paused: boolean;
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_parties_id_erase: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "They closed their account, and asked us to."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id_earnings: {
        parameters: {
            query?: {
                /** @description The currency to report. Unless given, the first in which the payee has anything. */
                currency?: string;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Earnings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id_purchases: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Purchases"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id_statement: {
        parameters: {
            query?: {
                /** @description Only this month (UTC), such as 2027-01. */
                month?: string;
                /** @description Only what is from this brand. */
                brand?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CsvPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_parties_id_statement_csv: {
        parameters: {
            query?: {
                /** @description Only this month (UTC), such as 2027-01. */
                month?: string;
                /** @description Only what is from this brand. */
                brand?: string;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the party. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_fee_schedules: {
        parameters: {
            query?: {
                /** @description Only each currency's active default, on one page. */
                only?: "defaults";
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeeSchedulePage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_fee_schedules: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currency": "usd",
                 *       "providerBands": [
                 *         {
                 *           "upTo": 50000,
                 *           "bps": 1000
                 *         },
                 *         {
                 *           "upTo": null,
                 *           "bps": 500
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description The category that it prices. Without one, it is the currency's default. */
                    category?: string | null;
                    /** @description The fee that is taken from the provider, in rising bands. */
                    providerBands: components["schemas"]["FeeBand"][];
                    /**
                     * @description The fee that is added for the customer, in rising bands. None, unless given.
                     * @default [
                     *       {
                     *         "upTo": null,
                     *         "bps": 0
                     *       }
                     *     ]
                     */
                    customerBands?: components["schemas"]["FeeBand"][];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeeSchedule"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_fee_schedules_retire: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currency": "usd",
                 *       "category": "video"
                 *     }
                 */
                "application/json": {
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description The category whose schedule is retired. A request without one is refused. */
                    category?: string | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeeSchedule"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_quotes: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currency": "usd",
                 *       "price": 20000
                 *     }
                 */
                "application/json": {
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description The agreed price, before fees, tax and discount. In minor units. */
                    price: number;
                    /** @description Chooses the fee schedule. One that has no schedule of its own takes the currency's default. */
                    category?: string | null;
                    /** @description Tax to add to the total. Holdback computes none. In minor units. */
                    tax?: number | null;
                    /** @description Taken off the total, at the platform's cost. In minor units. */
                    discount?: number | null;
                    /** @description Your id for a contract. Orders with the same one are its milestones. */
                    contract?: string | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "price": 20000,
                     *       "customerFee": 0,
                     *       "providerFee": 2000,
                     *       "tax": 0,
                     *       "discount": 0,
                     *       "total": 20000,
                     *       "providerNet": 18000,
                     *       "scheduleVersion": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Pricing"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders: {
        parameters: {
            query?: {
                /** @description Only those with this status. */
                status?: components["schemas"]["OrderStatus"];
                /** @description Only this customer's. */
                customer?: string;
                /** @description Only this provider's. */
                provider?: string;
                /** @description Only this contract's milestones. */
                contract?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "1001",
                     *           "title": "A logo",
                     *           "status": "released",
                     *           "currency": "usd",
                     *           "category": null,
                     *           "customer": "bakery",
                     *           "customerName": "Corner Bakery",
                     *           "provider": "studio",
                     *           "providerName": "North Studio",
                     *           "pricing": {
                     *             "price": 20000,
                     *             "customerFee": 0,
                     *             "providerFee": 2000,
                     *             "tax": 0,
                     *             "discount": 0,
                     *             "total": 20000,
                     *             "providerNet": 18000,
                     *             "scheduleVersion": 1
                     *           },
                     *           "splitPricing": null,
                     *           "money": {
                     *             "charged": 20000,
                     *             "refunded": 0,
                     *             "refundPending": 0,
                     *             "refundFailed": 0,
                     *             "refundedOutside": 0,
                     *             "chargedBack": 0,
                     *             "earned": 18000,
                     *             "transferred": 18000,
                     *             "keptForDebt": 0,
                     *             "paidOutside": 0,
                     *             "due": 0,
                     *             "reversed": 0,
                     *             "becameDebt": 0,
                     *             "paidAgain": 0,
                     *             "takingBack": 0
                     *           },
                     *           "providerShare": 18000,
                     *           "summary": {
                     *             "label": null,
                     *             "headline": null,
                     *             "detail": "Provider: $180.00 sent."
                     *           },
                     *           "contract": null,
                     *           "checkout": null,
                     *           "imported": false,
                     *           "alreadyPaid": 0,
                     *           "metadata": {
                     *             "cart": "17"
                     *           },
                     *           "createdAt": "2027-01-04T09:30:00.000Z",
                     *           "payBy": null,
                     *           "deliverBy": "2027-02-03T09:30:00.000Z",
                     *           "releaseAt": null,
                     *           "outcome": "release",
                     *           "releasedBy": "approval",
                     *           "approvalDays": 7,
                     *           "revisionsLeft": 3,
                     *           "workOutstanding": false,
                     *           "awaitsProvider": false,
                     *           "waitingFor": null,
                     *           "payment": {
                     *             "paymentIntentId": "pi_3QxT2a",
                     *             "checkoutSessionId": null,
                     *             "chargeId": "ch_3QxT2a",
                     *             "status": "succeeded",
                     *             "debitFailed": false,
                     *             "fraudWarning": null,
                     *             "amount": 20000,
                     *             "total": 20000,
                     *             "owners": 1,
                     *             "unallocated": 0,
                     *             "money": {
                     *               "charged": 20000,
                     *               "refunded": 0,
                     *               "refundPending": 0,
                     *               "refundFailed": 0,
                     *               "refundedOutside": 0,
                     *               "chargedBack": 0
                     *             },
                     *             "refunded": 0,
                     *             "owedToCustomer": 0,
                     *             "refundable": 20000,
                     *             "refunds": [],
                     *             "chargebacks": []
                     *           },
                     *           "offer": null,
                     *           "dispute": null,
                     *           "side": null,
                     *           "steps": [],
                     *           "commissions": [],
                     *           "tips": [],
                     *           "tipRoom": 20000
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["OrderPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1001",
                     *       "title": "A logo",
                     *       "status": "released",
                     *       "currency": "usd",
                     *       "category": null,
                     *       "customer": "bakery",
                     *       "customerName": "Corner Bakery",
                     *       "provider": "studio",
                     *       "providerName": "North Studio",
                     *       "pricing": {
                     *         "price": 20000,
                     *         "customerFee": 0,
                     *         "providerFee": 2000,
                     *         "tax": 0,
                     *         "discount": 0,
                     *         "total": 20000,
                     *         "providerNet": 18000,
                     *         "scheduleVersion": 1
                     *       },
                     *       "splitPricing": null,
                     *       "money": {
                     *         "charged": 20000,
                     *         "refunded": 0,
                     *         "refundPending": 0,
                     *         "refundFailed": 0,
                     *         "refundedOutside": 0,
                     *         "chargedBack": 0,
                     *         "earned": 18000,
                     *         "transferred": 18000,
                     *         "keptForDebt": 0,
                     *         "paidOutside": 0,
                     *         "due": 0,
                     *         "reversed": 0,
                     *         "becameDebt": 0,
                     *         "paidAgain": 0,
                     *         "takingBack": 0
                     *       },
                     *       "providerShare": 18000,
                     *       "summary": {
                     *         "label": null,
                     *         "headline": null,
                     *         "detail": "Provider: $180.00 sent."
                     *       },
                     *       "contract": null,
                     *       "checkout": null,
                     *       "imported": false,
                     *       "alreadyPaid": 0,
                     *       "metadata": {
                     *         "cart": "17"
                     *       },
                     *       "createdAt": "2027-01-04T09:30:00.000Z",
                     *       "payBy": null,
                     *       "deliverBy": "2027-02-03T09:30:00.000Z",
                     *       "releaseAt": null,
                     *       "outcome": "release",
                     *       "releasedBy": "approval",
                     *       "approvalDays": 7,
                     *       "revisionsLeft": 3,
                     *       "workOutstanding": false,
                     *       "awaitsProvider": false,
                     *       "waitingFor": null,
                     *       "payment": {
                     *         "paymentIntentId": "pi_3QxT2a",
                     *         "checkoutSessionId": null,
                     *         "chargeId": "ch_3QxT2a",
                     *         "status": "succeeded",
                     *         "debitFailed": false,
                     *         "fraudWarning": null,
                     *         "amount": 20000,
                     *         "total": 20000,
                     *         "owners": 1,
                     *         "unallocated": 0,
                     *         "money": {
                     *           "charged": 20000,
                     *           "refunded": 0,
                     *           "refundPending": 0,
                     *           "refundFailed": 0,
                     *           "refundedOutside": 0,
                     *           "chargedBack": 0
                     *         },
                     *         "refunded": 0,
                     *         "owedToCustomer": 0,
                     *         "refundable": 20000,
                     *         "refunds": [],
                     *         "chargebacks": []
                     *       },
                     *       "offer": null,
                     *       "dispute": null,
                     *       "side": null,
                     *       "steps": [],
                     *       "commissions": [],
                     *       "tips": [],
                     *       "tipRoom": 20000
                     *     }
                     */
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_orders_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "customer": "bakery",
                 *       "provider": "studio",
                 *       "title": "A logo",
                 *       "currency": "usd",
                 *       "price": 20000
                 *     }
                 */
                "application/json": {
                    /** @description Your id for the customer. */
                    customer: string;
                    /** @description Your id for the provider. */
                    provider: string;
                    /** @description What is being bought, as both sides see it. */
                    title: string;
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description The agreed price, before fees, tax and discount. In minor units. */
                    price: number;
                    /** @description Chooses the fee schedule. One that has no schedule of its own takes the currency's default. */
                    category?: string | null;
                    /**
                     * Format: date-time
                     * @description When the work is due. 30 days after payment, unless given.
                     */
                    deliverBy?: string | null;
                    /** @description The version from a quote. The order is refused if that version no longer applies. */
                    scheduleVersion?: number | null;
                    /** @description Tax to add to the total. Holdback computes none. In minor units. */
                    tax?: number | null;
                    /** @description Taken off the total, at the platform's cost. In minor units. */
                    discount?: number | null;
                    /** @description Your id for a contract. Orders with the same one are its milestones. */
                    contract?: string | null;
                    /** @description Commissions to pay out of the platform's fees, once the order is released or split. */
                    commissions?: components["schemas"]["NewCommission"][] | null;
                    /** @description True if it is already open in another system. */
                    imported?: boolean | null;
                    /** @description Text of your own, by key. Only keys and staff can read it. */
                    metadata?: {
                        [key: string]: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id_history: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderHistory"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_checkout: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery"
                 *     }
                 */
                "application/json": {
                    /** @description A PaymentIntent from your own checkout, to adopt. */
                    paymentIntentId?: string | null;
                    /** @description A Checkout Session to adopt in place of a PaymentIntent, open or paid. */
                    checkoutSessionId?: string | null;
                    /** @description Of an imported order: what its provider has had. In minor units. */
                    alreadyPaid?: number | null;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "paymentIntentId": "pi_3QxT2a",
                     *       "clientSecret": "pi_3QxT2a_secret_example",
                     *       "publishableKey": "pk_test_example",
                     *       "paymentStatus": "requires_payment_method"
                     *     }
                     */
                    "application/json": components["schemas"]["Payable"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_deliver: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio",
                 *       "note": "Here is the logo.",
                 *       "links": [
                 *         "https://studio.example/logo.svg"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description What was delivered, for the customer to read. */
                    note: string;
                    /**
                     * @description Web addresses that back it up.
                     * @default []
                     */
                    links?: string[];
                    /**
                     * @description Ids of files that the actor uploaded to this order.
                     * @default []
                     */
                    files?: string[];
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_approve: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_request_revision: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "note": "Please make it blue."
                 *     }
                 */
                "application/json": {
                    /** @description What the provider should change. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_cancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id_preview: {
        parameters: {
            query: {
                /** @description The outcome to work out. */
                outcome: components["schemas"]["Outcome"];
                /** @description For a split: the price to settle at, in minor units. */
                price?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettlementPreview"] | null;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id_refund_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RefundPreview"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_offer: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio",
                 *       "kind": "price",
                 *       "price": 15000,
                 *       "note": "I was late."
                 *     }
                 */
                "application/json": {
                    /** @description What is offered: a full refund, a lower price or a later deadline. */
                    kind: components["schemas"]["OfferKind"];
                    /** @description For `price`: settle now, as if this had been the price. In minor units. */
                    price?: number | null;
                    /**
                     * Format: date-time
                     * @description For `deadline`: the new delivery date.
                     */
                    deliverBy?: string | null;
                    /** @description A message to the other side. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_offer_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "offerId": "k57d2m9x4q8w1c6v3b0n5z7r2t9y4h6j"
                 *     }
                 */
                "application/json": {
                    /** @description The `id` of the order's open `offer`. */
                    offerId: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_offer_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "offerId": "k57d2m9x4q8w1c6v3b0n5z7r2t9y4h6j"
                 *     }
                 */
                "application/json": {
                    /** @description The `id` of the order's open `offer`. */
                    offerId: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_offer_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio",
                 *       "offerId": "k57d2m9x4q8w1c6v3b0n5z7r2t9y4h6j"
                 *     }
                 */
                "application/json": {
                    /** @description The `id` of the order's open `offer`. */
                    offerId: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_refund: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "One file was missing.",
                 *       "requestId": "ticket-482",
                 *       "amount": 5000
                 *     }
                 */
                "application/json": {
                    /** @description Your own id for this refund. Repeating it refunds nothing more. */
                    requestId: string;
                    /** @description How much to refund. All that is left, unless given. In minor units. */
                    amount?: number;
                    /**
                     * @description True to leave the provider's share as it is.
                     * @default false
                     */
                    platformBears?: boolean;
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    put_orders_id_tips_tipid: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
                /** @description Your id for the tip, which is unique within its order. */
                tipId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "amount": 2000
                 *     }
                 */
                "application/json": {
                    /** @description The tip, before the customer's fee. At most the order's `tipRoom`. In minor units. */
                    amount: number;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayableTip"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_tips_tipid_cancel: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
                /** @description Your id for the tip, which is unique within its order. */
                tipId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_files: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio",
                 *       "name": "receipt.pdf",
                 *       "content": "JVBERi0xLjc="
                 *     }
                 */
                "application/json": {
                    /** @description The file's name, with its extension. */
                    name: string;
                    /** @description The file, in base64. */
                    content: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileInfo"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id_files_fileid: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
                /** @description Holdback's id for the file. */
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileContent"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "reason": "This is not what we agreed."
                 *     }
                 */
                "application/json": {
                    /** @description What is wrong. The other side and staff can read this. */
                    reason: string;
                    /**
                     * @description Web addresses that back it up.
                     * @default []
                     */
                    links?: string[];
                    /**
                     * @description Ids of files that the actor uploaded to this order.
                     * @default []
                     */
                    files?: string[];
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute_statements: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "studio",
                 *       "note": "It follows the brief."
                 *     }
                 */
                "application/json": {
                    /** @description The statement. The other side and staff can read it. */
                    note: string;
                    /**
                     * @description Web addresses that back it up.
                     * @default []
                     */
                    links?: string[];
                    /**
                     * @description Ids of files that the actor uploaded to this order.
                     * @default []
                     */
                    files?: string[];
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute_withdraw: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute_claim: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute_unclaim: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_orders_id_dispute_preview: {
        parameters: {
            query: {
                /** @description The outcome to work out. */
                outcome: components["schemas"]["Outcome"];
                /** @description For a split: the price to settle at, in minor units. */
                price?: number;
            };
            header?: never;
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulingPreview"] | null;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_orders_id_dispute_rule: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the order. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "outcome": "split",
                 *       "price": 10000,
                 *       "notes": "Half of the work was done."
                 *     }
                 */
                "application/json": {
                    /** @description Pay the provider, refund the customer, or split the money. */
                    outcome: components["schemas"]["Outcome"];
                    /** @description The reasons for the ruling. Both sides can read them. */
                    notes: string;
                    /** @description For a split: settle as if this had been the price. In minor units. */
                    price?: number | null;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_disputes: {
        parameters: {
            query?: {
                /** @description Only disputes with this status. */
                status?: components["schemas"]["DisputeStatus"];
                /** @description Only this customer's. */
                customer?: string;
                /** @description Only this provider's. */
                provider?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedOrderPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_checkouts_id: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the checkout. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Checkout"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_checkouts_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the checkout. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "bakery",
                 *       "orders": [
                 *         "1001",
                 *         "1002"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Your ids for the orders. They must have one customer and one currency. */
                    orders: string[];
                    /** @description A PaymentIntent from your own checkout, to adopt. */
                    paymentIntentId?: string | null;
                    /** @description A Checkout Session to adopt in place of a PaymentIntent, open or paid. */
                    checkoutSessionId?: string | null;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayableCheckout"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_contracts_id: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Your id for the contract. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contract"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_tips_id: {
        parameters: {
            query?: {
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Holdback's id for the tip, as a subject gives it. It is not your `tipId`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TipDetail"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_payments_paymentintentid: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Stripe's id for the PaymentIntent. */
                paymentIntentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_payments_paymentintentid_allocate: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the PaymentIntent. */
                paymentIntentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "For the logo.",
                 *       "stripeId": "re_3QxT2a",
                 *       "orders": [
                 *         {
                 *           "id": "1001",
                 *           "amount": 5000
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Stripe's id for the refund or the chargeback. */
                    stripeId: string;
                    /** @description What each order bears. The amounts must sum to what is unallocated. */
                    orders: components["schemas"]["NewOrderShare"][];
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_payments_paymentintentid_allocate_preview: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the PaymentIntent. */
                paymentIntentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "stripeId": "re_3QxT2a",
                 *       "orders": [
                 *         {
                 *           "id": "1001",
                 *           "amount": 5000
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description Stripe's id for the refund or the chargeback. */
                    stripeId: string;
                    /** @description What each order bears. The amounts must sum to what is unallocated. */
                    orders: components["schemas"]["NewOrderShare"][];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AllocationPreview"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_payments_paymentintentid_explain: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the PaymentIntent. */
                paymentIntentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "It paid for a subscription."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_chargebacks: {
        parameters: {
            query?: {
                /** @description Only those at this stage. */
                stage?: components["schemas"]["ChargebackStage"];
                /** @description Only those whose deadline is on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only those whose deadline is on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedChargebackPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_chargebacks_stripeid: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Stripe's id for the dispute. */
                stripeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chargeback"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_chargebacks_stripeid_files: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the dispute. */
                stripeId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "name": "receipt.pdf",
                 *       "content": "JVBERi0xLjc="
                 *     }
                 */
                "application/json": {
                    /** @description The file's name, with its extension. */
                    name: string;
                    /** @description The file, in base64. */
                    content: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileInfo"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_chargebacks_stripeid_submit: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the dispute. */
                stripeId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "evidence": {
                 *         "customer_name": "Ada Baker"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description Fields that replace the draft's. Null removes one. A file's field takes an id from `files`. */
                    evidence?: {
                        /** @description What was sold. Null removes it. */
                        product_description?: string | null;
                        /** @description What happened, and when. Null removes it. */
                        access_activity_log?: string | null;
                        /** @description Proof of work, messages and anything else. Null removes it. */
                        uncategorized_text?: string | null;
                        /** @description Customer's name. Null removes it. */
                        customer_name?: string | null;
                        /** @description Customer's email. Null removes it. */
                        customer_email_address?: string | null;
                        /** @description Date of delivery. Null removes it. */
                        service_date?: string | null;
                        /** @description Customer's IP address. Null removes it. */
                        customer_purchase_ip?: string | null;
                        /** @description Billing address. Null removes it. */
                        billing_address?: string | null;
                        /** @description How the refund policy was shown. Null removes it. */
                        refund_policy_disclosure?: string | null;
                        /** @description Why no refund is due. Null removes it. */
                        refund_refusal_explanation?: string | null;
                        /** @description How the cancellation policy was shown. Null removes it. */
                        cancellation_policy_disclosure?: string | null;
                        /** @description Why it was not cancelled. Null removes it. */
                        cancellation_rebuttal?: string | null;
                        /** @description Why it is not a duplicate. Null removes it. */
                        duplicate_charge_explanation?: string | null;
                        /** @description The other charge's id. Null removes it. */
                        duplicate_charge_id?: string | null;
                        /** @description Shipping address. Null removes it. */
                        shipping_address?: string | null;
                        /** @description Carrier. Null removes it. */
                        shipping_carrier?: string | null;
                        /** @description Shipping date. Null removes it. */
                        shipping_date?: string | null;
                        /** @description Tracking number. Null removes it. */
                        shipping_tracking_number?: string | null;
                        /** @description Proof of the work: an id from `files`. Null removes it. */
                        service_documentation?: string | null;
                        /** @description Another file: an id from `files`. Null removes it. */
                        uncategorized_file?: string | null;
                        /** @description From the customer: an id from `files`. Null removes it. */
                        customer_communication?: string | null;
                        /** @description Receipt: an id from `files`. Null removes it. */
                        receipt?: string | null;
                        /** @description Customer's signature: an id from `files`. Null removes it. */
                        customer_signature?: string | null;
                        /** @description Refund policy: an id from `files`. Null removes it. */
                        refund_policy?: string | null;
                        /** @description Cancellation policy: an id from `files`. Null removes it. */
                        cancellation_policy?: string | null;
                        /** @description Of the other charge: an id from `files`. Null removes it. */
                        duplicate_charge_documentation?: string | null;
                        /** @description Proof of shipping: an id from `files`. Null removes it. */
                        shipping_documentation?: string | null;
                    };
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chargeback"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_chargebacks_stripeid_accept: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the dispute. */
                stripeId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The work was never delivered."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chargeback"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_fraud_warnings: {
        parameters: {
            query?: {
                /** @description Only those with this status. */
                status?: components["schemas"]["FraudWarningStatus"];
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FraudWarningPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_fraud_warnings_stripeid_clear: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Stripe's id for the warning. */
                stripeId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The customer confirmed the payment."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FraudWarning"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_brands: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrandPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_brands_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the brand. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Brand"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_brands_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the brand. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Acme",
                 *       "payoutMinimum": {
                 *         "usd": 2500
                 *       },
                 *       "holdDays": 14
                 *     }
                 */
                "application/json": {
                    /** @description The brand's name. A new brand needs one. */
                    name?: string;
                    /** @description By currency, in minor units: what a payout must reach. Null restores the default. */
                    payoutMinimum?: {
                        [key: string]: number | null;
                    };
                    /** @description How many days its commissions are held. Null restores the default. */
                    holdDays?: number | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Brand"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_brands_id_balance: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
            };
            header?: never;
            path: {
                /** @description Your id for the brand. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrandBalance"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_brands_id_statement: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
                /** @description A month (UTC), such as 2027-01. */
                month: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Your id for the brand. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrandStatement"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_brands_id_statement_csv: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
                /** @description A month (UTC), such as 2027-01. */
                month: string;
            };
            header?: never;
            path: {
                /** @description Your id for the brand. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_sales: {
        parameters: {
            query?: {
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedSalePage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_sales_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the sale. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sale-77",
                     *       "currency": "usd",
                     *       "voided": false,
                     *       "metadata": {},
                     *       "createdAt": "2027-01-04T09:30:00.000Z",
                     *       "payment": {
                     *         "paymentIntentId": "pi_3QxT2a",
                     *         "checkoutSessionId": null,
                     *         "chargeId": "ch_3QxT2a",
                     *         "status": "succeeded",
                     *         "debitFailed": false,
                     *         "fraudWarning": null,
                     *         "amount": 9000,
                     *         "total": 9000,
                     *         "owners": 1,
                     *         "unallocated": 0,
                     *         "money": {
                     *           "charged": 9000,
                     *           "refunded": 0,
                     *           "refundPending": 0,
                     *           "refundFailed": 0,
                     *           "refundedOutside": 0,
                     *           "chargedBack": 0
                     *         },
                     *         "refunded": 0,
                     *         "owedToCustomer": 0,
                     *         "refundable": 9000,
                     *         "refunds": [],
                     *         "chargebacks": []
                     *       },
                     *       "commissions": [
                     *         {
                     *           "id": "jd72k8m4q1w9c6v3b0n5z7r2t9y4h6xs",
                     *           "sale": "sale-77",
                     *           "order": null,
                     *           "adjustment": null,
                     *           "note": null,
                     *           "review": null,
                     *           "payee": "creator",
                     *           "brand": "acme",
                     *           "brandName": "Acme",
                     *           "role": null,
                     *           "currency": "usd",
                     *           "amount": 900,
                     *           "remaining": 900,
                     *           "cutBy": null,
                     *           "status": "held",
                     *           "createdAt": "2027-01-04T09:30:00.000Z",
                     *           "payoutId": null,
                     *           "inPayout": null,
                     *           "waitingFor": {
                     *             "reason": "hold",
                     *             "message": "It is held for 30 days, in case the sale is refunded.",
                     *             "until": "2027-02-04T06:00:00.000Z"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Sale"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_sales_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the sale. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "paymentIntentId": "pi_3QxT2a",
                 *       "commissions": [
                 *         {
                 *           "payee": "creator",
                 *           "brand": "acme",
                 *           "amount": 900
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description The sale's payment. Give exactly one of this, `invoiceId` and `checkoutSessionId`. */
                    paymentIntentId?: string | null;
                    /** @description A paid invoice with one payment. */
                    invoiceId?: string | null;
                    /** @description A complete session, in payment or subscription mode. */
                    checkoutSessionId?: string | null;
                    /** @description Who earns what from the sale. Together they cannot exceed its payment. */
                    commissions: components["schemas"]["NewCommission"][];
                    /** @description Text of your own, by key. Only keys and staff can read it. */
                    metadata?: {
                        [key: string]: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sale-77",
                     *       "currency": "usd",
                     *       "voided": false,
                     *       "metadata": {},
                     *       "createdAt": "2027-01-04T09:30:00.000Z",
                     *       "payment": {
                     *         "paymentIntentId": "pi_3QxT2a",
                     *         "checkoutSessionId": null,
                     *         "chargeId": "ch_3QxT2a",
                     *         "status": "succeeded",
                     *         "debitFailed": false,
                     *         "fraudWarning": null,
                     *         "amount": 9000,
                     *         "total": 9000,
                     *         "owners": 1,
                     *         "unallocated": 0,
                     *         "money": {
                     *           "charged": 9000,
                     *           "refunded": 0,
                     *           "refundPending": 0,
                     *           "refundFailed": 0,
                     *           "refundedOutside": 0,
                     *           "chargedBack": 0
                     *         },
                     *         "refunded": 0,
                     *         "owedToCustomer": 0,
                     *         "refundable": 9000,
                     *         "refunds": [],
                     *         "chargebacks": []
                     *       },
                     *       "commissions": [
                     *         {
                     *           "id": "jd72k8m4q1w9c6v3b0n5z7r2t9y4h6xs",
                     *           "sale": "sale-77",
                     *           "order": null,
                     *           "adjustment": null,
                     *           "note": null,
                     *           "review": null,
                     *           "payee": "creator",
                     *           "brand": "acme",
                     *           "brandName": "Acme",
                     *           "role": null,
                     *           "currency": "usd",
                     *           "amount": 900,
                     *           "remaining": 900,
                     *           "cutBy": null,
                     *           "status": "held",
                     *           "createdAt": "2027-01-04T09:30:00.000Z",
                     *           "payoutId": null,
                     *           "inPayout": null,
                     *           "waitingFor": {
                     *             "reason": "hold",
                     *             "message": "It is held for 30 days, in case the sale is refunded.",
                     *             "until": "2027-02-04T06:00:00.000Z"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Sale"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_sales_id_history: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the sale. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SaleHistory"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_sales_id_void: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Your id for the sale. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "note": "It was a test purchase."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sale"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_commissions: {
        parameters: {
            query?: {
                /** @description Only this payee's. */
                payee?: string;
                /** @description Only this brand's. */
                brand?: string;
                /** @description Only those at this stage. */
                stage?: "awaiting_payment" | "held" | "frozen" | "in_payout" | "cancelled";
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedCommissionPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_commissions_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Holdback's id for the commission. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "jd72k8m4q1w9c6v3b0n5z7r2t9y4h6xs",
                     *       "sale": "sale-77",
                     *       "order": null,
                     *       "adjustment": null,
                     *       "note": null,
                     *       "review": null,
                     *       "payee": "creator",
                     *       "brand": "acme",
                     *       "brandName": "Acme",
                     *       "role": null,
                     *       "currency": "usd",
                     *       "amount": 900,
                     *       "remaining": 900,
                     *       "cutBy": null,
                     *       "status": "held",
                     *       "createdAt": "2027-01-04T09:30:00.000Z",
                     *       "payoutId": null,
                     *       "inPayout": null,
                     *       "waitingFor": {
                     *         "reason": "hold",
                     *         "message": "It is held for 30 days, in case the sale is refunded.",
                     *         "until": "2027-02-04T06:00:00.000Z"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Commission"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_commissions_id_hold: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the commission. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "It may be a self-referral."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Commission"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_commissions_id_release: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the commission. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The buyer is someone else."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Commission"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_commissions_id_void: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the commission. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "It was a self-referral."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Commission"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_reviews: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldCommissionPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_payouts: {
        parameters: {
            query?: {
                /** @description Only this payee's. */
                payee?: string;
                /** @description Only this brand's. */
                brand?: string;
                /** @description Only those that still collect commissions, or only those that are closed. */
                state?: "open" | "closed";
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "kh79c2v6b0n5z7r2t9y4h6xsd2k8m4q1",
                     *           "payee": {
                     *             "id": "creator",
                     *             "name": "Cleo Park"
                     *           },
                     *           "brand": {
                     *             "id": "acme",
                     *             "name": "Acme"
                     *           },
                     *           "currency": "usd",
                     *           "total": 9000,
                     *           "entries": 10,
                     *           "minimum": null,
                     *           "money": {
                     *             "charged": 0,
                     *             "refunded": 0,
                     *             "refundPending": 0,
                     *             "refundFailed": 0,
                     *             "refundedOutside": 0,
                     *             "chargedBack": 0,
                     *             "earned": 9000,
                     *             "transferred": 9000,
                     *             "keptForDebt": 0,
                     *             "paidOutside": 0,
                     *             "due": 0,
                     *             "reversed": 0,
                     *             "becameDebt": 0,
                     *             "paidAgain": 0,
                     *             "takingBack": 0
                     *           },
                     *           "summary": {
                     *             "label": null,
                     *             "headline": "You have been paid",
                     *             "detail": "$90.00 was sent to your Stripe account."
                     *           },
                     *           "status": "paid",
                     *           "waitingFor": null,
                     *           "createdAt": "2027-01-04T09:30:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PayoutPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_payouts_id: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path: {
                /** @description Holdback's id for the payout. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayoutStatement"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_adjustments: {
        parameters: {
            query?: {
                /** @description Only this payee's. */
                payee?: string;
                /** @description Only this brand's. */
                brand?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdjustmentPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_adjustments_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the adjustment. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adjustment"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_adjustments_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the adjustment. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "A bonus for January.",
                 *       "payee": "creator",
                 *       "brand": "acme",
                 *       "currency": "usd",
                 *       "amount": 5000
                 *     }
                 */
                "application/json": {
                    /** @description Your id for the payee. */
                    payee: string;
                    /** @description Your id for the brand. */
                    brand: string;
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description Positive for a credit, and negative for a debit. In minor units. */
                    amount: number;
                    /** @description What it is for. It is on the statements of the payee and the brand. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adjustment"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    post_adjustments_import: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "csv": "id,payee,brand,currency,amount\nold-1,creator,acme,usd,12.50",
                 *       "dryRun": true
                 *     }
                 */
                "application/json": {
                    /** @description The file's text, with the columns id, payee, brand, currency, amount and optionally note. Its amounts are in major units, such as 12.50. */
                    csv: string;
                    /**
                     * @description Check the file and total it, and add nothing.
                     * @default false
                     */
                    dryRun?: boolean;
                    /**
                     * @description How many rows the reply lists.
                     * @default 10000
                     */
                    listRows?: number;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportOutcome"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_imports: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_imports_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Holdback's id for the import. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_imports_id_adjustments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Holdback's id for the import. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdjustmentPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_imports_id_start: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the import. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Import"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_movements: {
        parameters: {
            query?: {
                /** @description Only those with this status. */
                status?: components["schemas"]["MovementStatus"];
                /** @description Only this payee's. */
                payee?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "m174h6xsd2k8m4q1c2v6b0n5z7r2t9yw",
                     *           "kind": "transfer",
                     *           "subject": {
                     *             "kind": "order",
                     *             "id": "1001"
                     *           },
                     *           "payee": {
                     *             "id": "studio",
                     *             "name": "North Studio"
                     *           },
                     *           "amount": 18000,
                     *           "debtTaken": 0,
                     *           "currency": "usd",
                     *           "status": "done",
                     *           "refundStatus": null,
                     *           "waitingFor": null,
                     *           "stripeId": "tr_3QxT2a",
                     *           "createdAt": "2027-01-04T09:30:00.000Z",
                     *           "endedAt": "2027-01-04T09:30:00.000Z",
                     *           "repairs": []
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["MovementPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_movements_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Holdback's id for the movement. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MovementDetail"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_movements_id_check: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the movement. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The payee asked."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Movement"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_movements_id_retry: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the movement. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "Their account works again."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Movement"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_movements_id_new_attempt: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the movement. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "Stripe's Dashboard shows no transfer."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Movement"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_movements_id_record_outside_payment: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the movement. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "Paid by wire.",
                 *       "amount": 18000
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description What was paid. The request is refused unless this is what is owed. In minor units. */
                    amount?: number;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Movement"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_debts: {
        parameters: {
            query?: {
                /** @description Only this payee's. */
                payee?: string;
                /** @description Only those in this currency. */
                currency?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
                /** @description The party on whose behalf the marketplace acts. */
                actor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DebtPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_debts_id_write_off: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the debt. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The payee has left."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /**
                     * @description True if the payee repaid it another way. Otherwise it is a loss.
                     * @default false
                     */
                    repaidOutside?: boolean;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Debt"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    post_pause: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "We are restoring a backup.",
                 *       "paused": true
                 *     }
                 */
                "application/json": {
                    /** @description True to pause, and false to resume. */
                    paused: boolean;
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_balances: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Balances"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_forecast: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Forecast"] | null;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_month: {
        parameters: {
            query: {
                /** @description A month (UTC), such as 2027-01. */
                month: string;
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MonthBalances"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_postings: {
        parameters: {
            query?: {
                /** @description The kind of thing that `subjectId` names. */
                subjectKind?: components["schemas"]["SubjectKind"];
                /** @description Only the postings of this subject. */
                subjectId?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PostingPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_books_reconcile: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currency": "usd"
                 *     }
                 */
                "application/json": {
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reconciliation"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_mismatches: {
        parameters: {
            query: {
                /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                currency: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MismatchPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_books_mismatches_id_explain: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the mismatch. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "A transfer made in Stripe's Dashboard."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description Who got a forgotten transfer, if its account does not say. */
                    payee?: string;
                    /** @description Another deployment made this transfer, so no payee is charged with it. */
                    notOurs?: boolean;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mismatch"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_tax_remittances_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Your id for the remittance. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "For January.",
                 *       "currency": "usd",
                 *       "amount": 42000
                 *     }
                 */
                "application/json": {
                    /** @description A three-letter ISO 4217 code, such as `usd`. Replies give it in lower case. */
                    currency: string;
                    /** @description What was paid, at most `taxPayable`. In minor units. */
                    amount: number;
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaxRemittance"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_journal: {
        parameters: {
            query: {
                /** @description A month (UTC), such as 2027-01. */
                month: string;
                /** @description Only this brand's postings. */
                brand?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CsvPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_journal_csv: {
        parameters: {
            query: {
                /** @description A month (UTC), such as 2027-01. */
                month: string;
                /** @description Only this brand's postings. */
                brand?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_yearly: {
        parameters: {
            query: {
                /** @description The year (UTC), such as 2027. */
                year: number;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CsvPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_books_yearly_csv: {
        parameters: {
            query: {
                /** @description The year (UTC), such as 2027. */
                year: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_events: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "n571c2v6b0n5z7r2t9yw4h6xsd2k8m4q",
                     *           "sequence": 8,
                     *           "type": "transfer.done",
                     *           "timestamp": "2027-01-04T09:30:00.000Z",
                     *           "subject": {
                     *             "kind": "order",
                     *             "id": "1001"
                     *           },
                     *           "actor": null,
                     *           "data": {
                     *             "movementId": "m174h6xsd2k8m4q1c2v6b0n5z7r2t9yw",
                     *             "amount": 18000,
                     *             "debtTaken": 0,
                     *             "currency": "usd",
                     *             "blockedBy": null
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["StoredEventPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_events_recent: {
        parameters: {
            query?: {
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredEventPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_events_id_replay: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the event. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "endpointId": "j97f4n2y6r1x3d8w5c0m7a9s4v2z6k8p"
                 *     }
                 */
                "application/json": {
                    /** @description Send it to this endpoint only. To all, unless given. */
                    endpointId?: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_endpoints: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EndpointPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_endpoints: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://market.example/holdback/events"
                 *     }
                 */
                "application/json": {
                    /** @description Where to send events: an https address on a public host. */
                    url: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewEndpoint"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_endpoints_id_remove: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the endpoint. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_endpoints_id_deliveries: {
        parameters: {
            query?: {
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Holdback's id for the endpoint. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_search: {
        parameters: {
            query: {
                /** @description The words or the id to look for. */
                q: string;
                /** @description Only hits of this kind. */
                kind?: components["schemas"]["HitKind"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchResult"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_incidents: {
        parameters: {
            query?: {
                /** @description Those that are still open, or those that have ended. */
                state?: "open" | "resolved";
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IncidentPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_incidents_id: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Holdback's id for the incident. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IncidentDetail"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_incidents_id_acknowledge: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the incident. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana"
                 *     }
                 */
                "application/json": {
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Incident"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    put_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "approvalDays": 5,
                 *       "defaultMinimum": {
                 *         "usd": 2500
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The currencies that the platform takes payments in. */
                    currencies?: string[];
                    /** @description How many days a commission is held, unless its brand says otherwise. */
                    holdDays?: number;
                    /** @description How many days a customer has to review a delivery before it is released. */
                    approvalDays?: number;
                    /** @description Whether other software makes transfers on this Stripe account. */
                    sharedAccount?: boolean;
                    /** @description False stops all email to parties, except sign-in links. */
                    emailParties?: boolean;
                    /** @description What a payout must reach, unless its brand says otherwise. */
                    defaultMinimum?: components["schemas"]["AmountSetting"];
                    /** @description The smallest payout that is ever sent. */
                    transferFloor?: components["schemas"]["AmountSetting"];
                    /** @description Staff are alerted when less than this is available at Stripe. */
                    balanceThreshold?: components["schemas"]["AmountSetting"];
                    /** @description By currency, in minor units: above this, a decision waits for a second admin. Null unsets one currency, or all. */
                    secondApprovalAbove?: {
                        [key: string]: number | null;
                    } | null;
                    /** @description Shown in place of Holdback's name. Null clears it. */
                    marketplaceName?: string | null;
                    /** @description The https address of a logo for pages and emails. Null clears it. */
                    logoUrl?: string | null;
                    /** @description The colour of buttons and links, in hex. Null clears it. */
                    accentColor?: string | null;
                    /** @description Shown on pages, and the Reply-To of emails. Null clears it. */
                    supportEmail?: string | null;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    get_keys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_keys: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "finance",
                 *       "scope": "read"
                 *     }
                 */
                "application/json": {
                    /** @description A name to recognise it by. */
                    name: string;
                    /**
                     * @description What it may do.
                     * @default standard
                     */
                    scope?: components["schemas"]["KeyScope"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewApiKey"];
                };
            };
            202: components["responses"]["Waits"];
            default: components["responses"]["Refusal"];
        };
    };
    post_keys_id_revoke: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the key. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_approvals: {
        parameters: {
            query?: {
                /** @description Those that are still open, or those that are over. */
                state?: "open" | "closed";
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovalPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_approvals_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Holdback's id for the request. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_approvals_id_standing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Holdback's id for the request. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovalStanding"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    post_approvals_id_decline: {
        parameters: {
            query?: never;
            header?: {
                /** @description For 24 hours, the same key and body gets the first result, and another body a 409. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Holdback's id for the request. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "actor": "dana",
                 *       "note": "The amount is wrong."
                 *     }
                 */
                "application/json": {
                    /** @description Why you do this, for whoever reads the record later. */
                    note: string;
                    /** @description The party on whose behalf the marketplace acts. */
                    actor: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_audit: {
        parameters: {
            query?: {
                /** @description Only what this party did. */
                party?: string;
                /** @description Only what was made on this day (UTC) or time, or later. */
                from?: string;
                /** @description Only what was made on this day (UTC) or time, or earlier. */
                to?: string;
                /** @description The `nextCursor` of the page before. Leave it out for the first page. */
                cursor?: string;
                /** @description The most rows to give. A page can be shorter and still have a `nextCursor`. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEntryPage"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    get_doctor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    "Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Examination"];
                };
            };
            default: components["responses"]["Refusal"];
        };
    };
    receive_event: {
        parameters: {
            query?: never;
            header: {
                /** @description The event's `id`. It is the same on every retry and replay. */
                "webhook-id": string;
                /** @description When this delivery was signed, in seconds since 1970 (UTC). */
                "webhook-timestamp": string;
                /** @description `v1,` and the base64 HMAC-SHA256 of `<webhook-id>.<webhook-timestamp>.<body>`. The key is the endpoint's secret after `whsec_`, decoded from base64. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "id": "n571c2v6b0n5z7r2t9yw4h6xsd2k8m4q",
                 *       "sequence": 8,
                 *       "type": "transfer.done",
                 *       "timestamp": "2027-01-04T09:30:00.000Z",
                 *       "subject": {
                 *         "kind": "order",
                 *         "id": "1001"
                 *       },
                 *       "actor": null,
                 *       "data": {
                 *         "movementId": "m174h6xsd2k8m4q1c2v6b0n5z7r2t9yw",
                 *         "amount": 18000,
                 *         "debtTaken": 0,
                 *         "currency": "usd",
                 *         "blockedBy": null
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["Event"];
            };
        };
        responses: {
            /** @description Delivered. Answer within 10 seconds. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Tried again after 5 seconds, a redirect too. The wait doubles up to 6 hours, for 24 tries. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
