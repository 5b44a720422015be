-- The keys of the search index: hashes of the holder, of every three characters in a row that start in ASCII, and of
-- every other character, alone and with the next. A text's keys include those of every part of it.
-- pg_trgm has no key for a word of two Chinese characters. The cost keeps the planner from calling this row by row.
CREATE FUNCTION search_grams(holder uuid, VARIADIC texts text[]) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 10000 AS $$
DECLARE
  characters text[] := string_to_array(lower(array_to_string(texts, ' ')), NULL);
BEGIN
  RETURN hashtext(holder::text) || ARRAY(
    SELECT hashtext(CASE WHEN octet_length(a) > 1 THEN a || b ELSE a || b || c END)
    FROM unnest(characters, characters[2:], characters[3:]) AS run (a, b, c)
    WHERE c IS NOT NULL OR (b IS NOT NULL AND octet_length(a) > 1)
  ) || ARRAY(SELECT hashtext(a) FROM unnest(characters) AS a WHERE octet_length(a) > 1);
END $$;
--> statement-breakpoint
-- Every search reads the whole pending list, which is 4 MiB by default.
CREATE INDEX attestations_searched ON attestations
USING gin (search_grams(account_id, name, source, remark, no, extracted ->> 'seller', extracted ->> 'author'))
WITH (gin_pending_list_limit = 512);
--> statement-breakpoint
-- No plan depends on its statistics, and gathering them would call the function 30,000 times.
ALTER INDEX attestations_searched ALTER COLUMN 1 SET STATISTICS 0;
