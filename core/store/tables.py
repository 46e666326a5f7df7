"""The tables as they are today. A change here needs a migration. Times are seconds since 1970."""

from hashlib import blake2b

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

LIVE_DUEL = "ending IS NULL AND challenger IS NULL AND x_opponent IS NULL AND o_opponent IS NULL"


def digest(name: tuple[str, ...]) -> str:
    """Fills the columns of that name. What outlives `/ttt forget` is stored under it, and not under an id."""
    return blake2b("\n".join(name).encode(), digest_size=12).hexdigest()


def _keys(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("place", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("start", Text, nullable=False),  # a notation
    Column("first_mark", Text, nullable=False),
    Column("moves", Text, nullable=False),  # a JSON list; release 1.0 wrote a digit for each
    Column("x_person", Text),
    Column("x_opponent", Text),
    Column("o_person", Text),
    Column("o_opponent", Text),
    Column("kind", Text, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("moved_at", Double, nullable=False),
    Column("ending", Text),
    Column("winner", Text),
    Column("choices", Text),  # JSON
    Column("lease_until", Double),
    Column("hints", Integer, nullable=False),
    Column("challenger", Text),
    Column("nudged_at", Double),
    Column("rematch", Text, nullable=False),
    Column("series", Text),  # JSON
    Column("x_rating", Text),  # JSON: mu, sigma and games, before and after
    Column("o_rating", Text),
    Column("searching", Boolean),  # the lease is an engine's, and not a language model's
    Column("details", Text),  # JSON: what only this kind of game has
    Column("shown", Text),  # an address
    Index("games_by_place", "place"),
    Index("games_by_x", "x_person", "ending"),
    Index("games_by_o", "o_person", "ending"),
    _partial_index("games_open", "created_at", where="ending IS NULL"),
    _partial_index("games_open_by_x", "x_person", "place", "created_at", where="ending IS NULL"),
    _partial_index("games_open_by_o", "o_person", "place", "created_at", where="ending IS NULL"),
    _partial_index("duels_by_x", "x_person", "variant", "created_at", where=LIVE_DUEL),
    _partial_index("duels_by_o", "o_person", "variant", "created_at", where=LIVE_DUEL),
    _partial_index("games_thinking", "lease_until", where="lease_until IS NOT NULL"),
)

move_stats = Table(
    "move_stats",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("layout", Text, primary_key=True),  # a notation
    Column("turn", Text, primary_key=True),
    Column("cell", Integer, primary_key=True),
    Column("source", Text, primary_key=True),
    *(Column(name, Double, nullable=False) for name in ("tries", "wins", "losses", "draws")),
    sqlite_with_rowid=False,
)

records = Table(
    "records",
    metadata,
    Column("person", Text, primary_key=True),
    Column("place", Text, primary_key=True),
    Column("variant", Text, primary_key=True),  # empty for puzzles, which count together
    Column("versus", Text, primary_key=True),  # an opponent, "people" or "puzzles"
    *_counts("wins", "losses", "draws", "streak", "best_streak", "moves", "best_moves"),
    Index("records_by_place", "place"),
    sqlite_with_rowid=False,
)

ladder = Table(
    "ladder",
    metadata,
    *_keys("person", "place"),
    *_counts("level", "losses"),  # `losses` is those in a row at that level
    Index("ladder_by_place", "place"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    Column("person", Text, primary_key=True),
    Column("place", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("points", Integer),  # null until there are enough games for the leaderboard
    Index("ratings_by_points", "place", "variant", "points"),
    sqlite_with_rowid=False,
)

places = Table(
    "places",
    metadata,
    Column("place", Text, primary_key=True),
    Column("channels", Text, nullable=False, server_default=""),  # ids, with spaces between
    Column("opponent", Text),
    Column("model", Boolean),
    Column("time_limit", Integer),
    Column("cooldown", Integer),
    Column("language", Text),
    Column("more", Text),  # JSON: the other settings
    Column("zone_changed_on", Integer),
)

memberships = Table(
    "memberships",
    metadata,
    Column("place", Text, primary_key=True),
    Column("removed_at", Double),
)

quotas = Table(
    "quotas",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("used", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("quotas_by_expiry", "expires_at"),
    sqlite_with_rowid=False,
)

moments = Table(
    "moments",
    metadata,
    *_keys("digest"),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

credentials = Table(
    "credentials",
    metadata,
    Column("place", Text, primary_key=True),
    Column("sealed", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    *_keys("key"),
    Column("platform", Text, nullable=False),  # whose processes may run it; empty for any
    Column("due_at", Double, nullable=False),  # while it runs, the end of its lease
    Column("runner", Text),  # a random mark of the run that holds the lease
    Column("payload", Text),
    Column("kind", Text, nullable=False, server_default=""),
    Index("jobs_by_kind", "kind", "platform", "due_at"),
    sqlite_with_rowid=False,
)

people = Table(
    "people",
    metadata,
    *_keys("person", "platform"),
    Column("muted", Boolean),
    Column("puzzles_seen", Text),  # JSON: for each variant, a bit for each of its puzzles, in hexadecimal
    sqlite_with_rowid=False,
)

model_usage = Table(
    "model_usage",
    metadata,
    *_keys("place"),
    Column("day", Integer, primary_key=True),  # counted from 1970, in UTC
    *_keys("model"),
    *_counts("moves", "fallbacks", "requests"),
    *(Column(name, BigInteger, nullable=False) for name in ("prompt_tokens", "completion_tokens")),
    sqlite_with_rowid=False,
)

model_scores = Table(
    "model_scores",
    metadata,
    *_keys("place", "model"),
    *_counts("games", "moves", "best_moves"),
    Column("judged_moves", Integer, nullable=False, server_default="0"),
    Column("thousandths_lost", Integer, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

dailies = Table(
    "dailies",
    metadata,
    *_keys("person", "place"),
    *_counts("last_day", "solved", "streak", "best_streak"),  # `last_day` is the last that they solved
    Column("listed", Boolean, nullable=False),
    Index("dailies_by_streak", "place", "last_day", "streak"),
    sqlite_with_rowid=False,
)

season_scores = Table(
    "season_scores",
    metadata,
    *_keys("person", "place"),
    Column("season", BigInteger, primary_key=True),  # when it began
    *_counts("points", "wins", "draws", "losses"),
    Column("listed", Boolean, nullable=False),
    Column("rank", Integer),  # of a winner, once the season is closed
    Index("season_scores_by_points", "place", "season", "listed", "points"),
    sqlite_with_rowid=False,
)

tournaments = Table(
    "tournaments",
    metadata,
    *_keys("id"),
    *(Column(name, Text, nullable=False) for name in ("place", "variant")),
    *(Column(name, Double, nullable=False) for name in ("starts_at", "ends_at")),
    Column("stage", Text, nullable=False),
    Column("shown", Text),  # the address of the standings
    Column("hall", Text),  # the address where games are posted, if the bot may post
    Column("opener", Text),
    Index("tournaments_by_place", "place", "stage"),
)

entrants = Table(
    "entrants",
    metadata,
    *_keys("tournament", "person"),
    Column("status", Text, nullable=False),
    Column("since", Double, nullable=False),
    *_counts("wins", "draws", "losses", "x_lead"),  # `x_lead` is their games as X less those as O
    Column("last_rival", Text),
    Column("game", Text),  # the one that they are playing
    Index("entrants_by_person", "person"),
    sqlite_with_rowid=False,
)

bars = Table(
    "bars",
    metadata,
    *_keys("place", "digest"),  # of the person's id, since a bar outlives `/ttt forget`
    sqlite_with_rowid=False,
)

moderation_log = Table(
    "moderation_log",
    metadata,
    *_keys("place"),
    Column("at", Double, primary_key=True),
    *_keys("action"),
    Column("manager", Text, nullable=False),
    Column("person", Text),
    Index("moderation_by_manager", "manager"),
    Index("moderation_by_person", "person"),
)
