"""What a web process counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

MOVE_SECONDS = Histogram(
    "euchre_move_seconds",
    "From a person's move arriving to its commit.",
    buckets=(0.005, 0.01, 0.025, 0.05, 0.15, 0.5, 2),
)
REFUSALS = Counter("euchre_refusals", "Messages refused on sockets.", ["code"])
FALLBACK_MOVES = Counter("euchre_fallback_moves", "Bot turns that no worker answered in time.")
SOCKETS = Gauge("euchre_sockets", "Open sockets.")
