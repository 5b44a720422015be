ALTER TABLE "crawl_targets" ADD COLUMN "shown_on" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "findings" ADD COLUMN "shows_earlier_state" boolean;--> statement-breakpoint
-- Only one page was remembered for each picture, so a picture monitor reads its pages anew.
UPDATE "crawl_targets" SET "etag" = NULL, "last_modified" = NULL, "shown_on" = array_remove(ARRAY["page_url"], NULL)
WHERE "monitor_id" IN (SELECT "id" FROM "monitors" WHERE "type" = 'picture');
