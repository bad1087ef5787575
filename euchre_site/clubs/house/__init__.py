"""The club's own pages: joining, members, chat, the notice and settings."""
