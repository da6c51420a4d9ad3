"""What people type, read as what they mean or refused."""
