"""The server and its page. The page draws views and knows no game."""
