-- The firm role gets rights on exactly those tables that confine it to one firm.
DO $$ DECLARE confined record; BEGIN
  EXECUTE format('GRANT USAGE ON SCHEMA %I TO hub_firm', current_schema());
  EXECUTE format('GRANT USAGE ON ALL SEQUENCES IN SCHEMA %I TO hub_firm', current_schema());
  FOR confined IN SELECT tablename FROM pg_policies WHERE schemaname = current_schema() AND policyname = 'own_firm_only' LOOP
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %I TO hub_firm', confined.tablename);
  END LOOP;
END $$;--> statement-breakpoint
-- Under row-level security LIKE may not use an index, as it is not leakproof. So the search runs as the owner, and
-- confines itself to the firm of the transaction. The firm is compared as text, which only the search index can serve:
-- the plan is then the same with or without statistics. A subquery is worked out once, and not for each match.
DO $$ DECLARE
  is_own text := $test$firm_id::text = (SELECT current_setting('hub.firm_id', true))$test$;
BEGIN
  BEGIN
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE EXTENSION IF NOT EXISTS btree_gin;
    CREATE INDEX funds_by_text ON funds USING gin ((firm_id::text), search_text gin_trgm_ops)
      WITH (gin_pending_list_limit = 1024);
  EXCEPTION WHEN OTHERS THEN
    -- Without these extensions a search reads all of the firm's funds.
    is_own := $test$firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid$test$;
  END;
  EXECUTE format($create$
    CREATE FUNCTION funds_like(pattern text) RETURNS SETOF funds LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path FROM CURRENT SET enable_seqscan = off
    AS $body$ SELECT * FROM funds WHERE %s AND search_text LIKE (SELECT lower(pattern)) $body$
  $create$, is_own);
  REVOKE ALL ON FUNCTION funds_like FROM PUBLIC;
  GRANT EXECUTE ON FUNCTION funds_like TO hub_firm;
END $$;--> statement-breakpoint
-- A document over 2 kB is compressed, and LZ4 does that several times faster than the default. Not every build has it.
DO $$ BEGIN
  EXECUTE 'ALTER TABLE records ALTER record SET COMPRESSION lz4';
  EXECUTE 'ALTER TABLE contributions ALTER contribution SET COMPRESSION lz4, ALTER changes SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
END $$;
