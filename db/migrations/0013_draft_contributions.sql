CREATE TABLE "draft_contributions" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"standard" text NOT NULL,
	"import_id" uuid,
	"contribution" json,
	"changes" json,
	"draft" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "draft_contributions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "draft_contributions" ADD CONSTRAINT "draft_contributions_draft_drafts_id_fk" FOREIGN KEY ("draft") REFERENCES "public"."drafts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "draft_contributions_by_draft" ON "draft_contributions" USING btree ("draft");--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "draft_contributions" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "draft_contributions" TO hub_firm;
