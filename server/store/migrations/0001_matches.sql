-- The tables are Redoubt's own. Scripts should read the views, which keep their columns.

-- A game's data and a board, frozen and shared by all the matches that use them.
CREATE TABLE editions (
  id INTEGER PRIMARY KEY,
  hash BLOB NOT NULL UNIQUE,
  game TEXT NOT NULL,
  board_name TEXT NOT NULL,
  data TEXT NOT NULL,
  board BLOB NOT NULL
);

-- The names behind the numbers in a step's JSON.
CREATE TABLE terms (
  edition_id INTEGER NOT NULL REFERENCES editions (id),
  list TEXT NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (edition_id, list, number)
) WITHOUT ROWID;

CREATE TABLE matches (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  edition_id INTEGER NOT NULL REFERENCES editions (id),
  settings TEXT NOT NULL,
  seed BLOB NOT NULL,
  creator BLOB NOT NULL UNIQUE,
  created_at INTEGER NOT NULL,
  status TEXT NOT NULL,
  winner TEXT,
  note TEXT,
  listed INTEGER NOT NULL,
  clock_s INTEGER NOT NULL,
  clock_seats_bot INTEGER NOT NULL,
  absence_s INTEGER NOT NULL,
  rematch TEXT,
  imported_at INTEGER NOT NULL
);

CREATE INDEX public_matches ON matches (status, id DESC)
WHERE listed AND status IN ('lobby', 'running');

CREATE TABLE seats (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  side TEXT NOT NULL,
  player TEXT,
  bot TEXT,
  token_hash BLOB,
  nonce BLOB,
  resigned INTEGER NOT NULL,
  reopened INTEGER NOT NULL,
  PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

CREATE TABLE steps (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  step INTEGER NOT NULL,
  at INTEGER NOT NULL,
  seat INTEGER,
  decision INTEGER NOT NULL,
  submission_id TEXT NOT NULL,
  checkpoint INTEGER NOT NULL,
  round INTEGER NOT NULL,
  waiting INTEGER NOT NULL,
  rules_version INTEGER NOT NULL,
  state_version INTEGER NOT NULL,
  chain BLOB NOT NULL,
  commands TEXT NOT NULL,
  outcomes TEXT NOT NULL,
  rolls TEXT NOT NULL,
  events TEXT NOT NULL,
  changes TEXT NOT NULL,
  input TEXT NOT NULL,
  UNIQUE (match_id, step)
);

-- `audience` has a bit for each seat, and bit 14 for spectators.
CREATE TABLE chat (
  id INTEGER PRIMARY KEY,
  match_id INTEGER NOT NULL REFERENCES matches (id),
  at INTEGER NOT NULL,
  seat INTEGER,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  audience INTEGER NOT NULL
);

CREATE INDEX chat_of_match ON chat (match_id);

CREATE TABLE health (id INTEGER PRIMARY KEY, probes INTEGER NOT NULL);

-- When the server last knew itself able to take turns, and the spells when it could not, for which
-- clocks are credited.
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, alive_at INTEGER NOT NULL);
CREATE TABLE downtimes (began INTEGER PRIMARY KEY, ended INTEGER NOT NULL);

CREATE TABLE bans (address TEXT PRIMARY KEY, at INTEGER);

CREATE VIEW v_matches AS
SELECT m.code AS match_code, e.game, e.board_name AS board, m.status,
  coalesce(s.round, 0) AS round, m.winner,
  strftime('%Y-%m-%dT%H:%M:%SZ', m.created_at / 1000, 'unixepoch') AS created_at,
  strftime('%Y-%m-%dT%H:%M:%SZ', coalesce(s.at, m.created_at) / 1000, 'unixepoch') AS updated_at,
  s.step AS last_step, m.settings, m.note, m.listed AS is_public,
  nullif(m.clock_s, 0) AS clock_s, m.absence_s, m.rematch,
  CASE WHEN m.status = 'finished' THEN lower(hex(m.seed)) END AS seed
FROM matches m
JOIN editions e ON e.id = m.edition_id
LEFT JOIN steps s
  ON s.match_id = m.id AND s.step = (SELECT max(step) FROM steps WHERE match_id = m.id);

CREATE VIEW v_seats AS
SELECT m.code AS match_code, t.seat, t.side, t.player, t.bot IS NOT NULL AS is_bot,
  t.bot AS bot_level, t.resigned, t.reopened OR (t.bot IS NULL AND t.token_hash IS NULL) AS is_open,
  m.status = 'running' AND
    (SELECT waiting >> t.seat & 1 FROM steps WHERE match_id = m.id ORDER BY step DESC LIMIT 1)
    AS waited_for
FROM matches m
JOIN seats t ON t.match_id = m.id;

CREATE VIEW v_submissions AS
SELECT m.code AS match_code, s.step, s.seat, s.submission_id,
  strftime('%Y-%m-%dT%H:%M:%fZ', s.at / 1000.0, 'unixepoch') AS submitted_at,
  s.decision, json_array_length(s.commands) AS commands, s.input = 'timeout' AS timed_out
