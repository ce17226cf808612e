"""Tools for Moonmoot's developers. They are not part of the installed package."""
