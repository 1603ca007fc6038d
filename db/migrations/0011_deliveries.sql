CREATE TABLE "deliveries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"recipient_id" uuid,
	"recipient_name" text NOT NULL,
	"status" text NOT NULL,
	"author" text NOT NULL,
	"author_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"corrects" uuid,
	"reason" text,
	"changes_only" boolean NOT NULL,
	"compared_with" uuid,
	"files" json NOT NULL,
	"forms" json NOT NULL,
	"changes" json NOT NULL,
	"left_out_count" integer NOT NULL,
	"left_out" json NOT NULL,
	"changed_fields" json NOT NULL,
	"change_list" json NOT NULL,
	"since" json NOT NULL,
	"approver" text,
	"approved_at" timestamp with time zone,
	"job_id" uuid,
	"round" integer DEFAULT 0 NOT NULL,
	"uploaded" integer DEFAULT 0 NOT NULL,
	"last_error" text,
	"sent_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "deliveries" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "delivery_events" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"delivery_id" uuid NOT NULL,
	"step" text NOT NULL,
	"who" text NOT NULL,
	"detail" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "delivery_events" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "delivery_links" (
	"firm_id" uuid NOT NULL,
	"delivery_id" uuid NOT NULL,
	"round" integer NOT NULL,
	"email" text NOT NULL,
	"token_hash" text NOT NULL,
	"state" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"is_revoked" boolean DEFAULT false NOT NULL,
	CONSTRAINT "delivery_links_delivery_id_round_email_pk" PRIMARY KEY("delivery_id","round","email"),
	CONSTRAINT "delivery_links_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "delivery_links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "delivery_parts" (
	"firm_id" uuid NOT NULL,
	"delivery_id" uuid NOT NULL,
	"file" integer NOT NULL,
	"part" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "delivery_parts_delivery_id_file_part_pk" PRIMARY KEY("delivery_id","file","part")
);
--> statement-breakpoint
ALTER TABLE "delivery_parts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "delivery_rows" (
	"firm_id" uuid NOT NULL,
	"delivery_id" uuid NOT NULL,
	"key" text NOT NULL,
	"first_isin" text COLLATE "C" NOT NULL,
	"last_isin" text COLLATE "C" NOT NULL,
	"isins" text NOT NULL,
	"held" text NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "delivery_rows_delivery_id_key_first_isin_pk" PRIMARY KEY("delivery_id","key","first_isin")
);
--> statement-breakpoint
ALTER TABLE "delivery_rows" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "recipients" (
	"id" uuid PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"name" text NOT NULL,
	"emails" json NOT NULL,
	"selection" json NOT NULL,
	"files" json NOT NULL,
	"sftp" json,
	"schedule_day" integer,
	"next_draft_on" date,
	"schedule_fault" text,
	"changed_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "recipients_firm_id_name_unique" UNIQUE("firm_id","name")
);
--> statement-breakpoint
ALTER TABLE "recipients" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_recipient_id_recipients_id_fk" FOREIGN KEY ("recipient_id") REFERENCES "public"."recipients"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_events" ADD CONSTRAINT "delivery_events_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_events" ADD CONSTRAINT "delivery_events_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_links" ADD CONSTRAINT "delivery_links_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_links" ADD CONSTRAINT "delivery_links_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_parts" ADD CONSTRAINT "delivery_parts_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_parts" ADD CONSTRAINT "delivery_parts_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_rows" ADD CONSTRAINT "delivery_rows_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "delivery_rows" ADD CONSTRAINT "delivery_rows_delivery_id_deliveries_id_fk" FOREIGN KEY ("delivery_id") REFERENCES "public"."deliveries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipients" ADD CONSTRAINT "recipients_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deliveries_firm_id_created_at_index" ON "deliveries" USING btree ("firm_id","created_at");--> statement-breakpoint
CREATE INDEX "deliveries_recipient_id_index" ON "deliveries" USING btree ("recipient_id");--> statement-breakpoint
CREATE INDEX "delivery_events_delivery_id_index" ON "delivery_events" USING btree ("delivery_id");--> statement-breakpoint
CREATE INDEX "delivery_rows_firm_id_first_isin_last_isin_index" ON "delivery_rows" USING btree ("firm_id","first_isin","last_isin");--> statement-breakpoint
CREATE INDEX "recipients_next_draft_on_index" ON "recipients" USING btree ("next_draft_on");--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "deliveries" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "delivery_events" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "delivery_links" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "delivery_parts" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "delivery_rows" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "recipients" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "recipients", "deliveries", "delivery_links" TO hub_firm;--> statement-breakpoint
GRANT SELECT, INSERT ON "delivery_parts", "delivery_rows", "delivery_events" TO hub_firm;--> statement-breakpoint
GRANT USAGE ON SEQUENCE "delivery_events_id_seq" TO hub_firm;
