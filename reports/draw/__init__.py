"""Reports drawn as PDF, Excel and HTML."""
