CREATE TABLE "capture_queue" (
	"id" uuid PRIMARY KEY NOT NULL,
	"account_id" uuid NOT NULL,
	"batch_id" uuid,
	"position" integer NOT NULL,
	"host" text NOT NULL,
	"queued_at" timestamp (3) with time zone NOT NULL,
	"remote_browser_id" uuid,
	"run_id" uuid,
	"worker_id" text,
	"interruptions" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "captures" (
	"id" uuid PRIMARY KEY NOT NULL,
	"pasted" text,
	"wants_print" boolean DEFAULT false NOT NULL,
	"batch_id" uuid,
	"position" integer NOT NULL,
	"place" json,
	"next_attempt_id" uuid
);
--> statement-breakpoint
ALTER TABLE "attestations" DROP CONSTRAINT "attestations_batch_id_batches_id_fk";
--> statement-breakpoint
ALTER TABLE "attestations" DROP CONSTRAINT "attestations_next_attempt_id_attestations_id_fk";
--> statement-breakpoint
DROP INDEX "attestations_of_batch";--> statement-breakpoint
DROP INDEX "attestations_retried";--> statement-breakpoint
DROP INDEX "attestations_queued";--> statement-breakpoint
DROP INDEX "attestations_lent";--> statement-breakpoint
DROP INDEX "attestations_running";--> statement-breakpoint
ALTER TABLE "attestations" ALTER COLUMN "wants_message" SET DEFAULT false;--> statement-breakpoint
-- Until now, a record was a capture if it had a host.
INSERT INTO captures (id, pasted, wants_print, batch_id, position, place, next_attempt_id)
SELECT id, pasted, wants_print, batch_id, position, place, next_attempt_id FROM attestations WHERE host IS NOT NULL;--> statement-breakpoint
-- A capture that was running has lost its process, and waits again.
INSERT INTO capture_queue (id, account_id, batch_id, position, host, queued_at, remote_browser_id, interruptions)
SELECT id, account_id, batch_id, position, host, queued_at, lent_by, interruptions + (status = 'collecting')::int
FROM attestations WHERE host IS NOT NULL AND status IN ('queued', 'collecting');--> statement-breakpoint
UPDATE attestations SET status = 'queued', stage = NULL WHERE host IS NOT NULL AND status = 'collecting';--> statement-breakpoint
-- Only what a browser obtained ever sent a message. Finished records send none, and are not worth rewriting.
UPDATE attestations SET wants_message = false WHERE device IS NULL AND status = 'uploading';--> statement-breakpoint
-- Certificates used to leave out an empty list of outside proofs. With it, they still match and get no new edition.
UPDATE certificates
SET content = replace(content::text, '"independentParties":[]}', '"independentParties":[],"outsideProofs":[]}')::json;--> statement-breakpoint
ALTER TABLE "capture_queue" ADD CONSTRAINT "capture_queue_id_captures_id_fk" FOREIGN KEY ("id") REFERENCES "public"."captures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "captures" ADD CONSTRAINT "captures_id_attestations_id_fk" FOREIGN KEY ("id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "captures" ADD CONSTRAINT "captures_batch_id_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "public"."batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "captures" ADD CONSTRAINT "captures_next_attempt_id_attestations_id_fk" FOREIGN KEY ("next_attempt_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "capture_queue_in_order" ON "capture_queue" USING btree ("batch_id","queued_at","position");--> statement-breakpoint
CREATE INDEX "capture_queue_running" ON "capture_queue" USING btree ("account_id") WHERE "capture_queue"."run_id" is not null;--> statement-breakpoint
CREATE INDEX "capture_queue_borrowing" ON "capture_queue" USING btree ("remote_browser_id","position") WHERE "capture_queue"."remote_browser_id" is not null;--> statement-breakpoint
CREATE INDEX "captures_of_batch" ON "captures" USING btree ("batch_id","position","id") WHERE "captures"."batch_id" is not null;--> statement-breakpoint
CREATE INDEX "captures_retried" ON "captures" USING btree ("next_attempt_id") WHERE "captures"."next_attempt_id" is not null;--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "host";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "pasted";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "wants_print";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "batch_id";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "place";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "next_attempt_id";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "queued_at";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "worker_id";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "lent_by";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "run";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "interruptions";--> statement-breakpoint
ALTER TABLE "attestations" DROP COLUMN "title";--> statement-breakpoint
ANALYZE captures, capture_queue;
