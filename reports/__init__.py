"""What is printed or exported: built once as plain data, then drawn."""
