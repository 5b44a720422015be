ALTER TABLE "verifications" ADD COLUMN "is_self_approved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD COLUMN "firm_name" text;--> statement-breakpoint
ALTER TABLE "judicial_orders" ADD COLUMN "is_by_operator" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- The first wording said that the applicant obtained the evidence, which is untrue of a firm's client.
UPDATE "judicial_templates"
SET "wording" = replace(
  replace("wording", '对其通过电子数据保全平台固定的', '对{holder}通过电子数据保全平台固定的'),
  '上述数据由申请人自行通过平台取得', '上述数据由{holder}自行通过平台取得'
)
WHERE "service" = 'notarization';
