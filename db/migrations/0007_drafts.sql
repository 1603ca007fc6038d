CREATE TABLE "draft_records" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"standard" text NOT NULL,
	"record" json NOT NULL,
	"ready" boolean NOT NULL,
	"ready_closed" boolean,
	"blockers" text[] NOT NULL,
	"oldest_date" date,
	"upcoming" json,
	"conflicts" json,
	"draft" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "draft_records" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "drafts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"is_hidden" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
ALTER TABLE "drafts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "funds" ADD COLUMN "draft" uuid;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "places" jsonb;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "dictionary" text;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "draft" uuid;--> statement-breakpoint
ALTER TABLE "draft_records" ADD CONSTRAINT "draft_records_draft_drafts_id_fk" FOREIGN KEY ("draft") REFERENCES "public"."drafts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "draft_records_by_draft" ON "draft_records" USING btree ("draft");--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "draft_records" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "drafts" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
ALTER POLICY "own_firm_only" ON "contributions" TO hub_firm USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid and (import_id = any(array(select id from drafts where is_hidden))) is not true) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
ALTER POLICY "own_firm_only" ON "funds" TO hub_firm USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid and (draft = any(array(select id from drafts where is_hidden))) is not true) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
ALTER POLICY "own_firm_only" ON "records" TO hub_firm USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid and (draft = any(array(select id from drafts where is_hidden))) is not true) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "drafts", "draft_records" TO hub_firm;--> statement-breakpoint
-- The search runs as the owner, so it must hide a draft's funds itself.
DO $$ BEGIN
  EXECUTE replace(pg_get_functiondef('funds_like'::regproc), 'FROM funds WHERE',
    'FROM funds WHERE (draft = any(array(SELECT id FROM drafts WHERE is_hidden))) IS NOT TRUE AND');
END $$;--> statement-breakpoint
-- A record is copied from here as it was compressed.
DO $$ BEGIN
  EXECUTE 'ALTER TABLE draft_records ALTER record SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
END $$;
