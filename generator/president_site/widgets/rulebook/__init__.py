"""The written rules, as a book, as single chapters or on one sheet."""
