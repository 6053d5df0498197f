"""What a link unfurls into in a chat: a title in the sharer's language, and a picture of its own."""
