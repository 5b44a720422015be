-- Until now a WACZ file had no reading copy, and an MHTML file was read as an e-mail. They are read again.
WITH dropped AS (
  SELECT reading_copies.file_id, reading_copies.attestation_id, reading_copies.content
  FROM reading_copies JOIN files ON files.id = reading_copies.source_id
  WHERE files.name ~* '\.(wacz|mhtml|mht)$'
    OR reading_copies.problem::text LIKE '%format is ZIP,%'
), pictures AS (
  UPDATE files SET expires_at = now()
  WHERE role IS NULL AND id IN (
    SELECT (regexp_matches(content::text, '"picture":\{"id":"([0-9a-f-]{36})"', 'g'))[1]::uuid FROM dropped
  )
), copies AS (
  UPDATE reading_copies SET content = NULL, problem = NULL, crashes = 0
  WHERE file_id IN (SELECT file_id FROM dropped)
)
UPDATE attestations SET is_read = false WHERE id IN (SELECT attestation_id FROM dropped);
