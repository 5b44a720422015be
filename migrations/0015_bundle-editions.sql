CREATE TABLE "bundle_editions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"bundle_id" uuid NOT NULL,
	"edition" integer,
	"no" text,
	"arrangement" json NOT NULL,
	"basis" text NOT NULL,
	"status" text NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"crashes" integer DEFAULT 0 NOT NULL,
	"problem" json,
	"built" json,
	"manifest" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bundle_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"edition_id" uuid NOT NULL,
	"sha256" text NOT NULL,
	"expires_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "bundle_register" (
	"id" uuid PRIMARY KEY NOT NULL,
	"platform_id" text NOT NULL,
	"bundle_id" uuid NOT NULL,
	"edition" integer NOT NULL,
	"no" text NOT NULL,
	"sha256" text NOT NULL,
	"digests" text[] NOT NULL,
	"exhibits" integer NOT NULL,
	"pages" integer NOT NULL,
	"log_entry_id" bigint NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "bundle_register_no_unique" UNIQUE("no")
);
--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "comparisons" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "screenshots_per_page" integer DEFAULT 2 NOT NULL;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "with_declaration" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "edition_id" uuid;--> statement-breakpoint
ALTER TABLE "bundle_editions" ADD CONSTRAINT "bundle_editions_bundle_id_bundles_id_fk" FOREIGN KEY ("bundle_id") REFERENCES "public"."bundles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bundle_register" ADD CONSTRAINT "bundle_register_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bundle_register" ADD CONSTRAINT "bundle_register_log_entry_id_log_entries_id_fk" FOREIGN KEY ("log_entry_id") REFERENCES "public"."log_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bundle_editions_bundle_id_index" ON "bundle_editions" USING btree ("bundle_id");--> statement-breakpoint
CREATE INDEX "bundle_files_edition_id_index" ON "bundle_files" USING btree ("edition_id");--> statement-breakpoint
CREATE INDEX "bundle_register_bundle_id_index" ON "bundle_register" USING btree ("bundle_id");--> statement-breakpoint
CREATE INDEX "bundle_register_digests_index" ON "bundle_register" USING gin ("digests");