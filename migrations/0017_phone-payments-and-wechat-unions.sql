CREATE TABLE "binding_unions" (
	"platform_id" text NOT NULL,
	"provider" text NOT NULL,
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"union_id" text NOT NULL,
	CONSTRAINT "binding_unions_binding" PRIMARY KEY("platform_id","provider","issuer","subject"),
	CONSTRAINT "binding_unions_user" UNIQUE("platform_id","provider","issuer","union_id")
);
--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "attempt" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "phone_payer" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "paid_no" text;--> statement-breakpoint
ALTER TABLE "binding_unions" ADD CONSTRAINT "binding_unions_of" FOREIGN KEY ("platform_id","provider","issuer","subject") REFERENCES "public"."bindings"("platform_id","provider","issuer","subject") ON DELETE cascade ON UPDATE no action;