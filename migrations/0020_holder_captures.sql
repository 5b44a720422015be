CREATE TABLE "holder_captures" (
	"id" uuid NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"code" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"attestation_id" uuid,
	"arrival" json,
	"attempts" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "holder_captures_actor_id_id_pk" PRIMARY KEY("actor_id","id")
);
--> statement-breakpoint
ALTER TABLE "holder_captures" ADD CONSTRAINT "holder_captures_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holder_captures" ADD CONSTRAINT "holder_captures_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holder_captures" ADD CONSTRAINT "holder_captures_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holder_captures" ADD CONSTRAINT "holder_captures_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "holder_captures_waiting" ON "holder_captures" USING btree ("attestation_id") WHERE "holder_captures"."arrival" is not null;