"""The GM's desk: what its pages show, and the commands that its forms run."""
