CREATE TABLE "jobs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"number" bigint GENERATED ALWAYS AS IDENTITY (sequence name "jobs_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"line" text NOT NULL,
	"title" text NOT NULL,
	"actor" json NOT NULL,
	"input" json NOT NULL,
	"key" text,
	"status" text DEFAULT 'queued' NOT NULL,
	"step" integer DEFAULT 0 NOT NULL,
	"tries" integer NOT NULL,
	"retry_seconds" integer NOT NULL,
	"ticket" uuid,
	"lease" uuid,
	"alive_at" timestamp with time zone,
	"progress" json,
	"result" json,
	"failure" json,
	"is_answered" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "jobs" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "upload_parts" (
	"firm_id" uuid NOT NULL,
	"upload_id" uuid NOT NULL,
	"file" integer NOT NULL,
	"part" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "upload_parts_upload_id_file_part_pk" PRIMARY KEY("upload_id","file","part")
);
--> statement-breakpoint
ALTER TABLE "upload_parts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "upload_results" (
	"firm_id" uuid NOT NULL,
	"upload_id" uuid NOT NULL,
	"file" integer NOT NULL,
	"import_id" uuid,
	"result" "bytea" NOT NULL,
	CONSTRAINT "upload_results_upload_id_file_pk" PRIMARY KEY("upload_id","file")
);
--> statement-breakpoint
ALTER TABLE "upload_results" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "jobs" ADD CONSTRAINT "jobs_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_parts" ADD CONSTRAINT "upload_parts_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_results" ADD CONSTRAINT "upload_results_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_results" ADD CONSTRAINT "upload_results_upload_id_jobs_id_fk" FOREIGN KEY ("upload_id") REFERENCES "public"."jobs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "jobs_by_line" ON "jobs" USING btree ("firm_id","line","number");--> statement-breakpoint
CREATE INDEX "jobs_running" ON "jobs" USING btree ("alive_at") WHERE status = 'running';--> statement-breakpoint
CREATE UNIQUE INDEX "jobs_by_key" ON "jobs" USING btree ("firm_id","kind","key") WHERE key is not null;--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "jobs" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "upload_parts" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "upload_results" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
GRANT SELECT, INSERT, UPDATE, DELETE ON "jobs", "upload_parts", "upload_results" TO hub_firm;
