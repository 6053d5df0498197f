"""Links' previews."""
