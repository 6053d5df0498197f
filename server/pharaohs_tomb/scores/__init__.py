"""Who is ahead: leaderboards, the standings in a tomb, weeks and days."""
