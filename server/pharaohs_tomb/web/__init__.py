"""Routes and sockets: parse, call play/, answer."""
