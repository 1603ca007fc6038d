ALTER TABLE "draft_records" ADD COLUMN "basis" json;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "basis" json;--> statement-breakpoint
DO $$ BEGIN
  EXECUTE 'ALTER TABLE records ALTER basis SET COMPRESSION lz4';
  EXECUTE 'ALTER TABLE draft_records ALTER basis SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
END $$;
--> statement-breakpoint
-- A file's parts are compressed already.
ALTER TABLE upload_parts ALTER bytes SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE import_parts ALTER bytes SET STORAGE EXTERNAL;
