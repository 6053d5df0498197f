"""What every layer may use: refusals, time, ids, and the records that are passed around."""
