"""Mutes, blocks, reports and bans."""
