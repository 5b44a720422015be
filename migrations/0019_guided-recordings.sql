CREATE TABLE "guided_codes" (
	"code" text PRIMARY KEY NOT NULL,
	"recording_id" uuid NOT NULL,
	"phase" text NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"log_entry_id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "guided_recordings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"case_id" uuid,
	"person" jsonb NOT NULL,
	"token_hash" text NOT NULL,
	"scene" text NOT NULL,
	"name" text,
	"notes" jsonb NOT NULL,
	"price" integer NOT NULL,
	"ticked" text[] DEFAULT '{}' NOT NULL,
	"sent_bytes" bigint DEFAULT 0 NOT NULL,
	"upload_digests" text[] DEFAULT '{}' NOT NULL,
	"received" jsonb,
	"attestation_id" uuid,
	"verdict" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "guided_recordings_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "guided_codes" ADD CONSTRAINT "guided_codes_log_entry_id_log_entries_id_fk" FOREIGN KEY ("log_entry_id") REFERENCES "public"."log_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guided_recordings" ADD CONSTRAINT "guided_recordings_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guided_recordings" ADD CONSTRAINT "guided_recordings_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guided_recordings" ADD CONSTRAINT "guided_recordings_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guided_recordings" ADD CONSTRAINT "guided_recordings_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guided_recordings" ADD CONSTRAINT "guided_recordings_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "guided_codes_recording_id_index" ON "guided_codes" USING btree ("recording_id");--> statement-breakpoint
CREATE INDEX "guided_codes_log_entry_id_index" ON "guided_codes" USING btree ("log_entry_id");--> statement-breakpoint
CREATE INDEX "guided_recordings_account_id_index" ON "guided_recordings" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "guided_recordings_attestation_id_index" ON "guided_recordings" USING btree ("attestation_id");