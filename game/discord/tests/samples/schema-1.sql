-- The same on SQLite and PostgreSQL. Times are seconds since 1970, and bodies are JSON.
CREATE TABLE guilds (
    guild BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    -- The interaction that last changed the settings or the pack.
    revision BIGINT NOT NULL,
    left_at BIGINT
);
CREATE TABLE packs (guild BIGINT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE stocks (guild BIGINT PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE members (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    name TEXT NOT NULL,
    acorns BIGINT NOT NULL,
    xp BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild, member)
);
CREATE INDEX members_by_acorns ON members (guild, acorns DESC, member);
CREATE INDEX members_by_xp ON members (guild, xp DESC, member);

CREATE TABLE drafts (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    body TEXT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX drafts_by_member ON drafts (guild, member);

CREATE TABLE deeds (
    guild BIGINT NOT NULL,
    id BIGINT NOT NULL,
    done_at BIGINT NOT NULL,
    staff BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    member BIGINT,
    reason TEXT NOT NULL,
    PRIMARY KEY (guild, id)
);

CREATE TABLE scores (
    guild BIGINT NOT NULL,
    date TEXT NOT NULL,
    member BIGINT NOT NULL,
    score BIGINT NOT NULL,
    sent_at_microsecond BIGINT NOT NULL,
    replay TEXT NOT NULL,
    PRIMARY KEY (guild, member, date)
);
CREATE INDEX scores_by_rank ON scores (guild, date, score DESC, sent_at_microsecond);
CREATE TABLE runs (
    guild BIGINT NOT NULL,
    date TEXT NOT NULL,
    run BIGINT NOT NULL,
    member BIGINT,
    PRIMARY KEY (guild, date, run)
);

CREATE TABLE grants (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    role BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, role)
);

-- What may happen only once: interactions, presses of one button, and daily gifts.
CREATE TABLE done (token TEXT PRIMARY KEY, done_at BIGINT NOT NULL);
CREATE INDEX done_by_time ON done (done_at);

CREATE TABLE registrations (application TEXT PRIMARY KEY, commands TEXT NOT NULL);
