CREATE TABLE "scope_changes" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"standard" text NOT NULL,
	"before" text,
	"after" text,
	CONSTRAINT "scope_changes_firm_id_isin_standard_pk" PRIMARY KEY("firm_id","isin","standard")
);
--> statement-breakpoint
ALTER TABLE "scope_changes" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "senders" (
	"firm_id" uuid NOT NULL,
	"name" text NOT NULL,
	"rank" integer,
	CONSTRAINT "senders_firm_id_name_pk" PRIMARY KEY("firm_id","name")
);
--> statement-breakpoint
ALTER TABLE "senders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "set_aside" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"import_id" uuid NOT NULL,
	"closed_from" date,
	"edits" json,
	CONSTRAINT "set_aside_firm_id_isin_import_id_pk" PRIMARY KEY("firm_id","isin","import_id")
);
--> statement-breakpoint
ALTER TABLE "set_aside" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "funds" ADD COLUMN "fund_key" text;--> statement-breakpoint
-- The data migration `import-sources` fills it in.
ALTER TABLE "imports" ADD COLUMN "source" json NOT NULL DEFAULT '{}';--> statement-breakpoint
ALTER TABLE "imports" ALTER COLUMN "source" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "upcoming" json;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "conflicts" json;--> statement-breakpoint
ALTER TABLE "scope_changes" ADD CONSTRAINT "scope_changes_firm_id_isin_funds_firm_id_isin_fk" FOREIGN KEY ("firm_id","isin") REFERENCES "public"."funds"("firm_id","isin") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "senders" ADD CONSTRAINT "senders_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "set_aside" ADD CONSTRAINT "set_aside_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "funds_by_fund" ON "funds" USING btree ("firm_id","fund_key") WHERE fund_key is not null;--> statement-breakpoint
CREATE INDEX "records_in_conflict" ON "records" USING btree ("firm_id","isin") WHERE conflicts is not null;--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "scope_changes" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "senders" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "set_aside" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "scope_changes", "senders", "set_aside" TO hub_firm;
