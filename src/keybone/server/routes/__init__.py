"""The routes, with a file for each resource."""
