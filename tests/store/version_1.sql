-- A store as release 1.0 wrote it. Every later release must open it. Never edit this file.
PRAGMA application_id = 1465076054;
PRAGMA user_version = 1;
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
    UNIQUE (kind, day)
);
INSERT INTO "games" VALUES(1,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','2026-03-01T08:30:00.000000+00:00','daily','2026-03-01','nyt','normal',6,'spilt','crane sloth spilt',1,0,88.5);
INSERT INTO "games" VALUES(2,'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','2026-03-02T08:30:00.000000+00:00','random',NULL,'español','hard',2,'niños','arbol señor',0,1,NULL);
INSERT INTO "games" VALUES(3,'cccccccccccccccccccccccccccccccc','2026-03-03T08:30:00.000000+00:00','boards-2',NULL,'tiny','normal',7,'adapt cleft','cleft adapt',1,0,NULL);
CREATE TABLE list_words (
    list_id INTEGER NOT NULL REFERENCES lists (id) ON DELETE CASCADE,
    length INTEGER NOT NULL,
    word TEXT NOT NULL,          -- folded for the list's language
    weight REAL CHECK (weight > 0),  -- NULL for a guess that is never the answer
    PRIMARY KEY (list_id, length, word)
) WITHOUT ROWID;
INSERT INTO "list_words" VALUES(1,5,'arbol',1.5);
INSERT INTO "list_words" VALUES(1,5,'niños',3.0);
INSERT INTO "list_words" VALUES(1,5,'señor',NULL);
INSERT INTO "list_words" VALUES(1,6,'camino',2.0);
CREATE TABLE lists (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    lang TEXT,
    added TEXT NOT NULL          -- ISO 8601, UTC
);
INSERT INTO "lists" VALUES(1,'español','es','2026-03-01T08:00:00.000000+00:00');
CREATE TABLE past_answers (
    number INTEGER PRIMARY KEY CHECK (number >= 0),  -- days since 2021-06-19
    word TEXT NOT NULL,
    source TEXT NOT NULL         -- 'import' or 'nyt'
);
INSERT INTO "past_answers" VALUES(0,'cigar','import');
INSERT INTO "past_answers" VALUES(1700,'crane','nyt');
COMMIT;
