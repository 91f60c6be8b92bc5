"""The club's archive on screen."""
