CREATE TABLE "case_members" (
	"account_id" uuid NOT NULL,
	"case_id" uuid NOT NULL,
	"access" text NOT NULL,
	CONSTRAINT "case_members_account_id_case_id_pk" PRIMARY KEY("account_id","case_id")
);
--> statement-breakpoint
CREATE TABLE "cases" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"name" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"client_id" uuid,
	"opponents" text[] DEFAULT '{}' NOT NULL,
	"cause" text,
	"court" text,
	"case_no" text,
	"notes" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"active_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "clients" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"number" "bytea",
	"representative" text,
	"papers" json DEFAULT '[]'::json NOT NULL,
	"remark" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "passages" (
	"attestation_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"account_id" uuid NOT NULL,
	"file_id" uuid,
	"text" text NOT NULL,
	"folded" text NOT NULL,
	CONSTRAINT "passages_attestation_id_position_pk" PRIMARY KEY("attestation_id","position")
);
--> statement-breakpoint
CREATE TABLE "reading_copies" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"attestation_id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"attached" json,
	"content" json,
	"problem" json,
	"crashes" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bulk_actions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"selection_id" uuid NOT NULL,
	"caller" json NOT NULL,
	"change" json NOT NULL,
	"total" integer NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"left_out_count" integer DEFAULT 0 NOT NULL,
	"left_out" json DEFAULT '[]'::json NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "selections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"attestation_ids" uuid[] NOT NULL,
	"total" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "batches" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "attestation_ids" uuid[];--> statement-breakpoint
UPDATE "shares" SET "attestation_ids" = ARRAY["attestation_id"];--> statement-breakpoint
ALTER TABLE "shares" ALTER COLUMN "attestation_ids" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "title" text;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "listed_in" uuid;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "case_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "external_id" text;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "is_indexed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "is_read" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD COLUMN "updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "monitors" ADD COLUMN "case_id" uuid;--> statement-breakpoint
ALTER TABLE "monitors" ADD COLUMN "updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "case_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "case_ids" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "case_members" ADD CONSTRAINT "case_members_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passages" ADD CONSTRAINT "passages_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reading_copies" ADD CONSTRAINT "reading_copies_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reading_copies" ADD CONSTRAINT "reading_copies_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_actions" ADD CONSTRAINT "bulk_actions_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_actions" ADD CONSTRAINT "bulk_actions_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_actions" ADD CONSTRAINT "bulk_actions_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_actions" ADD CONSTRAINT "bulk_actions_selection_id_selections_id_fk" FOREIGN KEY ("selection_id") REFERENCES "public"."selections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "selections" ADD CONSTRAINT "selections_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "selections" ADD CONSTRAINT "selections_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "selections" ADD CONSTRAINT "selections_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "case_members_case_id_index" ON "case_members" USING btree ("case_id");--> statement-breakpoint
CREATE INDEX "cases_account_id_active_at_index" ON "cases" USING btree ("account_id","active_at");--> statement-breakpoint
CREATE INDEX "cases_client_id_index" ON "cases" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "clients_account_id_created_at_index" ON "clients" USING btree ("account_id","created_at");--> statement-breakpoint
CREATE INDEX "reading_copies_attestation_id_index" ON "reading_copies" USING btree ("attestation_id");--> statement-breakpoint
CREATE INDEX "bulk_actions_selection_id_index" ON "bulk_actions" USING btree ("selection_id");--> statement-breakpoint
ALTER TABLE "bundles" ADD CONSTRAINT "bundles_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "batches" ADD CONSTRAINT "batches_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shares" ADD CONSTRAINT "shares_listed_in_cases_id_fk" FOREIGN KEY ("listed_in") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD CONSTRAINT "judicial_orders_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitors" ADD CONSTRAINT "monitors_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "shares_attestation_ids_index" ON "shares" USING gin ("attestation_ids");--> statement-breakpoint
CREATE INDEX "shares_listed_in_index" ON "shares" USING btree ("listed_in");--> statement-breakpoint
CREATE INDEX "attestations_filed" ON "attestations" USING gin ("case_ids") WHERE "attestations"."case_ids" <> '{}';--> statement-breakpoint
CREATE INDEX "attestations_external" ON "attestations" USING btree ("account_id","external_id") WHERE "attestations"."external_id" is not null;--> statement-breakpoint
CREATE INDEX "attestations_changed" ON "attestations" USING btree ("account_id","updated_at");--> statement-breakpoint
CREATE INDEX "attestations_unindexed" ON "attestations" USING btree ("account_id") WHERE not "attestations"."is_indexed" and "attestations"."purged_at" is null;--> statement-breakpoint
CREATE INDEX "attestations_to_index" ON "attestations" USING btree ("created_at") WHERE not "attestations"."is_indexed" and "attestations"."purged_at" is null and "attestations"."status" not in ('queued', 'collecting', 'uploading');--> statement-breakpoint
CREATE INDEX "attestations_to_read" ON "attestations" USING btree ("sealed_at") WHERE not "attestations"."is_read" and "attestations"."purged_at" is null and "attestations"."sealed_at" is not null and "attestations"."bytes" is not null;--> statement-breakpoint
CREATE INDEX "charges_subject_id_index" ON "charges" USING btree ("subject_id");