CREATE TABLE "job_runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"worker_id" text NOT NULL,
	"job_ids" uuid[] NOT NULL,
	"exclusive_key" text,
	"run_again" boolean DEFAULT false NOT NULL,
	CONSTRAINT "job_runs_exclusive" UNIQUE("exclusive_key")
);
--> statement-breakpoint
DROP TABLE "job_claims" CASCADE;--> statement-breakpoint
DROP TABLE "host_turns" CASCADE;--> statement-breakpoint
ALTER TABLE "capture_queue" DROP COLUMN "worker_id";--> statement-breakpoint
ALTER TABLE "outside_parties" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "remote_browsers" DROP COLUMN "worker_id";--> statement-breakpoint
ALTER TABLE "remote_browsers" DROP COLUMN "alive_at";--> statement-breakpoint
ALTER TABLE "monitors" DROP COLUMN "busy_until";--> statement-breakpoint
ALTER TABLE "webhooks" DROP COLUMN "busy_until";