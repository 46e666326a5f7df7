"""Everything that is kept, on SQLite or PostgreSQL through the same code.

Each module is a set of functions that take a connection; `Store.run` gives them a transaction.
Statements that add to a row are written as SQL, which both databases read alike.
"""
