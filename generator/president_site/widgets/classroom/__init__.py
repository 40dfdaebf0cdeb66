"""For teachers: worksheets, handing in, and a class's results."""
