PRAGMA application_id = 1465076054;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (
    serial INTEGER PRIMARY KEY,  -- the order in which games ended
    id TEXT NOT NULL UNIQUE,
    finished TEXT NOT NULL,      -- ISO 8601, UTC
    kind TEXT NOT NULL,
    day TEXT,                    -- the date of a daily puzzle, else NULL
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,       -- one a board, separated by spaces
    guesses TEXT NOT NULL,       -- in order, separated by spaces
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    hints INTEGER NOT NULL,
    skill REAL,                  -- 0 to 99, or NULL if not reviewed
    UNIQUE (kind, day, answers)
);
INSERT INTO "games" VALUES(1,'e76a89311c5dae95cacc0fe464f773df','2026-12-29T20:42:40.702799+00:00','real',NULL,'tiny','normal',6,'cleft','adapt cleft',1,0,99.0);
INSERT INTO "games" VALUES(2,'e3b430d3215cee6d74c908839b4644d7','2026-12-29T20:42:42.190970+00:00','real',NULL,'tiny','normal',1,'cleft','adapt',0,0,99.0);
INSERT INTO "games" VALUES(3,'d6fd0ddce7053fe334233665458bf571','2026-12-29T20:42:43.073548+00:00','daily','2026-12-29','tiny','normal',6,'adapt','abuts adapt',1,0,NULL);
INSERT INTO "games" VALUES(4,'88b8630d016d47eabbb5243c7a9ca020','2026-12-29T20:42:44.090000+00:00','chosen',NULL,'tiny','normal',7,'adapt cleft','adapt cleft',1,0,NULL);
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
INSERT INTO "lists" VALUES(1,'pets',NULL,'2026-12-29T20:42:44.927728+00:00');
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
INSERT INTO "open_games" VALUES('cfb4c2aae8d84f02827542b54f6f9db2','2026-12-29T20:42:49.053603+00:00','random',NULL,'pets','normal',6,'cat','cow',0,'',0);
CREATE TABLE past_answers (
    number INTEGER PRIMARY KEY CHECK (number >= 0),  -- days since 2021-06-19
    word TEXT NOT NULL,
    source TEXT NOT NULL         -- 'import' or 'nyt'
);
INSERT INTO "past_answers" VALUES(1600,'crane','import');
CREATE TABLE totals (
    source TEXT PRIMARY KEY,     -- the site that counted them, such as 'nyt'
    counts TEXT NOT NULL         -- JSON: played, won, streak, best_streak and histogram
);
INSERT INTO "totals" VALUES('nyt','{"played": 2, "won": 1, "streak": 1, "best_streak": 1, "histogram": {"4": 1}}');
CREATE TABLE undated_answers (
    word TEXT PRIMARY KEY,
    latest INTEGER NOT NULL      -- the last puzzle that it can have been the answer of
);
INSERT INTO "undated_answers" VALUES('sloth',2018);
COMMIT;
