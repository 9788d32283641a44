PRAGMA application_id = 1465076054;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE games (
    serial INTEGER PRIMARY KEY,  -- this and the next twelve are as in version 1
    id TEXT NOT NULL UNIQUE,
    finished TEXT NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,
    guesses TEXT NOT NULL,
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    hints INTEGER NOT NULL,
    skill REAL,
    luck REAL,                   -- 0 to 99, or NULL if not reviewed
    solver INTEGER,              -- the solver's guesses; a loss is the limit plus one
    patterns TEXT NOT NULL       -- each row's colours, in a game played elsewhere
);
INSERT INTO "games" VALUES(1,'0946314d9c1e62a498f24a4894bf29db','2026-12-31T11:42:46.704728+00:00','real','2026-03-01','tiny','normal',6,'adapt','sours adapt',1,0,79.0,56.0,2,'bbbbb ggggg');
INSERT INTO "games" VALUES(2,'18ff2d642fba5be8eac697c9160a6f58','2026-12-31T11:42:46.742510+00:00','real','2026-03-01','tiny','hard',6,'adapt','sours adapt',1,0,79.0,56.0,2,'bbbbb ggggg');
INSERT INTO "games" VALUES(3,'258767aa053a623f04f14f52f1d7b04e','2026-12-31T11:42:46.816642+00:00','real',NULL,'fr:m','normal',6,'meuble','meuble',1,0,NULL,NULL,NULL,'gggggg');
INSERT INTO "games" VALUES(4,'86360985438ef952d91d27c26ee89249','2026-12-31T11:42:46.836951+00:00','real',NULL,'tiny','normal',1,'','adapt',0,0,NULL,NULL,NULL,'bbbbg');
INSERT INTO "games" VALUES(5,'1ad7006ae6d9fec607f77d9202482ce3','2026-12-31T11:42:46.858758+00:00','real-boards-2',NULL,'tiny','normal',7,'adapt cleft','adapt cleft',1,0,NULL,NULL,NULL,'ggggg,bbbbg -,ggggg');
INSERT INTO "games" VALUES(6,'ad6bc9bfbb6a14e06dc1c5c716a9a85f','2026-12-31T11:42:46.919346+00:00','daily','2026-12-31','pets','normal',6,'cat','',0,0,NULL,NULL,NULL,'');
CREATE TABLE list_words (
    list_id INTEGER NOT NULL REFERENCES lists (id) ON DELETE CASCADE,
    length INTEGER NOT NULL,
    word TEXT NOT NULL,          -- folded for the list's language
    weight REAL CHECK (weight > 0),  -- NULL for a guess that is never the answer
    PRIMARY KEY (list_id, length, word)
) WITHOUT ROWID;
INSERT INTO "list_words" VALUES(1,3,'cat',2.0);
INSERT INTO "list_words" VALUES(1,3,'cow',NULL);
INSERT INTO "list_words" VALUES(1,3,'dog',1.0);
CREATE TABLE lists (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    lang TEXT,
    added TEXT NOT NULL          -- ISO 8601, UTC
);
INSERT INTO "lists" VALUES(1,'pets',NULL,'2026-12-31T11:42:46.473438+00:00');
CREATE TABLE open_games (
    id TEXT PRIMARY KEY,
    touched TEXT NOT NULL,       -- ISO 8601, UTC
    kind TEXT NOT NULL,          -- this and the next seven are as in games
    day TEXT,
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,
    guesses TEXT NOT NULL,
    hints INTEGER NOT NULL,
    hints_now TEXT NOT NULL,     -- those given since the last guess, one a line
    resigned INTEGER NOT NULL CHECK (resigned IN (0, 1))
);
INSERT INTO "open_games" VALUES('c3173086e0d04ea88f7e4c5bc65da85b','2026-12-31T11:42:47.000630+00:00','random',NULL,'pets','normal',6,'cat','cow',2,'One word is left.
Try a word with A in it.',0);
CREATE TABLE past_answers (
    number INTEGER PRIMARY KEY CHECK (number >= 0),  -- days since 2021-06-19
    word TEXT NOT NULL,
    source TEXT NOT NULL         -- 'import' or 'nyt'
);
INSERT INTO "past_answers" VALUES(1600,'xylyl','import');
CREATE TABLE totals (
    source TEXT PRIMARY KEY,     -- the site that counted them, such as 'nyt'
    counts TEXT NOT NULL         -- JSON: played, won, streak, best_streak and histogram
);
INSERT INTO "totals" VALUES('nyt','{"played": 3, "won": 2, "streak": 1, "best_streak": 2, "histogram": {"4": 2}}');
CREATE TABLE undated_answers (
    word TEXT PRIMARY KEY,
    latest INTEGER NOT NULL      -- the last puzzle that it can have been the answer of
);
INSERT INTO "undated_answers" VALUES('qajaq',2020);
CREATE UNIQUE INDEX one_daily ON games (kind, day, answers) WHERE kind LIKE 'daily%';
COMMIT;
