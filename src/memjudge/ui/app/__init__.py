"""The web server and what every page shares: the frame, the session, links, templates and private routes."""
