"""The pages from which people find a table, and the page of the table itself."""
