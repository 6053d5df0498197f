"""Both databases, their transactions and the migrations."""
