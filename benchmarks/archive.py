"""Fills a Postgres database with the rows that a site of some age would hold.

There is a player for every ten matches, and player 1 has sat in one match in fifty.
"""

from django.db import connection

_FILL = """
INSERT INTO accounts_player (
    password, is_superuser, name, email, is_staff, is_active, gone, date_joined)
SELECT '!', false, 'Player ' || n, '', false, true, false, now()
FROM generate_series({first} / 10 + 1, {last} / 10) n;

CREATE TEMPORARY TABLE fresh AS
SELECT gen_random_uuid() id, now() - n * interval '1 second' AS at, n,
       CASE WHEN n % 50 = 0 THEN 1 ELSE 2 + n % ({last} / 10 - 4) END player
FROM generate_series({first} + 1, {last}) n;

INSERT INTO tables_match (
    id, rules, rated, public, started_at, ended_at, ending, secret, entropy,
    recorded, policy, origin)
SELECT id, '{{}}', true, n % 2 = 0, at, at, 'finished', '', '[]', true, '{{}}', '{{}}' FROM fresh;

INSERT INTO history_appearance (
    match_id, player_id, seat, ended_at, public, finished, result, score_for, score_against, absent,
    board, partner_id, left_id, right_id, partner_level, left_level, right_level, rating_before,
    rating_after, hands, calls, euchred, marches, loners, lone_marches, jacks, aces, rank_mean,
    rank_variance)
SELECT id, player + seat, seat, at, n % 2 = 0, true,
       (ARRAY['won', 'lost'])[1 + (n / 50 + seat) % 2],
       10, 7, false, 'wins', player + (seat + 2) % 4, player + (seat + 1) % 4,
       player + (seat + 3) % 4, '', '', '', 1500, 1500 + n % 97, 11, 3, 1, 1, 0, 0, 9, 9, 9.2, 6.3
FROM fresh, generate_series(0, 3) seat;

TRUNCATE history_tally, ratings_standing;

INSERT INTO history_tally (player_id, "over", other_id, level, played, won, hands, calls, euchred,
    marches, loners, lone_marches, jacks, aces, rank_mean, rank_variance)
SELECT player_id, CASE WHEN partner_id IS NULL THEN 'everything' ELSE 'partner' END, partner_id, '',
       count(*), count(*) / 2, 11 * count(*), 3 * count(*), 0, 0, 0, 0, 9 * count(*), 9 * count(*),
       9.2 * count(*), 6.3 * count(*)
FROM history_appearance GROUP BY GROUPING SETS ((player_id), (player_id, partner_id));

-- Player 1 is half way down each board, since a rank costs more the lower it is.
INSERT INTO ratings_standing (board, period, player_id, played, won, rating, provisional, merit)
SELECT board, period, id, 40, 20, 1500, false, CASE WHEN id = 1 THEN 500 ELSE id % 1000 END
FROM accounts_player, unnest(ARRAY['wins', 'rating']) board,
     unnest(ARRAY['all', to_char(now(), 'YYYY-MM')]) period;
"""
_LOG = """
INSERT INTO tables_hand (match_id, number, deal)
SELECT id, number, '{}' FROM fresh, generate_series(0, 10) number;
INSERT INTO tables_move (match_id, seq, text, "by")
SELECT id, seq, 'play 9C', 'person' FROM (SELECT id FROM fresh ORDER BY id) ids,
       generate_series(0, 249) seq;
"""


def grow(first: int, last: int, *, with_moves: bool = False) -> None:
    """From `first` stored matches to `last`."""
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")  # Spares the checks of keys.
        cursor.execute(_FILL.format(first=first, last=last) + (_LOG if with_moves else ""))
        cursor.execute("DROP TABLE fresh; RESET session_replication_role")
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
