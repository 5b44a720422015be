ALTER TABLE "shares" DROP CONSTRAINT "shares_attestation_id_attestations_id_fk";
--> statement-breakpoint
DROP INDEX "shares_attestation_id_index";--> statement-breakpoint
ALTER TABLE "shares" DROP COLUMN "attestation_id";--> statement-breakpoint
DROP INDEX attestations_searched;
--> statement-breakpoint
-- Every search reads the whole pending list, which is 4 MiB by default.
CREATE INDEX passages_searched ON passages USING gin (search_grams(account_id, folded)) WITH (gin_pending_list_limit = 512);
--> statement-breakpoint
-- No plan depends on its statistics, and gathering them would call the function 30,000 times.
ALTER INDEX passages_searched ALTER COLUMN 1 SET STATISTICS 0;
--> statement-breakpoint
-- A common word is in very many passages, and visiting their rows is quick only if the texts lie elsewhere.
ALTER TABLE passages SET (toast_tuple_target = 128);
--> statement-breakpoint
ALTER TABLE passages ALTER COLUMN folded SET STORAGE EXTERNAL, ALTER COLUMN folded SET STATISTICS 0, ALTER COLUMN text SET STATISTICS 0;
--> statement-breakpoint
CREATE FUNCTION note_attestation_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (NEW.name, NEW.labels, NEW.remark, NEW.external_id, NEW.extracted::text)
    IS DISTINCT FROM (OLD.name, OLD.labels, OLD.remark, OLD.external_id, OLD.extracted::text) THEN
    DELETE FROM passages WHERE attestation_id = NEW.id AND position = 0;
    NEW.is_indexed := false;
    NEW.updated_at := clock_timestamp();
  ELSIF (NEW.status, NEW.case_ids, NEW.thumbnail_id, NEW.purge_at)
    IS DISTINCT FROM (OLD.status, OLD.case_ids, OLD.thumbnail_id, OLD.purge_at) THEN
    NEW.updated_at := clock_timestamp();
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER attestations_changed BEFORE UPDATE ON attestations
FOR EACH ROW EXECUTE FUNCTION note_attestation_change();
