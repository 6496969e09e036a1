-- The hashes of the player keys that hold each seat. `position` counts from the oldest.
CREATE TABLE seat_keys (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  position INTEGER NOT NULL,
  key_hash BLOB NOT NULL,
  PRIMARY KEY (match_id, seat, position)
) WITHOUT ROWID;
CREATE INDEX seats_of_key ON seat_keys (key_hash);

-- Clocks count the server's uptime: the milliseconds for which it has been able to take turns.
-- `changes` counts what was stored, and the lock file has a copy to check it against.
CREATE TABLE counters (id INTEGER PRIMARY KEY, uptime INTEGER NOT NULL, changes INTEGER NOT NULL);
INSERT INTO counters VALUES (1, coalesce((SELECT alive_at FROM heartbeat), 0), 0);

ALTER TABLE steps ADD COLUMN turn_began INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches RENAME COLUMN imported_at TO clock_from;
-- Each wait goes on from where it stood at the last heartbeat.
UPDATE matches SET clock_from = max(clock_from, coalesce(
    (SELECT at FROM steps WHERE match_id = matches.id AND (checkpoint OR outcomes <> '[]')
     ORDER BY step DESC LIMIT 1), created_at))
WHERE status IN ('lobby', 'running');
UPDATE matches SET clock_from = min((SELECT uptime FROM counters), clock_from + coalesce(
    (SELECT sum(ended - max(began, clock_from)) FROM downtimes WHERE ended > clock_from), 0))
WHERE status IN ('lobby', 'running');
DROP TABLE heartbeat;
DROP TABLE downtimes;

-- What each seat would have played if its clock runs out.
CREATE TABLE drafts (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  decision INTEGER NOT NULL,
  commands TEXT NOT NULL,
  PRIMARY KEY (match_id, seat)
);

ALTER TABLE matches ADD COLUMN creator_address TEXT;
ALTER TABLE seats ADD COLUMN address TEXT;
ALTER TABLE seats ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN ignored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bans ADD COLUMN reason TEXT;
ALTER TABLE bans ADD COLUMN until INTEGER;

ALTER TABLE matches ADD COLUMN late_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN rematch_swaps INTEGER NOT NULL DEFAULT 0;

-- Version 1 announced every match, and those that are under way go on so.
ALTER TABLE matches ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET announced = 1 WHERE status IN ('lobby', 'running');
ALTER TABLE matches ADD COLUMN warned_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN mention TEXT;
CREATE TABLE push_subscriptions (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  position INTEGER NOT NULL,
  endpoint TEXT NOT NULL,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL,
  PRIMARY KEY (match_id, seat, position)
);
-- The P-256 private key that signs push messages. Every subscription is tied to it.
CREATE TABLE push_key (secret BLOB NOT NULL);
INSERT INTO push_key VALUES (randomblob(32));

-- The hashes of the tokens, player keys and addresses that may take no seat in a match.
CREATE TABLE kicks (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  hash BLOB NOT NULL,
  PRIMARY KEY (match_id, hash)
) WITHOUT ROWID;

CREATE TABLE rewinds (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  position INTEGER NOT NULL,
  step INTEGER NOT NULL,
  to_step INTEGER NOT NULL,
  seed BLOB NOT NULL,
  PRIMARY KEY (match_id, position)
) WITHOUT ROWID;

-- The steps that the rewind of a damaged match took the place of. The server never reads them.
CREATE TABLE damaged_steps AS SELECT * FROM steps WHERE 0;

-- It takes the game's rules to tell these, so the server fills in those of older matches.
CREATE TABLE results (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  team TEXT NOT NULL,
  won INTEGER NOT NULL,
  score INTEGER,
  PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

-- It names a match by its code, and so outlasts it.
CREATE TABLE admin_log (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  action TEXT NOT NULL,
  match_code TEXT,
  details TEXT
);
CREATE INDEX admin_log_of_match ON admin_log (match_code);

CREATE VIEW v_admin_log AS
SELECT match_code, id AS entry, strftime('%Y-%m-%dT%H:%M:%SZ', at / 1000, 'unixepoch') AS at,
       action, details
FROM admin_log;

CREATE VIEW v_results AS
SELECT m.code AS match_code, t.seat, t.side, r.team, t.player,
       (SELECT lower(hex(substr(key_hash, 1, 8))) FROM seat_keys
        WHERE match_id = m.id AND seat = t.seat ORDER BY position LIMIT 1) AS player_id,
       t.player IS NULL AS is_bot, r.won, r.score, t.resigned
FROM matches m
JOIN seats t ON t.match_id = m.id
LEFT JOIN results r ON r.match_id = m.id AND r.seat = t.seat
WHERE m.status = 'finished';

CREATE VIEW v_rewinds AS
SELECT m.code AS match_code, r.step, r.to_step
FROM matches m
JOIN rewinds r ON r.match_id = m.id;

CREATE VIEW v_sizes AS
SELECT m.code AS match_code,
       (SELECT count(*) FROM steps WHERE match_id = m.id) AS steps,
       (SELECT coalesce(sum(length(CAST(
            submission_id || commands || outcomes || rolls || events || changes AS BLOB))
            + length(chain)), 0) FROM steps WHERE match_id = m.id)
       + (SELECT coalesce(sum(length(CAST(name || text AS BLOB))), 0) FROM chat
          WHERE match_id = m.id) AS bytes,
       length(e.board) + length(CAST(e.data AS BLOB)) AS edition_bytes
FROM matches m
JOIN editions e ON e.id = m.edition_id;

DROP VIEW v_events;
CREATE VIEW v_events AS
SELECT m.code AS match_code, s.step, e.key AS position,
       (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'event'
        AND number = json_extract(e.value, '$[0]')) AS kind,
       json_extract(e.value, '$[3]') AS text,
       json_extract(e.value, '$[5][#-1]') AS place,
       nullif(json_extract(e.value, '$[10]'), -1) AS piece,
       json_extract(e.value, '$[11]') AS by_piece,
       json_extract(e.value, '$[6][0]') AS roll
FROM matches m
JOIN steps s ON s.match_id = m.id
CROSS JOIN json_each(s.events) e
WHERE NOT json_extract(e.value, '$[2]');
