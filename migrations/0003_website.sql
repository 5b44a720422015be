CREATE TABLE "lawyer_cases" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"account_id" uuid,
	"actor_id" uuid,
	"name" text NOT NULL,
	"phone" text NOT NULL,
	"email" text,
	"locale" text NOT NULL,
	"field" json,
	"lawyer_name" text,
	"city" text,
	"description" text NOT NULL,
	"share_ids" uuid[] NOT NULL,
	"answer" text,
	"answered_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"erase_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_contents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"position" integer NOT NULL,
	"body_zh" text DEFAULT '' NOT NULL,
	"body_en" text DEFAULT '' NOT NULL,
	"picture_id" uuid,
	"is_published" boolean NOT NULL,
	"publish_from" timestamp (3) with time zone,
	"publish_until" timestamp (3) with time zone,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"kind" text NOT NULL,
	"number" integer NOT NULL,
	"title_zh" text DEFAULT '' NOT NULL,
	"title_en" text DEFAULT '' NOT NULL,
	"summary_zh" text DEFAULT '' NOT NULL,
	"summary_en" text DEFAULT '' NOT NULL,
	"link" text,
	"place" text,
	"topic" text,
	"emblem" text,
	"starter" text,
	"follows_starter" boolean DEFAULT false NOT NULL,
	"released_at" timestamp (3) with time zone,
	"is_deleted" boolean DEFAULT false NOT NULL,
	CONSTRAINT "site_contents_number" UNIQUE("platform_id","kind","number")
);
--> statement-breakpoint
CREATE TABLE "hidden_pop_ups" (
	"platform_id" text NOT NULL,
	"account_id" uuid NOT NULL,
	"actor_id" uuid NOT NULL,
	"number" integer NOT NULL,
	CONSTRAINT "hidden_pop_ups_actor_id_platform_id_number_pk" PRIMARY KEY("actor_id","platform_id","number")
);
--> statement-breakpoint
CREATE TABLE "lawyers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"position" integer NOT NULL,
	"body_zh" text DEFAULT '' NOT NULL,
	"body_en" text DEFAULT '' NOT NULL,
	"picture_id" uuid,
	"is_published" boolean NOT NULL,
	"publish_from" timestamp (3) with time zone,
	"publish_until" timestamp (3) with time zone,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"name" text NOT NULL,
	"firm" text NOT NULL,
	"city" text NOT NULL,
	"practice_no" text,
	"fids" integer[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_pictures" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" text NOT NULL,
	"webp" "bytea" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "lawyer_cases" ADD CONSTRAINT "lawyer_cases_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lawyer_cases" ADD CONSTRAINT "lawyer_cases_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lawyer_cases" ADD CONSTRAINT "lawyer_cases_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_contents" ADD CONSTRAINT "site_contents_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hidden_pop_ups" ADD CONSTRAINT "hidden_pop_ups_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hidden_pop_ups" ADD CONSTRAINT "hidden_pop_ups_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hidden_pop_ups" ADD CONSTRAINT "hidden_pop_ups_actor_id_accounts_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lawyers" ADD CONSTRAINT "lawyers_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_pictures" ADD CONSTRAINT "site_pictures_platform_id_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."platforms"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "lawyer_cases_platform_id_created_at_index" ON "lawyer_cases" USING btree ("platform_id","created_at");--> statement-breakpoint
CREATE INDEX "lawyer_cases_account_id_index" ON "lawyer_cases" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "lawyers_platform_id_position_index" ON "lawyers" USING btree ("platform_id","position");