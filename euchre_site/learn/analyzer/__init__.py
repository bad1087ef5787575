"""The page on which a position is entered, shared and dealt."""
