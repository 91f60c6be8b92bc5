"""The referee's operations: one transaction each, logged and undoable."""
