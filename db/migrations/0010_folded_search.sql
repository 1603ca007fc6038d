-- Text without case and accents. Unicode does not take the listed letters apart.
CREATE FUNCTION folded(words text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN octet_length(words) = length(words) THEN lower(words COLLATE "default") ELSE
    regexp_replace(regexp_replace(regexp_replace(lower(translate(
      regexp_replace(normalize(words, NFKD), '[\u0300-\u036f]', '', 'g'), 'ØøŁłĐđÐðı’', 'oollddddi''') COLLATE "default"),
      '[ßẞ]', 'ss', 'g'), '[Ææ]', 'ae', 'g'), '[Œœ]', 'oe', 'g') END
$$;--> statement-breakpoint
-- One LIKE pattern for each word of a search.
CREATE FUNCTION search_patterns(search text) RETURNS text[] LANGUAGE sql IMMUTABLE SET search_path FROM CURRENT AS $$
  SELECT array_agg('%' || regexp_replace(word, '[\\%_]', '\\\&', 'g') || '%')
  FROM regexp_split_to_table(folded(search), '\s+') AS word
$$;--> statement-breakpoint
DROP FUNCTION funds_like;--> statement-breakpoint
-- The searches run as the owner, for the reasons in 0002_firm_rights.sql. Only a LIKE of its own lets a word use the
-- index, so their condition is put together for each search. The patterns themselves stay a parameter.
DO $$ DECLARE
  has_index boolean := to_regclass('funds_by_text') IS NOT NULL;
  is_own text := CASE WHEN has_index THEN $test$firm_id::text = (SELECT current_setting('hub.firm_id', true))$test$
    ELSE $test$firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid$test$ END;
BEGIN
  ALTER TABLE funds DROP COLUMN search_text;
  ALTER TABLE funds ADD COLUMN search_text text
    GENERATED ALWAYS AS (folded(coalesce(name, '') || chr(10) || isin COLLATE "default")) STORED;
  IF has_index THEN
    CREATE INDEX funds_by_text ON funds USING gin ((firm_id::text), search_text gin_trgm_ops)
      WITH (gin_pending_list_limit = 1024);
  END IF;
  EXECUTE format($create$
    CREATE FUNCTION search_condition(patterns text[]) RETURNS text LANGUAGE sql IMMUTABLE AS $body$
      SELECT %L || string_agg(replace(CASE WHEN pattern ~ '[a-z0-9]{3}' THEN ' AND search_text LIKE (SELECT $1[#])'
        ELSE ' AND (search_text LIKE $1[#]) IS TRUE' END, '#', place::text), '')
      FROM unnest(patterns) WITH ORDINALITY AS words(pattern, place)
    $body$
  $create$, is_own || ' AND (draft = any(array(SELECT id FROM drafts WHERE is_hidden))) IS NOT TRUE');
END $$;--> statement-breakpoint
CREATE FUNCTION funds_like(search text) RETURNS SETOF funds LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path FROM CURRENT SET enable_seqscan = off AS $$
DECLARE patterns text[] := search_patterns(search);
BEGIN
  RETURN QUERY EXECUTE 'SELECT * FROM funds WHERE ' || search_condition(patterns) USING patterns;
END $$;--> statement-breakpoint
CREATE FUNCTION count_funds_like(search text) RETURNS integer LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path FROM CURRENT SET enable_seqscan = off AS $$
DECLARE
  patterns text[] := search_patterns(search);
  total integer;
BEGIN
  EXECUTE 'SELECT count(*) FROM funds WHERE ' || search_condition(patterns) INTO total USING patterns;
  RETURN total;
END $$;--> statement-breakpoint
REVOKE ALL ON FUNCTION funds_like, count_funds_like FROM PUBLIC;--> statement-breakpoint
GRANT EXECUTE ON FUNCTION funds_like, count_funds_like TO hub_firm;
