CREATE TABLE "holds" (
	"attestation_id" uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"subject" text NOT NULL,
	CONSTRAINT "holds_attestation_id_holder_id_pk" PRIMARY KEY("attestation_id","holder_id")
);
--> statement-breakpoint
CREATE TABLE "bundles" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"name" text NOT NULL,
	"party" text NOT NULL,
	"court" text,
	"case_no" text,
	"part_megabytes" integer NOT NULL,
	"exhibits" json NOT NULL,
	"bytes" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "calendar_days" (
	"platform_id" text NOT NULL,
	"day" date NOT NULL,
	"is_working" boolean NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "calendar_days_platform_id_day_pk" PRIMARY KEY("platform_id","day")
);
--> statement-breakpoint
CREATE TABLE "judicial_orders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"no" text NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"office_id" uuid NOT NULL,
	"service" text NOT NULL,
	"status" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"name" text NOT NULL,
	"notice" text NOT NULL,
	"wording" text NOT NULL,
	"applicant_name" text NOT NULL,
	"actor_name" text NOT NULL,
	"identities" "bytea" NOT NULL,
	"agent_name" text,
	"phone" text NOT NULL,
	"purpose" text NOT NULL,
	"answers" json NOT NULL,
	"goods" text,
	"shop" text,
	"address" text,
	"fee" bigint NOT NULL,
	"postage" bigint NOT NULL,
	"budget" bigint NOT NULL,
	"kept_percent" integer NOT NULL,
	"is_paid" boolean DEFAULT false NOT NULL,
	"recharge_id" uuid,
	"spent" bigint DEFAULT 0 NOT NULL,
	"returned" bigint DEFAULT 0 NOT NULL,
	"final_cost" bigint,
	"submitted_on" date,
	"accepted_on" date,
	"pauses" json DEFAULT '[]'::json NOT NULL,
	"is_extended" boolean DEFAULT false NOT NULL,
	"deadline" date,
	"handlers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"statement" text,
	"conclusion" text,
	"signers" json DEFAULT '[]'::json NOT NULL,
	"approver_name" text,
	"issued_at" timestamp (3) with time zone,
	"register_no" text,
	"carrier" text,
	"tracking_no" text,
	CONSTRAINT "judicial_orders_no_unique" UNIQUE("no"),
	CONSTRAINT "judicial_register" UNIQUE("office_id","register_no")
);
--> statement-breakpoint
CREATE TABLE "offices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"kind" text NOT NULL,
	"office_name" text NOT NULL,
	"office_address" text NOT NULL,
	"phone" text NOT NULL,
	"licence_no" text NOT NULL,
	"register_mark" text NOT NULL,
	"kept_percent" integer NOT NULL,
	"is_open" boolean NOT NULL,
	"certificate_chain" text,
	"private_key" "bytea",
	"is_self_issued" boolean,
	CONSTRAINT "offices_kind" UNIQUE("platform_id","kind")
);
--> statement-breakpoint
CREATE TABLE "judicial_documents" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "judicial_documents_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"order_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"sha256" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "judicial_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "judicial_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"order_id" uuid NOT NULL,
	"move" text NOT NULL,
	"actor_id" uuid,
	"actor_name" text,
	"is_by_office" boolean NOT NULL,
	"note" text,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "judicial_items" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"order_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"attestation_id" uuid NOT NULL,
	"no" text NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"outcome" text NOT NULL,
	"manifest_sha256" text NOT NULL,
	"sealed_at" timestamp (3) with time zone NOT NULL,
	"step" text,
	"verdict" text,
	"checks" json DEFAULT '[]'::json NOT NULL,
	"checked_at" timestamp (3) with time zone,
	"edition" integer,
	CONSTRAINT "judicial_items_once" UNIQUE("order_id","attestation_id")
);
--> statement-breakpoint
CREATE TABLE "registers" (
	"office_id" uuid NOT NULL,
	"series" text NOT NULL,
	"year" integer NOT NULL,
	"serial" integer NOT NULL,
	CONSTRAINT "registers_office_id_series_year_pk" PRIMARY KEY("office_id","series","year")
);
--> statement-breakpoint
CREATE TABLE "judicial_templates" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"service" text NOT NULL,
	"name" text NOT NULL,
	"questions" text[] DEFAULT '{}' NOT NULL,
	"notice" text NOT NULL,
	"wording" text NOT NULL,
	"is_active" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "crawl_targets" (
	"monitor_id" uuid NOT NULL,
	"url" text NOT NULL,
	"reach" integer NOT NULL,
	"page_url" text,
	"etag" text,
	"last_modified" text,
	"checked_at" timestamp (3) with time zone,
	CONSTRAINT "crawl_targets_monitor_id_url_pk" PRIMARY KEY("monitor_id","url")
);
--> statement-breakpoint
CREATE TABLE "findings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"monitor_id" uuid NOT NULL,
	"run_id" uuid NOT NULL,
	"place_key" text,
	"content_key" text,
	"kind" text NOT NULL,
	"url" text NOT NULL,
	"title" text NOT NULL,
	"found_at" timestamp (3) with time zone NOT NULL,
	"is_dismissed" boolean DEFAULT false NOT NULL,
	"is_announced" boolean DEFAULT false NOT NULL,
	"passages" json NOT NULL,
	"passage_count" integer NOT NULL,
	"copied_percent" integer,
	"similarity" integer,
	"is_mirrored" boolean,
	"picture_url" text,
	"before_at" timestamp (3) with time zone,
	"before_id" uuid,
	"after_id" uuid,
	"attestation_id" uuid,
	"earlier_evidence_id" uuid,
	"problem" json,
	CONSTRAINT "findings_place" UNIQUE("monitor_id","place_key"),
	CONSTRAINT "findings_content" UNIQUE("monitor_id","content_key")
);
--> statement-breakpoint
CREATE TABLE "host_turns" (
	"host" text PRIMARY KEY NOT NULL,
	"next_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "monitor_runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"monitor_id" uuid NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"result" text NOT NULL,
	"finding_count" integer DEFAULT 0 NOT NULL,
	"problem" json,
	"coverage" json
);
--> statement-breakpoint
CREATE TABLE "monitors" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"actor_name" text NOT NULL,
	"request_address" text NOT NULL,
	"type" text NOT NULL,
	"name" text NOT NULL,
	"months" integer NOT NULL,
	"interval" text NOT NULL,
	"auto_preserve" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"attestation_id" uuid,
	"url" text,
	"selector" text DEFAULT '' NOT NULL,
	"ignore_selectors" text[] DEFAULT '{}' NOT NULL,
	"ignore_texts" text[] DEFAULT '{}' NOT NULL,
	"text" text,
	"baseline" json,
	"picture_id" uuid,
	"sources" text[] DEFAULT '{}' NOT NULL,
	"page_budget" integer DEFAULT 200 NOT NULL,
	"uses_search" boolean DEFAULT false NOT NULL,
	"keywords" text DEFAULT '' NOT NULL,
	"own_sites" text[] DEFAULT '{}' NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"next_run_at" timestamp (3) with time zone,
	"run_id" uuid,
	"busy_until" timestamp (3) with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"misses" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
