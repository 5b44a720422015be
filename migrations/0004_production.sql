CREATE TABLE "processes" (
	"worker_id" text PRIMARY KEY NOT NULL,
	"role" text NOT NULL,
	"host" text NOT NULL,
	"version" text NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wanted_timestamps" (
	"authority" text NOT NULL,
	"attestation_id" uuid NOT NULL,
	"is_backfill" boolean NOT NULL,
	CONSTRAINT "wanted_timestamps_authority_attestation_id_pk" PRIMARY KEY("authority","attestation_id")
);
--> statement-breakpoint
CREATE TABLE "anchors" (
	"party_id" text NOT NULL,
	"log_id" integer NOT NULL,
	"size" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"attempts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"confirmed" jsonb,
	"is_final" boolean DEFAULT false NOT NULL,
	CONSTRAINT "anchors_party_id_log_id_size_pk" PRIMARY KEY("party_id","log_id","size")
);
--> statement-breakpoint
CREATE TABLE "cosignatures" (
	"party_id" text NOT NULL,
	"log_id" integer NOT NULL,
	"size" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"witness_key" text NOT NULL,
	"line" text NOT NULL,
	"time" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "cosignatures_party_id_log_id_size_pk" PRIMARY KEY("party_id","log_id","size")
);
--> statement-breakpoint
CREATE TABLE "outside_parties" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"last_success_at" timestamp (3) with time zone,
	"last_problem" text,
	"last_problem_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "log_conflicts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"origin" text NOT NULL,
	"refused_by" text,
	"held_size" bigint NOT NULL,
	"held_note" text,
	"offered_size" bigint NOT NULL,
	"offered_note" text NOT NULL,
	"first_seen_at" timestamp (3) with time zone NOT NULL,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "log_conflicts_once" UNIQUE NULLS NOT DISTINCT("origin","refused_by","kind","held_size")
);
--> statement-breakpoint
CREATE TABLE "witnessed_logs" (
	"origin" text PRIMARY KEY NOT NULL,
	"size" bigint NOT NULL,
	"root" text NOT NULL,
	"note" text NOT NULL,
	"cosigned_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "damage" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"unit" text NOT NULL,
	"code" text NOT NULL,
	"subject" text NOT NULL,
	"problem" json NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"checked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "damage_once" UNIQUE("unit","code")
);
--> statement-breakpoint
CREATE TABLE "scrub" (
	"id" integer PRIMARY KEY NOT NULL,
	"step" integer DEFAULT 0 NOT NULL,
	"cursor" text,
	"started_at" timestamp (3) with time zone,
	"checked" json,
	"last_pass" json
);
--> statement-breakpoint
DROP INDEX "attestations_account_id_platform_id_created_at_index";--> statement-breakpoint
ALTER TABLE "wanted_timestamps" ADD CONSTRAINT "wanted_timestamps_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "anchors" ADD CONSTRAINT "anchors_party_id_outside_parties_id_fk" FOREIGN KEY ("party_id") REFERENCES "public"."outside_parties"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "anchors" ADD CONSTRAINT "anchors_log_id_logs_id_fk" FOREIGN KEY ("log_id") REFERENCES "public"."logs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cosignatures" ADD CONSTRAINT "cosignatures_party_id_outside_parties_id_fk" FOREIGN KEY ("party_id") REFERENCES "public"."outside_parties"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cosignatures" ADD CONSTRAINT "cosignatures_log_id_logs_id_fk" FOREIGN KEY ("log_id") REFERENCES "public"."logs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "wanted_timestamps_authority_is_backfill_index" ON "wanted_timestamps" USING btree ("authority","is_backfill");--> statement-breakpoint
CREATE INDEX "anchors_watched" ON "anchors" USING btree ("party_id") WHERE not "anchors"."is_final";--> statement-breakpoint
CREATE INDEX "damage_created_at_index" ON "damage" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "damage_checked_at_index" ON "damage" USING btree ("checked_at");--> statement-breakpoint
CREATE INDEX "attestations_listed" ON "attestations" USING btree ("account_id","platform_id","created_at","position","id");--> statement-breakpoint
CREATE INDEX "attestations_of_type" ON "attestations" USING btree ("account_id","type","created_at");--> statement-breakpoint
CREATE INDEX "attestations_unusual" ON "attestations" USING btree ("account_id","status","outcome") WHERE "attestations"."status" <> 'collected' or "attestations"."outcome" <> 'complete';--> statement-breakpoint
CREATE INDEX "attestations_labelled" ON "attestations" USING btree ("account_id") WHERE "attestations"."labels" <> '{}';