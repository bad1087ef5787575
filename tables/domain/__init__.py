"""What a table is, and every way in which it can change. Pure: no Django, clock or database."""