DROP INDEX "charges_held";--> statement-breakpoint
ALTER TABLE "openings" ADD COLUMN "role" text DEFAULT 'operator' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "pays_for" uuid;--> statement-breakpoint
ALTER TABLE "holds" ADD CONSTRAINT "holds_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bundles" ADD CONSTRAINT "bundles_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bundles" ADD CONSTRAINT "bundles_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bundles" ADD CONSTRAINT "bundles_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_days" ADD CONSTRAINT "calendar_days_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD CONSTRAINT "judicial_orders_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD CONSTRAINT "judicial_orders_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD CONSTRAINT "judicial_orders_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD CONSTRAINT "judicial_orders_office_id_offices_id_fk" FOREIGN KEY ("office_id") REFERENCES "public"."offices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offices" ADD CONSTRAINT "offices_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_documents" ADD CONSTRAINT "judicial_documents_order_id_judicial_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."judicial_orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_events" ADD CONSTRAINT "judicial_events_order_id_judicial_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."judicial_orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_items" ADD CONSTRAINT "judicial_items_order_id_judicial_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."judicial_orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_items" ADD CONSTRAINT "judicial_items_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "registers" ADD CONSTRAINT "registers_office_id_offices_id_fk" FOREIGN KEY ("office_id") REFERENCES "public"."offices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "judicial_templates" ADD CONSTRAINT "judicial_templates_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "crawl_targets" ADD CONSTRAINT "crawl_targets_monitor_id_monitors_id_fk" FOREIGN KEY ("monitor_id") REFERENCES "public"."monitors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "findings" ADD CONSTRAINT "findings_monitor_id_monitors_id_fk" FOREIGN KEY ("monitor_id") REFERENCES "public"."monitors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "findings" ADD CONSTRAINT "findings_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitor_runs" ADD CONSTRAINT "monitor_runs_monitor_id_monitors_id_fk" FOREIGN KEY ("monitor_id") REFERENCES "public"."monitors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitors" ADD CONSTRAINT "monitors_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitors" ADD CONSTRAINT "monitors_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitors" ADD CONSTRAINT "monitors_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "monitors" ADD CONSTRAINT "monitors_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "holds_holder_id_index" ON "holds" USING btree ("holder_id");--> statement-breakpoint
CREATE INDEX "bundles_account_id_created_at_index" ON "bundles" USING btree ("account_id","created_at");--> statement-breakpoint
CREATE INDEX "judicial_orders_account_id_created_at_index" ON "judicial_orders" USING btree ("account_id","created_at");--> statement-breakpoint
CREATE INDEX "judicial_orders_platform_id_deadline_index" ON "judicial_orders" USING btree ("platform_id","deadline");--> statement-breakpoint
CREATE INDEX "judicial_documents_order_id_index" ON "judicial_documents" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "judicial_events_order_id_index" ON "judicial_events" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "findings_monitor_id_found_at_index" ON "findings" USING btree ("monitor_id","found_at");--> statement-breakpoint
CREATE INDEX "findings_run_id_index" ON "findings" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "monitor_runs_monitor_id_started_at_index" ON "monitor_runs" USING btree ("monitor_id","started_at");--> statement-breakpoint
CREATE INDEX "monitors_account_id_created_at_index" ON "monitors" USING btree ("account_id","created_at");--> statement-breakpoint
CREATE INDEX "monitors_due" ON "monitors" USING btree ("next_run_at") WHERE "monitors"."next_run_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "charges_held" ON "charges" USING btree ("subject_id","service") WHERE "charges"."status" = 'held';