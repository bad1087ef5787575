"""Who is online, news for their open pages, and Web Push for when they have none."""
