"""The browser app of `nucleum serve`. It needs the extra `web`."""
