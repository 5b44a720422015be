ALTER TABLE "crawl_targets" ADD COLUMN "shown_on" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "shows_earlier_state" boolean;--> statement-breakpoint
-- Only one page was remembered for each picture, so a picture monitor reads its pages anew.
UPDATE "crawl_targets" SET "etag" = NULL, "last_modified" = NULL, "shown_on" = array_remove(ARRAY["page_url"], NULL)
WHERE "monitor_id" IN (SELECT "id" FROM "monitors" WHERE "type" = 'picture');--> statement-breakpoint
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
ALTER TABLE "operator_accesses" ADD CONSTRAINT "operator_accesses_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "platforms" ADD COLUMN "changed_at" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
CREATE TABLE "batch_steps" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "batch_steps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"batch_id" uuid NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"action" text NOT NULL,
	"rows" integer NOT NULL,
	"items" json NOT NULL,
	"work" json NOT NULL,
	"lent_by" uuid,
	"request" json NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "import_parts" (
	"import_id" uuid NOT NULL,
	"index" integer NOT NULL,
	"rows" json NOT NULL,
	CONSTRAINT "import_parts_import_id_index_pk" PRIMARY KEY("import_id","index")
);
--> statement-breakpoint
CREATE TABLE "erasures" (
	"account_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "batches" ADD COLUMN "skipped_count" integer;--> statement-breakpoint
UPDATE batches SET skipped_count = json_array_length(skipped);--> statement-breakpoint
ALTER TABLE "batches" ALTER COLUMN "skipped_count" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "batches" ADD COLUMN "cancelled_by" json;--> statement-breakpoint
-- The rows of a waiting import move to its parts, each with a list of labels in place of its one.
INSERT INTO import_parts (import_id, index, rows)
SELECT id, (place - 1) / 50, json_agg(
  (link::jsonb - 'label') || jsonb_build_object('labels', array_remove(ARRAY[link ->> 'label'], '')) ORDER BY place)
FROM imports, json_array_elements(content -> 'rows') WITH ORDINALITY AS links (link, place)
GROUP BY id, (place - 1) / 50;--> statement-breakpoint
UPDATE imports SET content = content -> 'problems';--> statement-breakpoint
ALTER TABLE "imports" RENAME COLUMN "content" TO "problems";--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "is_submitted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "attestations" ADD COLUMN "wants_message" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "subject_id" text;--> statement-breakpoint
ALTER TABLE "batch_steps" ADD CONSTRAINT "batch_steps_batch_id_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "public"."batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "batch_steps" ADD CONSTRAINT "batch_steps_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "batch_steps" ADD CONSTRAINT "batch_steps_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "batch_steps" ADD CONSTRAINT "batch_steps_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_parts" ADD CONSTRAINT "import_parts_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "erasures" ADD CONSTRAINT "erasures_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "batch_steps_batch_id_id_index" ON "batch_steps" USING btree ("batch_id","id");--> statement-breakpoint
CREATE INDEX "deliveries_subject_id_index" ON "deliveries" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "messages_path_index" ON "messages" USING btree ("path");--> statement-breakpoint
UPDATE deliveries SET subject_id = substring(body FROM '"data":\{"id":"([^"]+)"');--> statement-breakpoint
-- What earlier purges left behind.
DELETE FROM deliveries USING attestations WHERE purged_at IS NOT NULL AND subject_id = attestations.id::text;--> statement-breakpoint
DELETE FROM messages USING attestations WHERE purged_at IS NOT NULL AND path = '/attestation/' || attestations.id;--> statement-breakpoint
UPDATE shares SET recipient = NULL FROM attestations WHERE purged_at IS NOT NULL AND attestation_id = attestations.id;--> statement-breakpoint
UPDATE attestations SET pasted = NULL, title = NULL WHERE purged_at IS NOT NULL AND (pasted IS NOT NULL OR title IS NOT NULL);
