CREATE TABLE "export_settings" (
	"firm_id" uuid PRIMARY KEY NOT NULL,
	"producer" jsonb,
	"choices" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "export_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "export_settings" ADD CONSTRAINT "export_settings_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "export_settings" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "export_settings" TO hub_firm;
