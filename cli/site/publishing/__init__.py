"""Writing the site's pages into a folder, and only those that have changed."""
