"""What the browser asks of the engine. Standard library only: this runs in Pyodide."""
