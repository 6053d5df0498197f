"""Routes and sockets: parse, call a feature, answer."""
