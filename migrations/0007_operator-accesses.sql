CREATE TABLE "operator_accesses" (
	"account_id" uuid NOT NULL,
	"way" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone,
	CONSTRAINT "operator_accesses_account_id_at_way_pk" PRIMARY KEY("account_id","at","way")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "phone_bound_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "credentials" ADD COLUMN "operator_access" json;--> statement-breakpoint
ALTER TABLE "operator_accesses" ADD CONSTRAINT "operator_accesses_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;