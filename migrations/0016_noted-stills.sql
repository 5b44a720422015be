CREATE TABLE "noted_stills" (
	"attestation_id" uuid NOT NULL,
	"video_id" uuid NOT NULL,
	"seconds" double precision NOT NULL,
	"note" text NOT NULL,
	"actor_name" text NOT NULL,
	"noted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "noted_stills_attestation_id_video_id_seconds_pk" PRIMARY KEY("attestation_id","video_id","seconds")
);
--> statement-breakpoint
ALTER TABLE "noted_stills" ADD CONSTRAINT "noted_stills_attestation_id_attestations_id_fk" FOREIGN KEY ("attestation_id") REFERENCES "public"."attestations"("id") ON DELETE no action ON UPDATE no action;