"""The daily tomb, its bots, and the site's weeks."""
