CREATE TABLE "selections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"name" text NOT NULL,
	"selection" json NOT NULL,
	"who" text NOT NULL,
	CONSTRAINT "selections_firm_id_name_unique" UNIQUE("firm_id","name")
);
--> statement-breakpoint
ALTER TABLE "selections" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "selections" ADD CONSTRAINT "selections_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "selections" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "selections" TO hub_firm;
