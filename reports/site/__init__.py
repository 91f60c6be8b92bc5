"""The club's site: a folder of static pages, made from the reports' plain data."""
