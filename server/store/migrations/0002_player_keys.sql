-- The hashes of the player keys that hold each seat. `position` counts from the oldest.
CREATE TABLE seat_keys (
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seat INTEGER NOT NULL,
  position INTEGER NOT NULL,
  key_hash BLOB NOT NULL,
  PRIMARY KEY (match_id, seat, position)
) WITHOUT ROWID;
CREATE INDEX seats_of_key ON seat_keys (key_hash);