FROM matches m
JOIN steps s ON s.match_id = m.id
WHERE s.input IN ('list', 'timeout');

CREATE VIEW v_steps AS
SELECT m.code AS match_code, s.step, s.input, s.seat, s.round,
  strftime('%Y-%m-%dT%H:%M:%fZ', s.at / 1000.0, 'unixepoch') AS at
FROM matches m
JOIN steps s ON s.match_id = m.id;

CREATE VIEW v_chat AS
SELECT m.code AS match_code, c.id AS line, c.seat, nullif(c.name, '') AS player, c.text,
  c.audience >> 14 & 1 = 0 AS to_allies,
  strftime('%Y-%m-%dT%H:%M:%fZ', c.at / 1000.0, 'unixepoch') AS at
FROM matches m
JOIN chat c ON c.match_id = m.id;

-- `r` is the step that resolved the list, and `s` the one that submitted it.
CREATE VIEW v_commands AS
SELECT m.code AS match_code, s.step, s.seat, c.key AS position,
  (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'command'
    AND number = json_extract(c.value, '$[0]')) AS kind,
  nullif(json_extract(o.value, '$[' || (2 * c.key + 2) || ']'), -1) AS piece,
  (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'place'
    AND number = json_extract(c.value, '$[2][#-1]')) AS target,
  json_extract(c.value, '$[2][#-1]') AS target_place,
  (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'outcome'
    AND number = json_extract(o.value, '$[' || (2 * c.key + 1) || ']')) AS outcome,
  r.step AS resolved_step
FROM matches m
CROSS JOIN steps r ON r.match_id = m.id
CROSS JOIN json_each(r.outcomes) o
CROSS JOIN steps s ON s.match_id = m.id AND s.step = json_extract(o.value, '$[0]')
CROSS JOIN json_each(s.commands) c;

CREATE VIEW v_events AS
SELECT m.code AS match_code, s.step, e.key AS position,
  (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'event'
    AND number = json_extract(e.value, '$[0]')) AS kind,
  json_extract(e.value, '$[3]') AS text,
  json_extract(e.value, '$[5][#-1]') AS place
FROM matches m
JOIN steps s ON s.match_id = m.id
CROSS JOIN json_each(s.events) e
WHERE NOT json_extract(e.value, '$[2]');

CREATE VIEW v_rolls AS
SELECT m.code AS match_code, s.step, r.key AS position,
  (SELECT name FROM terms WHERE edition_id = m.edition_id AND list = 'purpose'
    AND number = json_extract(r.value, '$[2]')) AS purpose,
  json_extract(r.value, '$[5]') AS sides,
  json_extract(r.value, '$[6]') AS value,
  json_extract(r.value, '$[0]') AS round,
  json_extract(r.value, '$[1]') AS acting_seat
FROM matches m
JOIN steps s ON s.match_id = m.id
CROSS JOIN json_each(s.rolls) r;

-- In these two, a row of the state is its latest version since the last checkpoint: beside max(),
-- SQLite takes the other columns from the row that has the maximum.
CREATE VIEW v_places AS
SELECT match_code, place,
  (SELECT name FROM terms WHERE edition_id = l.edition_id AND list = 'place' AND number = l.place)
    AS name,
  (SELECT side FROM seats WHERE match_id = l.match_id AND seat = json_extract(l.cells, '$[1]'))
    AS owner,
  nullif(json_extract(cells, '$[1]'), -1) AS owner_seat
FROM (
  SELECT m.code AS match_code, m.id AS match_id, m.edition_id,
    json_extract(c.value, '$[0]') AS place, c.value AS cells, max(s.step)
  FROM matches m
  CROSS JOIN steps s ON s.match_id = m.id AND s.step >=
    (SELECT step FROM steps WHERE match_id = m.id AND checkpoint ORDER BY step DESC LIMIT 1)
  CROSS JOIN json_each(s.changes, '$.places') c
  GROUP BY m.code, place
) l;

CREATE VIEW v_pieces AS
SELECT match_code, piece,
  (SELECT name FROM terms WHERE edition_id = l.edition_id AND list = 'kind'
    AND number = json_extract(l.cells, '$[1]')) AS kind,
  (SELECT side FROM seats WHERE match_id = l.match_id AND seat = json_extract(l.cells, '$[2]'))
    AS owner,
  p.number AS place, p.name AS place_name,
  nullif(json_extract(cells, '$[2]'), -1) AS owner_seat
FROM (
  SELECT m.code AS match_code, m.id AS match_id, m.edition_id,
    json_extract(c.value, '$[0]') AS piece, c.value AS cells, max(s.step)
  FROM matches m
  CROSS JOIN steps s ON s.match_id = m.id AND s.step >=
    (SELECT step FROM steps WHERE match_id = m.id AND checkpoint ORDER BY step DESC LIMIT 1)
  CROSS JOIN json_each(s.changes, '$.pieces') c
  GROUP BY m.code, piece
) l
CROSS JOIN terms p
  ON p.edition_id = l.edition_id AND p.list = 'place' AND p.number = json_extract(l.cells, '$[3]');
