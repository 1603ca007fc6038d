CREATE TABLE "layouts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"name" text NOT NULL,
	"definition" json NOT NULL,
	CONSTRAINT "layouts_by_name" UNIQUE("firm_id","name")
);
--> statement-breakpoint
ALTER TABLE "layouts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "universe" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"reference" text,
	"sender" text,
	CONSTRAINT "universe_firm_id_isin_pk" PRIMARY KEY("firm_id","isin")
);
--> statement-breakpoint
ALTER TABLE "universe" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "universe_state" (
	"firm_id" uuid PRIMARY KEY NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"size" integer DEFAULT 0 NOT NULL,
	"age_limit_months" integer DEFAULT 12 NOT NULL,
	"tallies" json
);
--> statement-breakpoint
ALTER TABLE "universe_state" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "draft_records" ADD COLUMN "group_date" date;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "group_date" date;--> statement-breakpoint
ALTER TABLE "senders" ADD COLUMN "contacts" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "senders" ADD COLUMN "frequency" text;--> statement-breakpoint
ALTER TABLE "senders" ADD COLUMN "chased" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "layouts" ADD CONSTRAINT "layouts_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "universe" ADD CONSTRAINT "universe_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "universe_state" ADD CONSTRAINT "universe_state_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "universe_by_sender" ON "universe" USING btree ("firm_id","sender");--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "layouts" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "universe" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "universe_state" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "universe", "universe_state", "layouts" TO hub_firm;--> statement-breakpoint
INSERT INTO "senders" ("firm_id", "name") SELECT DISTINCT "firm_id", "sender" FROM "imports" WHERE "sender" <> '' ON CONFLICT DO NOTHING;
