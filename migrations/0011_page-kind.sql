ALTER TABLE "attestations" ADD COLUMN "page" text;--> statement-breakpoint
-- What is known of earlier captures from their status and warnings. The others stay unjudged.
UPDATE "attestations" SET "page" = CASE
    WHEN "warnings"::text LIKE '%"botChallenge"%' THEN 'challenge'
    WHEN "warnings"::text LIKE '%"loginWall"%' THEN 'signIn'
    ELSE 'gone' END
  WHERE "manifest" IS NOT NULL AND "type" IN ('web', 'shop', 'video')
    AND ("http_status" IN (404, 410, 451) OR "warnings"::text ~ '"(botChallenge|loginWall)"');
