"""What the server does with any request: its address, links, guard, routes, streams and errors."""
