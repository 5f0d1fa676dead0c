CREATE TABLE `chapters` (
	`game_id` text NOT NULL,
	`version` integer NOT NULL,
	`packed` text NOT NULL,
	PRIMARY KEY(`game_id`, `version`)
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`game_id` text NOT NULL,
	`version` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`game_id`, `version`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`revision` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`sealed` integer NOT NULL,
	`charter` text NOT NULL,
	`progress` text NOT NULL,
	`position` text,
	`host_id` text
);
--> statement-breakpoint
CREATE INDEX `games_by_host` ON `games` (`host_id`) WHERE host_id is not null;--> statement-breakpoint
CREATE TABLE `seats` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`kind` text NOT NULL,
	`player_id` text,
	`orders` text,
	`unread` integer DEFAULT 0 NOT NULL,
	`ended_at` integer,
	PRIMARY KEY(`game_id`, `seat`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `seats_by_player` ON `seats` (`player_id`,`ended_at`) WHERE player_id is not null;--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` text PRIMARY KEY NOT NULL,
	`job` text NOT NULL,
	`due_at` integer NOT NULL,
	`first_due_at` integer NOT NULL,
	`leased_until` integer DEFAULT 0 NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`retries` text
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`due_at`);--> statement-breakpoint
CREATE TABLE `league_log` (
	`position` integer PRIMARY KEY NOT NULL,
	`league_id` text NOT NULL,
	`at` integer NOT NULL,
	`text` text NOT NULL,
	`reason` text
);
--> statement-breakpoint
CREATE INDEX `league_log_by_league` ON `league_log` (`league_id`);--> statement-breakpoint
CREATE TABLE `league_members` (
	`league_id` text NOT NULL,
	`player_id` text NOT NULL,
	`role` text NOT NULL,
	PRIMARY KEY(`league_id`, `player_id`, `role`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `league_members_by_player` ON `league_members` (`player_id`);--> statement-breakpoint
CREATE TABLE `leagues` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`game` text NOT NULL,
	`status` text NOT NULL,
	`revision` integer NOT NULL,
	`created_at` integer NOT NULL,
	`season` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `rating_changes` (
	`game_id` text NOT NULL,
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`mu_gain` real NOT NULL,
	`sigma_factor` real NOT NULL,
	PRIMARY KEY(`game_id`, `player_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `rating_changes_by_player` ON `rating_changes` (`player_id`);--> statement-breakpoint
CREATE TABLE `ratings` (
	`player_id` text NOT NULL,
	`game` text NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`games` integer NOT NULL,
	PRIMARY KEY(`player_id`, `game`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `mail_preferences` (
	`player_id` text PRIMARY KEY NOT NULL,
	`mail` text NOT NULL,
	`hour` integer NOT NULL,
	`time_zone` text NOT NULL,
	`pending_address` text
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `mailbox` (
	`position` integer PRIMARY KEY NOT NULL,
	`delivery_id` text NOT NULL,
	`message` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `mailbox_delivery_id_unique` ON `mailbox` (`delivery_id`);--> statement-breakpoint
CREATE TABLE `mutes` (
	`player_id` text NOT NULL,
	`game_id` text NOT NULL,
	PRIMARY KEY(`player_id`, `game_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `push_devices` (
	`player_id` text NOT NULL,
	`id` text NOT NULL,
	`endpoint` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL,
	PRIMARY KEY(`player_id`, `id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `push_keys` (
	`id` integer PRIMARY KEY NOT NULL,
	`public_key` text NOT NULL,
	`private_key` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `quotas` (
	`subject` text PRIMARY KEY NOT NULL,
	`used` integer NOT NULL,
	`ends_at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `quotas_by_end` ON `quotas` (`ends_at`);--> statement-breakpoint
CREATE TABLE `webhooks` (
	`owner_id` text NOT NULL,
	`id` text NOT NULL,
	`url` text NOT NULL,
	`secret` text NOT NULL,
	`disabled` integer DEFAULT false NOT NULL,
	`failed_at` integer,
	`failure` text,
	PRIMARY KEY(`owner_id`, `id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `keys` (
	`hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`address` text,
	`expires_at` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `keys_by_player` ON `keys` (`player_id`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text,
	`signing_key` text NOT NULL,
	`created_at` integer NOT NULL,
	`deleted_at` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_email` ON `players` (`email`) WHERE email is not null;--> statement-breakpoint
CREATE TABLE `tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`game_id` text,
	`device` text,
	`created_at` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `tokens_by_player` ON `tokens` (`player_id`);--> statement-breakpoint
CREATE TABLE `chat_lines` (
	`position` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`player_id` text NOT NULL,
	`seat` integer NOT NULL,
	`team` text,
	`at` integer NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `chat_lines_by_game` ON `chat_lines` (`game_id`);--> statement-breakpoint
CREATE INDEX `chat_lines_by_player` ON `chat_lines` (`player_id`);--> statement-breakpoint
CREATE TABLE `notes` (
	`player_id` text NOT NULL,
	`game_id` text NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`player_id`, `game_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` text NOT NULL,
	`player_id` text NOT NULL,
	`at` integer NOT NULL,
	`release` text NOT NULL,
	`version` integer NOT NULL,
	`text` text NOT NULL,
	`position` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reports_by_player` ON `reports` (`player_id`);