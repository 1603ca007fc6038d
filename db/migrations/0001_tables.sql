CREATE SEQUENCE "public"."positions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "activity" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"who" text NOT NULL,
	"action" text NOT NULL,
	"detail" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "activity" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"name" text NOT NULL,
	"key_hash" text NOT NULL,
	"last_four" text NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "api_keys_key_hash_unique" UNIQUE("key_hash"),
	CONSTRAINT "api_keys_firm_id_name_unique" UNIQUE("firm_id","name")
);
--> statement-breakpoint
ALTER TABLE "api_keys" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"email" text NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"role" text NOT NULL,
	"token_hash" text NOT NULL,
	"invited_by" uuid NOT NULL,
	"is_mailed" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "invitations_token_hash_unique" UNIQUE("token_hash"),
	CONSTRAINT "invitations_firm_id_email_unique" UNIQUE("firm_id","email")
);
--> statement-breakpoint
ALTER TABLE "invitations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"email" text NOT NULL,
	"registration_id" uuid,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "links" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
ALTER TABLE "rate_limits" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "registrations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"company" text NOT NULL,
	"password_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "registrations_email_password_hash_unique" UNIQUE("email","password_hash")
);
--> statement-breakpoint
ALTER TABLE "registrations" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sessions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"email" text NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"password_hash" text NOT NULL,
	"role" text NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
ALTER TABLE "users" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "firms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "firms" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "contributions" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"position" bigint NOT NULL,
	"standard" text NOT NULL,
	"import_id" uuid,
	"who" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"contribution" json NOT NULL,
	"changes" json,
	CONSTRAINT "contributions_firm_id_isin_position_standard_pk" PRIMARY KEY("firm_id","isin","position","standard")
);
--> statement-breakpoint
ALTER TABLE "contributions" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "firm_state" (
	"firm_id" uuid PRIMARY KEY NOT NULL,
	"revision" bigint DEFAULT 0 NOT NULL,
	"fund_count" integer DEFAULT 0 NOT NULL,
	"settings" jsonb,
	"defaults" jsonb DEFAULT '[]'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "firm_state" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "funds" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"name" text,
	"closed_from" date,
	"search_text" text GENERATED ALWAYS AS (lower((isin || chr(10) || coalesce(name, '')) COLLATE "default")) STORED,
	CONSTRAINT "funds_firm_id_isin_pk" PRIMARY KEY("firm_id","isin")
);
--> statement-breakpoint
ALTER TABLE "funds" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "import_parts" (
	"firm_id" uuid NOT NULL,
	"import_id" uuid NOT NULL,
	"part" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "import_parts_import_id_part_pk" PRIMARY KEY("import_id","part")
);
--> statement-breakpoint
ALTER TABLE "import_parts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "imports" (
	"id" uuid PRIMARY KEY NOT NULL,
	"firm_id" uuid NOT NULL,
	"upload_id" uuid NOT NULL,
	"position" bigint NOT NULL,
	"filename" text NOT NULL,
	"size" integer NOT NULL,
	"format" text NOT NULL,
	"standard" text NOT NULL,
	"status" text NOT NULL,
	"sender" text,
	"who" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"layout" jsonb NOT NULL,
	"settings" json NOT NULL,
	"plan" json NOT NULL,
	"counts" jsonb NOT NULL,
	"quality_score" double precision,
	"rejected" json NOT NULL,
	"audit" json NOT NULL,
	"audited_at" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "imports" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "records" (
	"firm_id" uuid NOT NULL,
	"isin" text COLLATE "C" NOT NULL,
	"standard" text NOT NULL,
	"record" json NOT NULL,
	"ready" boolean NOT NULL,
	"ready_closed" boolean,
	"blockers" text[] NOT NULL,
	"oldest_date" date,
	CONSTRAINT "records_firm_id_isin_standard_pk" PRIMARY KEY("firm_id","isin","standard")
);
--> statement-breakpoint
ALTER TABLE "records" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "saved_mappings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"firm_id" uuid NOT NULL,
	"standard" text NOT NULL,
	"header" text NOT NULL,
	"occurrence" integer NOT NULL,
	"layout" jsonb NOT NULL,
	"choice" json NOT NULL,
	"who" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "saved_mappings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "upload_chunks" (
	"firm_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"part" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "upload_chunks_firm_id_file_id_part_pk" PRIMARY KEY("firm_id","file_id","part")
);
--> statement-breakpoint
ALTER TABLE "upload_chunks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
ALTER TABLE "activity" ADD CONSTRAINT "activity_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_invited_by_users_id_fk" FOREIGN KEY ("invited_by") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "links" ADD CONSTRAINT "links_registration_id_registrations_id_fk" FOREIGN KEY ("registration_id") REFERENCES "public"."registrations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contributions" ADD CONSTRAINT "contributions_firm_id_isin_funds_firm_id_isin_fk" FOREIGN KEY ("firm_id","isin") REFERENCES "public"."funds"("firm_id","isin") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "firm_state" ADD CONSTRAINT "firm_state_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "funds" ADD CONSTRAINT "funds_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_parts" ADD CONSTRAINT "import_parts_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_parts" ADD CONSTRAINT "import_parts_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imports" ADD CONSTRAINT "imports_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_firm_id_isin_funds_firm_id_isin_fk" FOREIGN KEY ("firm_id","isin") REFERENCES "public"."funds"("firm_id","isin") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_mappings" ADD CONSTRAINT "saved_mappings_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "upload_chunks" ADD CONSTRAINT "upload_chunks_firm_id_firms_id_fk" FOREIGN KEY ("firm_id") REFERENCES "public"."firms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "activity_firm_id_id_index" ON "activity" USING btree ("firm_id","id");--> statement-breakpoint
CREATE INDEX "links_email_index" ON "links" USING btree ("email");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "users_firm_id_index" ON "users" USING btree ("firm_id");--> statement-breakpoint
CREATE INDEX "contributions_by_import" ON "contributions" USING btree ("import_id","isin") WHERE import_id is not null;--> statement-breakpoint
CREATE INDEX "imports_by_position" ON "imports" USING btree ("firm_id","position");--> statement-breakpoint
CREATE INDEX "saved_mappings_by_firm" ON "saved_mappings" USING btree ("firm_id");--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "activity" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "api_keys" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "invitations" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "sessions" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "users" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "firms" AS PERMISSIVE FOR ALL TO "hub_firm" USING (id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "contributions" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "firm_state" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "funds" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "import_parts" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "imports" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "records" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "saved_mappings" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);--> statement-breakpoint
CREATE POLICY "own_firm_only" ON "upload_chunks" AS PERMISSIVE FOR ALL TO "hub_firm" USING (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid) WITH CHECK (firm_id = nullif(current_setting('hub.firm_id', true), '')::uuid);