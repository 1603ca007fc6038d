-- Roles belong to the cluster, so another database on it may have made this one, even at this moment.
DO $$ BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'hub_firm') THEN CREATE ROLE hub_firm NOLOGIN; END IF;
EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
END $$;--> statement-breakpoint
-- From PostgreSQL 16 the maker of a role is its member, yet may not take it without this grant.
DO $$ BEGIN
  IF NOT (SELECT rolsuper FROM pg_roles WHERE rolname = current_user) THEN
    EXECUTE format('GRANT hub_firm TO %I', current_user);
  END IF;
EXCEPTION WHEN insufficient_privilege THEN
  IF NOT pg_has_role('hub_firm', 'MEMBER') THEN RAISE; END IF;
END $$;
