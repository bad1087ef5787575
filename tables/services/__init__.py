"""Every write to a table. People, bots and the sweeper all come through here."""
