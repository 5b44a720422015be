ALTER TABLE "idempotency_keys" ADD COLUMN "subjects" text[] DEFAULT '{}';--> statement-breakpoint
ALTER TABLE "monitors" ADD COLUMN "named_after_id" uuid;--> statement-breakpoint
ALTER TABLE "monitors" ADD COLUMN "inherited_name" text;--> statement-breakpoint
UPDATE monitors SET named_after_id = attestation_id, inherited_name = monitors.name FROM attestations
WHERE attestations.id = attestation_id AND monitors.type = 'website' AND monitors.name IN (attestations.name, title);--> statement-breakpoint
-- What earlier purges left behind.
UPDATE judicial_items SET name = judicial_items.no FROM attestations WHERE attestations.id = attestation_id AND purged_at IS NOT NULL;--> statement-breakpoint
UPDATE bundles SET exhibits = (
  SELECT json_agg(CASE WHEN no IS NULL THEN exhibit::jsonb ELSE exhibit::jsonb || jsonb_build_object('name', no) END ORDER BY listed.n)
  FROM json_array_elements(exhibits) WITH ORDINALITY AS listed (exhibit, n)
  LEFT JOIN attestations ON attestations.id = (exhibit ->> 'attestationId')::uuid AND purged_at IS NOT NULL)
WHERE json_array_length(exhibits) > 0;
